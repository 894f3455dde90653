// Filters the faults, which are all in the page as it is written, and copies commands.
"use strict";

/** Unfiltered, each library shows only this many causes. */
const worstShown = 3;

/** @param {HTMLElement} cause */
const searchedText = (cause) =>
  `${cause.dataset.operations} ${cause.querySelector("summary")?.textContent}`.toLowerCase();

function drawFaults() {
  const filters = /** @type {HTMLInputElement[]} */ (all("#fault-filters [name]"));
  if (filters.length === 0) return;
  for (const filter of filters) {
    const value = choices().get(filter.name) ?? "";
    if (filter !== document.activeElement || filter.type !== "search") filter.value = value;
    if (filter.value !== value && filter.type !== "search") filter.value = "";
  }
  const [library, harm, find] = filters.map((filter) => filter.value);
  const words = find.toLowerCase().split(/\s+/).filter(Boolean);
  const isFiltered = Boolean(library || harm || words.length);
  let shown = 0;
  for (const section of all("#faults .library")) {
    const causes = all(".cause", section);
    const matching = causes.filter(
      (cause, index) =>
        (isFiltered || index < worstShown) &&
        (!library || section.dataset.subject === library) &&
        (!harm || cause.dataset.harm === harm) &&
        words.every((word) => searchedText(cause).includes(word)),
    );
    for (const cause of causes) cause.hidden = !matching.includes(cause);
    for (const more of all(".more", section))
      more.hidden = isFiltered || causes.length <= worstShown;
    section.hidden = isFiltered && matching.length === 0 && section.dataset.subject !== library;
    shown += matching.length;
  }
  const total = counted(all("#faults .cause").length, "cause");
  fill(
    "fault-count",
    isFiltered ? `${shown} of ${total}. ` : `The worst of each library, of ${total}.`,
    isFiltered ? link("faults", { library: "", harm: "", find: "" }, "Clear the filter") : "",
  );
}

/**
 * Selects the command too, for a browser that refuses the clipboard.
 * @param {HTMLElement} button
 */
async function copyCommand(button) {
  const command = /** @type {HTMLElement} */ (button.previousElementSibling);
  getSelection()?.selectAllChildren(command);
  try {
    await navigator.clipboard.writeText(command.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    button.textContent = "Press Ctrl+C";
  }
  button.onblur = () => (button.textContent = "Copy");
}

document.getElementById("fault-filters")?.addEventListener("input", (event) => {
  const { name, value } = /** @type {HTMLInputElement} */ (event.target);
  choose({ [name]: value });
});
document.addEventListener("click", (event) => {
  const button = targetOf(event, ".copy");
  if (button) copyCommand(button);
});
