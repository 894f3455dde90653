// Shows the chosen view, and draws it again whenever a choice changes.
"use strict";

/** @type {Record<string, () => void>} */
const drawers = {
  faults: drawFaults,
  fastest: drawFastest,
  compare: drawCompare,
  scaling: drawScaling,
};
const views = all(".view");

/** What is drawn now. Opening a cell leaves it as it is, with its scroll and its focus. */
let drawn = { view: "", address: "" };

function draw() {
  const names = views.map((view) => view.id);
  const view = chosen(
    "view",
    names,
    names.find((name) => choices().has(name)),
  );
  const address = addressWith({ cell: "" });
  if (address !== drawn.address) {
    const focused = document.activeElement?.id;
    for (const part of all("[data-drawn]")) part.replaceChildren();
    for (const each of views) each.classList.toggle("shown", each.id === view);
    for (const tab of all("nav a"))
      tab.ariaCurrent = tab.getAttribute("href") === `#${view}` ? "page" : null;
    const { scrollY } = window;
    drawers[view]?.();
    scrollTo(0, view === drawn.view ? scrollY : 0);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    drawn = { view, address };
  }
  showCell(view === "compare" ? pairSentence : () => "");
}

document.addEventListener("click", (event) => {
  const anchor = targetOf(event, "a[href^='#']");
  if (!anchor) return;
  const changes = /** @type {Record<string, string>} */ ({ ...anchor.dataset });
  const view = anchor.getAttribute("href")?.slice(1) ?? "";
  event.preventDefault();
  location.assign(addressWith({ ...changes, view, cell: "" }));
  draw();
  if (changes.library || changes.harm) {
    byId("fault-filters").scrollIntoView();
    byId("filter-library").focus();
  }
});
addEventListener("hashchange", draw);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  drawn.address = "";
  draw();
});
draw();
