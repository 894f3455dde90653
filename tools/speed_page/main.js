// What scripts/speed-page runs.
"use strict";

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { parseArgs } = require("node:util");
const { growthChart, ratioChart } = require("./charts");
const { groupsIn, groupsOf, seriesOf } = require("./figures");
const { headlineTable, pageText, peersOf } = require("./page");

/** @typedef {import("./figures").Summary} Summary */

const source = path.join(__dirname, "../..");
const growthSeries = [
  "add, rounded sum",
  "multiply",
  "divide",
  "squareroot, inexact root",
  "parse",
  "print",
];
const readmeTable = /(?<=<!-- speed -->\r?\n).*?(?=<!-- \/speed -->)/s;

/** @type {(decadic: string, events: string[]) => Summary} */
function summaryOf(decadic, events) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "speed-page-"));
  try {
    return JSON.parse(
      execFileSync(decadic, ["report", "--json", "--out", scratch, "--", ...events], {
        encoding: "utf8",
        maxBuffer: Infinity,
        stdio: ["ignore", "pipe", "inherit"],
      }),
    );
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

/**
 * @type {(summary: Summary, groups: import("./figures").Group[]) => Promise<{heading: string, file:
 *   string, svg: string}[]>}
 */
async function chartsOf(summary, groups) {
  const charts = [];
  const timings = summary.timings.filter(
    (timing) =>
      timing.suite === "rounded" &&
      timing.scope === "arithmetic_only" &&
      timing.nanoseconds !== null &&
      growthSeries.includes(seriesOf(timing)),
  );
  if (timings.length > 0) {
    const svg = await growthChart(summary, timings);
    charts.push({
      heading: "Time against digits, for rounded results",
      file: "speed/growth.svg",
      svg,
    });
  }
  const drawn = groups.filter((group) => group.scope === "arithmetic_only");
  for (const alike of groupsOf(drawn, (group) => group.cells[0].suite)) {
    const cells = alike.flatMap((group) => group.cells);
    const [{ suite }] = cells;
    charts.push({
      heading: `The ${suite} suite, beside ${peersOf(summary, alike[0])}`,
      file: `speed/${encodeURIComponent(suite)}.svg`,
      svg: await ratioChart(cells),
    });
  }
  return charts;
}

async function main() {
  const { values, positionals: events } = parseArgs({
    allowPositionals: true,
    options: { decadic: { type: "string" }, root: { type: "string" } },
  });
  const { decadic = path.join(source, "build/release/bin/decadic"), root = source } = values;
  if (events.length === 0)
    throw new Error("usage: scripts/speed-page [--decadic PROGRAM] [--root DIR] EVENTS...");
  const summary = summaryOf(decadic, events);
  if (summary.partial)
    throw new Error("a run is unfinished or a shard is missing; the page is left as it is");
  const groups = groupsIn(summary);
  if (groups.length === 0)
    throw new Error("no library was timed beside the first; the page is left as it is");
  const charts = await chartsOf(summary, groups);
  const readme = fs.readFileSync(path.join(root, "README.md"), "utf8");

  fs.rmSync(path.join(root, "docs/speed"), { recursive: true, force: true });
  fs.mkdirSync(path.join(root, "docs/speed"), { recursive: true });
  for (const { file, svg } of charts) fs.writeFileSync(path.join(root, "docs", file), `${svg}\n`);
  fs.writeFileSync(path.join(root, "docs/speed.md"), pageText(summary, groups, charts));
  fs.writeFileSync(
    path.join(root, "README.md"),
    readme.replace(readmeTable, () => `${headlineTable(summary, groups)}\n`),
  );
}

main().catch((error) => {
  console.error(`speed-page: ${error.message}`);
  process.exitCode = 2;
});
