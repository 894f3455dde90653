// The figures of the speed page, from what `decadic report --json` prints.
"use strict";

/**
 * @typedef {{suite: string, operation: string, input: string, digits: number, scope: string}} Place
 * @typedef {Place & {subject: string, baseline: string, ratio: number, low: number, high: number,
 *   contradicted: boolean}} Pair
 * @typedef {Place & {subject: string, nanoseconds: number | null}} Timing
 * @typedef {{subject: string, title: string, version: string, build: string,
 *   caveat: string}} Subject
 * @typedef {{partial: boolean, warnings: string[], subjects: Subject[], pairs: Pair[],
 *   timings: Timing[], runs: {command: string, processor: string, flags: string}[]}} Summary
 * @typedef {{work: string, scope: string, peers: string[], cells: Pair[], mean: number}} Group
 */

/** In the exact suite these do next to no work at any length, and would flatter its mean. */
const copies = [
  "abs",
  "minus",
  "plus",
  "quantize",
  "reduce",
  "remainder",
  "rescale",
  "scaleb",
  "tointegral",
  "tointegralx",
];

/** @type {<T>(items: T[], keyOf: (item: T) => string) => T[][]} */
function groupsOf(items, keyOf) {
  const keys = items.map(keyOf);
  return [...new Set(keys)].map((key) => items.filter((_, index) => keys[index] === key));
}

/** @param {Place} place */
const seriesOf = ({ operation, input }) =>
  input === "general" ? operation : `${operation}, ${input}`;

/** @param {Place} place */
const workOf = ({ suite, operation }) =>
  suite === "exact" && copies.includes(operation) ? "exact copies" : suite;

/** @param {Pair[]} cells */
const lowestOf = (cells) =>
  cells.reduce((lowest, cell) => (cell.ratio < lowest.ratio ? cell : lowest));

/**
 * The other libraries' times over the first one's. The page goes by digits, so it has no columns.
 * @param {Summary} summary
 */
const pairsOf = ({ pairs, subjects }) =>
  pairs.filter((pair) => pair.baseline === subjects[0].subject && pair.suite !== "columns");

/**
 * For each kind of work and scope, its cells, each beside the fastest other library in it. A cell
 * with a contradicted time is left out whole, or a slower library might stand in for the fastest.
 * @type {(summary: Summary) => Group[]}
 */
function groupsIn(summary) {
  const sound = groupsOf(pairsOf(summary), (pair) =>
    [pair.suite, seriesOf(pair), pair.digits, pair.scope].join(),
  ).filter((cell) => !cell.some((pair) => pair.contradicted));
  const byWork = groupsOf(sound, ([pair]) => workOf(pair));
  return byWork
    .flatMap((work) => groupsOf(work, ([pair]) => pair.scope))
    .map((group) => {
      const cells = group.map(lowestOf);
      return {
        work: workOf(cells[0]),
        scope: cells[0].scope,
        peers: [...new Set(group.flat().map((pair) => pair.subject))],
        cells,
        mean: Math.exp(cells.reduce((sum, cell) => sum + Math.log(cell.ratio), 0) / cells.length),
      };
    });
}

/** Rounded down, so that no cell seems to reach a goal that it misses. @param {number} ratio */
function ratioText(ratio) {
  const places = ratio < 1 ? 2 : ratio < 10 ? 1 : 0;
  return (Math.floor(ratio * 10 ** places + 1e-9) / 10 ** places).toLocaleString("en", {
    minimumFractionDigits: places,
  });
}

/** @type {(summary: Summary, subject: string) => string} */
const titleOf = ({ subjects }, subject) =>
  subjects.find((each) => each.subject === subject)?.title ?? subject;

module.exports = { copies, groupsIn, groupsOf, lowestOf, pairsOf, ratioText, seriesOf, titleOf };
