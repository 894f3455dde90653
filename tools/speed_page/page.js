// The text of the speed page, and the README's table.
"use strict";

const { copies, groupsOf, lowestOf, pairsOf, ratioText, seriesOf, titleOf } = require("./figures");

/**
 * @typedef {import("./figures").Summary} Summary
 * @typedef {import("./figures").Group} Group
 * @typedef {{heading: string, file: string}} Chart
 */

const weakestListed = 12;

const grouped = new Intl.NumberFormat("en").format;
const listed = (/** @type {string[]} */ words) =>
  new Intl.ListFormat("en-GB").format([...new Set(words)]);

/**
 * Headings that end in `:` are of figures.
 * @type {(headings: string[], rows: (string | number)[][]) => string}
 */
function table(headings, rows) {
  const line = (/** @type {(string | number)[]} */ cells) =>
    `| ${cells.map((cell) => String(cell).replace(/[|<\\[]/g, "\\$&")).join(" | ")} |`;
  const rule = `|${headings.map((heading) => (heading.endsWith(":") ? "--:" : "---")).join("|")}|`;
  return [line(headings.map((heading) => heading.replace(/:$/, ""))), rule, ...rows.map(line)].join(
    "\n",
  );
}

/** @type {(summary: Summary, group: Group) => string} */
const peersOf = (summary, { peers }) =>
  ["", "the faster of ", "the fastest of "][Math.min(peers.length - 1, 2)] +
  listed(peers.map((peer) => titleOf(summary, peer)));

/** @param {Group} group */
function sizesOf({ cells }) {
  const sizes = [...new Set(cells.map((cell) => cell.digits))].sort((a, b) => a - b).map(grouped);
  return sizes.length > 2 ? `${sizes[0]} to ${sizes.at(-1)}` : listed(sizes);
}

/** @type {(summary: Summary, groups: Group[]) => string} */
const meansTable = (summary, groups) =>
  table(
    [
      "Suite",
      "Scope",
      "Beside",
      "Digits",
      "Cells:",
      "Geometric mean:",
      "Lowest:",
      "Under 2:",
      "Under 1:",
    ],
    groups.map((group) => [
      group.work,
      `\`${group.scope}\``,
      peersOf(summary, group),
      sizesOf(group),
      group.cells.length,
      ratioText(group.mean),
      ratioText(lowestOf(group.cells).ratio),
      ...[2, 1].map((limit) => group.cells.filter((cell) => cell.ratio < limit).length),
    ]),
  );

/**
 * The lowest cell of each series, for the lowest few.
 * @type {(summary: Summary, groups: Group[]) => string}
 */
const weakestTable = (summary, groups) =>
  table(
    ["Suite", "Work", "Digits:", "Scope", "Beside", "Ratio:", "95 % interval"],
    groupsOf(groups, (group) => group.peers.join())
      .flatMap((alike, _, all) =>
        groupsOf(
          alike.flatMap((group) => group.cells),
          (cell) => cell.suite + seriesOf(cell),
        )
          .map(lowestOf)
          .sort((a, b) => a.ratio - b.ratio)
          .slice(0, Math.ceil(weakestListed / all.length)),
      )
      .map((cell) => [
        cell.suite,
        seriesOf(cell),
        grouped(cell.digits),
        `\`${cell.scope}\``,
        titleOf(summary, cell.subject),
        ratioText(cell.ratio),
        `${ratioText(cell.low)} to ${ratioText(cell.high)}`,
      ]),
  );

/** @type {(summary: Summary, groups: Group[]) => string} */
const headlineTable = (summary, groups) =>
  table(
    ["Suite", "Digits", "Beside", "Speed, as a geometric mean:", "Lowest cell:"],
    groups
      .filter(({ scope, work }) => scope === "arithmetic_only" && work !== "exact copies")
      .map((group) => [
        group.work,
        sizesOf(group),
        peersOf(summary, group),
        `${ratioText(group.mean)}×`,
        `${ratioText(lowestOf(group.cells).ratio)}×`,
      ]),
  );

/** @type {(summary: Summary, groups: Group[], charts: Chart[]) => string} */
function pageText(summary, groups, charts) {
  const { runs, subjects } = summary;
  const contradicted = pairsOf(summary).filter((pair) => pair.contradicted).length;
  const cautions = [
    ...summary.warnings,
    ...(contradicted === 0
      ? []
      : [
          `Ratios left out because a time was longer without parsing than with it: ${contradicted}.`,
        ]),
  ];
  return `<!-- Made by scripts/speed-page. Its text is in tools/speed_page/page.js. -->
# Speed

Each figure is another library's time over ${subjects[0].title}'s, measured side by side in one run on one
thread, so more is better. Figures are rounded down. The goal is at least 2 beside libmpdec.
[Bench](bench.md) describes the method, the suites and the scopes, and [Programs](programs.md) has whole
programs, conversions and very long operands beside GMP.

${meansTable(summary, groups)}

A cell is one operation on one kind of input at one size. Where several libraries were timed, it takes
the fastest that was right. These operations of the exact suite are counted apart, as *exact copies*:
${listed(copies)}.
There they share the coefficient or read only its lowest limbs, at any length.
${cautions.map((caution) => `\n${caution}\n`).join("")}
## Where it is weakest

${weakestTable(summary, groups)}

[Architecture](architecture.md#what-bounds-the-speed) gives the reasons.

## Charts

These are for \`arithmetic_only\`. Ratios under 2 are in orange.
${charts.map(({ heading, file }) => `\n### ${heading}\n\n![${heading}](${file})\n`).join("")}
## How it was measured

On ${listed(runs.map((run) => run.processor))}, with the adapters compiled with
${listed(runs.map((run) => `\`${run.flags}\``))}. Other processors and vector targets have not been timed.

${table(
  ["Library", "Version", "Build", "What handicaps its times"],
  subjects.map(({ title, version, build, caveat }) => [title, version, build, caveat]),
)}

\`scripts/speed-page\` makes this page from the folders that these commands write:

\`\`\`console
${runs.map((run) => run.command).join("\n")}
\`\`\`
`;
}

module.exports = { headlineTable, pageText, peersOf };
