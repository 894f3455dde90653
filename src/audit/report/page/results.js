// The results that page_data.cpp writes into the page, and the questions asked of them.
"use strict";

/**
 * Libraries are known by their places in `libraries`.
 * @typedef {{subject: string, title: string, caveat: string}} Library
 * @typedef {{suite: string, operation: string, input: string, size: number, unit: string}} Workload
 *   Its size counts digits, or the rows of whole columns.
 * @typedef {{reason: string, words: string, detail: string, failure?: string}} Absence
 * @typedef {{library: number, ns: number, low: number, high: number, datasets: number[],
 *   samples: number, outliers: number, contradicted: boolean}} Time
 * @typedef {[subject: number, baseline: number, ratio: number, low: number, high: number,
 *   decision: number]} Pair
 * @typedef {{workload: number, scope: string, times: Time[],
 *   absent: [library: number, absence: number][], pairs: Pair[]}} Cell
 * @typedef {{suite: string, scope: string, subject: number, baseline: number, cells: number,
 *   ratio: number, lowest: number, highest: number}} Mean
 * @typedef {{name: string, title: string, line: string}} Term
 * @typedef {{ratio: number, low: number, high: number, decision: string,
 *   contradicted: boolean}} Comparison
 * @typedef {{workload: Workload, scope: string, key: string, cells: Cell[]}} Place
 *   Where a cell belongs, and what each run measured there, the latest first.
 */

/**
 * @type {{libraries: Library[], suites: Term[], scopes: Term[], workloads: Workload[],
 *   cells: Cell[], absences: Absence[], means: Mean[], decisions: string[], unreached: string}}
 */
const { libraries, suites, scopes, workloads, cells, absences, means, decisions, unreached } =
  JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @param {Workload} workload */
const seriesOf = ({ suite, operation, input }) => [suite, operation, input].join("/");

/** @type {Place[]} */
const places = workloads.flatMap((workload) =>
  scopes.map(({ name: scope }) => ({
    workload,
    scope,
    key: [seriesOf(workload), workload.size, scope].join("/"),
    cells: [],
  })),
);
for (const cell of cells) {
  const scope = scopes.findIndex(({ name }) => name === cell.scope);
  places[cell.workload * scopes.length + scope].cells.unshift(cell);
}
const measured = new Set(cells.map((cell) => workloads[cell.workload]));

/**
 * The libraries that did not decline every workload whose size is in `unit`.
 * @param {string} unit
 */
const rivalsIn = (unit) =>
  [...libraries.keys()].filter((library) =>
    cells.some(
      ({ workload, times, absent }) =>
        workloads[workload].unit === unit &&
        (times.some((time) => time.library === library) ||
          absent.some(([who, why]) => who === library && absences[why].reason !== "unsupported")),
    ),
  );

/** What a suite's sizes count. @param {string} suite */
const unitOf = (suite) => workloads.find((workload) => workload.suite === suite)?.unit ?? "digit";

/** @type {(place: Place, library: number) => Time | undefined} */
const timeOf = (place, library) =>
  place.cells.flatMap((cell) => cell.times).find((time) => time.library === library);

/** The fastest first. @param {Place} place */
const ranked = (place) =>
  [...libraries.keys()]
    .flatMap((library) => timeOf(place, library) ?? [])
    .sort((a, b) => a.ns - b.ns);

/** Why a library has no time. @type {(place: Place, library: number) => Absence} */
function absenceOf({ workload, cells: own }, library) {
  if (!measured.has(workload))
    return { reason: "unreached", words: "not reached", detail: unreached };
  const leftOut = { reason: "left_out", words: "left out" };
  if (own.length === 0)
    return { ...leftOut, detail: "this workload was timed only in other scopes" };
  const found = own.flatMap((cell) => cell.absent).find(([absent]) => absent === library);
  return found
    ? absences[found[1]]
    : { ...leftOut, detail: "it was not in a run that timed this cell" };
}

/**
 * The time of `subject` over that of `baseline`, if they were timed together.
 * @type {(place: Place, subject: number, baseline: number) => Comparison | undefined}
 */
function comparisonOf(place, subject, baseline) {
  const pair = place.cells
    .flatMap((cell) => cell.pairs)
    .find(([a, b]) => (a === subject && b === baseline) || (a === baseline && b === subject));
  if (!pair) return undefined;
  const [later, , ratio, low, high, decided] = pair;
  const contradicted = [subject, baseline].some((library) => timeOf(place, library)?.contradicted);
  const decision = decisions[decided];
  if (later === subject) return { ratio, low, high, decision, contradicted };
  const opposite = { faster: "slower", slower: "faster" }[decision] ?? decision;
  return { ratio: 1 / ratio, low: 1 / high, high: 1 / low, decision: opposite, contradicted };
}

/** @param {Comparison} comparison */
const isDecided = ({ decision }) => decision === "faster" || decision === "slower";

/** @type {(suite: string, scope: string, subject: number, baseline: number) => Mean | undefined} */
function meanOf(suite, scope, subject, baseline) {
  const mean = means.find(
    (each) =>
      each.suite === suite &&
      each.scope === scope &&
      ((each.subject === subject && each.baseline === baseline) ||
        (each.subject === baseline && each.baseline === subject)),
  );
  if (!mean || mean.subject === subject) return mean;
  return { ...mean, ratio: 1 / mean.ratio, lowest: 1 / mean.highest, highest: 1 / mean.lowest };
}
