// Tables with a column for each size, whose cells open their details.
"use strict";

/**
 * @typedef {{text: string, small?: string, tone?: string, tint?: string}} Face What a cell shows.
 * @typedef {{heading: (Node | string)[], places: Place[], faceOf: (place: Place) => Face}} Row
 */

/** @type {(absence: Absence, who?: string) => Face} */
function absentFace({ reason, words }, who) {
  const mark = faultMarks[reason];
  return {
    text: mark ? `${mark} ${words}` : words,
    small: who,
    tone: mark ? "withheld" : "absent",
  };
}

/** @param {Time} time */
const timeText = ({ ns, contradicted }) => `${contradicted ? "? " : ""}${duration(ns)}`;

/** @type {(place: Place, face: Face) => HTMLElement} */
function cellButton({ key }, { text, small, tone = "", tint = "" }) {
  const button = element("button", { className: tone, tabIndex: -1, value: key }, text);
  if (small) button.append(element("small", {}, small));
  button.style.backgroundColor = tint;
  return button;
}

/**
 * A grid is one stop for the Tab key, and the arrow keys move within it.
 * @param {KeyboardEvent} event
 */
function moveInGrid(event) {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[
    event.key
  ];
  const from = /** @type {HTMLTableCellElement | null} */ (targetOf(event, "td"));
  if (!step || !from || event.altKey) return;
  event.preventDefault();
  const { rows } = /** @type {HTMLTableElement} */ (from.closest("table"));
  const { rowIndex } = /** @type {HTMLTableRowElement} */ (from.parentElement);
  for (let far = 1; ; far += 1) {
    const cell = rows[rowIndex + far * step[0]]?.cells[from.cellIndex + far * step[1]];
    const button = cell?.querySelector("button");
    if (!cell || button) return button?.focus();
  }
}

/** Rows with nothing measured come last. @type {(label: string, rows: Row[]) => HTMLElement} */
function grid(label, rows) {
  const shown = rows.flatMap((row) => row.places.map((place) => place.workload));
  const sizes = unique(shown.map(({ size }) => size)).sort((a, b) => a - b);
  const heading = `${shown[0]?.unit ?? "digit"}s`;
  const head = element(
    "tr",
    {},
    ...[heading, ...sizes.map(grouped)].map((text) => element("th", { scope: "col" }, text)),
  );
  const isBare = (/** @type {Row} */ row) =>
    row.places.every((place) => row.faceOf(place).tone === "absent");
  const body = [...rows.filter((row) => !isBare(row)), ...rows.filter(isBare)].map((row) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, ...row.heading),
      ...sizes.map((size) => {
        const place = row.places.find(({ workload }) => workload.size === size);
        return element("td", {}, place ? cellButton(place, row.faceOf(place)) : "not run");
      }),
    ),
  );
  const table = element(
    "table",
    { className: "grid", ariaLabel: label, onkeydown: moveInGrid },
    element("thead", {}, head),
    element("tbody", {}, ...body),
  );
  table.style.minWidth = `min(100%, ${9 + 9 * sizes.length}rem)`;
  let [stop] = all("button", table);
  if (stop) stop.tabIndex = 0;
  table.addEventListener("focusin", (event) => {
    stop.tabIndex = -1;
    stop = targetOf(event, "button") ?? stop;
    stop.tabIndex = 0;
  });
  table.onclick = (event) =>
    choose({ cell: targetOf(event, "button")?.getAttribute("value") ?? "" });
  return element("div", { className: "scroll" }, table);
}

/** @type {(suite: string, scope: string) => Place[]} */
const placesIn = (suite, scope) =>
  places.filter((place) => place.workload.suite === suite && place.scope === scope);

/** A row for each operation and input. @type {(shown: Place[], faceOf: Row["faceOf"]) => Row[]} */
const seriesRows = (shown, faceOf) =>
  unique(shown.map((place) => seriesOf(place.workload))).map((series) => {
    const own = shown.filter((place) => seriesOf(place.workload) === series);
    const { operation, input } = own[0].workload;
    return { heading: [operation, note(input === "general" ? "" : input)], places: own, faceOf };
  });
