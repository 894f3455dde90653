// scripts/speed-page, on runs whose ratios are known.
"use strict";

const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { decadic, folderOf, source, workloads } = require("./events");

const readme = "Before\n<!-- speed -->\nOld figures\n<!-- /speed -->\nAfter\n";

/** Makes the page in the first of `folders`. @param {string[]} folders */
function generate(...folders) {
  const [root] = folders;
  fs.writeFileSync(path.join(root, "README.md"), readme);
  const done = spawnSync(
    path.join(source, "scripts/speed-page"),
    ["--decadic", decadic, "--root", root, ...folders],
    { encoding: "utf8" },
  );
  return {
    ...done,
    read: (/** @type {string} */ file) => fs.readFileSync(path.join(root, file), "utf8"),
  };
}

/**
 * A run in which each subject takes these times at 16 and 34 digits.
 * @type {(suite: string, series: string[], times: Record<string, number[]>) => string}
 */
const run = (suite, series, times) =>
  folderOf({
    subjects: Object.keys(times),
    plan: workloads(suite, series, [16, 34]),
    outcome: (subject, { digits }) => times[subject][digits === 16 ? 0 : 1],
  });

test("makes the page, its charts and the README's table", () => {
  const { status, stderr, read } = generate(
    run("rounded", ["multiply"], { decadic: [100, 100], libmpdec: [199, 820] }),
    run("exact", ["add", "abs"], { decadic: [100, 100], libmpdec: [305, 305] }),
    run("everyday", ["add, money"], { decadic: [100, 100], intel: [95.5, 900], boost: [500, 425] }),
  );
  assert.equal(status, 0, stderr);
  const page = read("docs/speed.md");
  for (const row of [
    "| rounded | `arithmetic_only` | libmpdec | 16 and 34 | 2 | 4.0 | 1.9 | 1 | 0 |",
    "| exact | `arithmetic_only` | libmpdec | 16 and 34 | 2 | 3.0 | 3.0 | 0 | 0 |",
    "| everyday | `full_path` | the faster of Intel DFP and Boost.Decimal | 16 and 34 | 2 | 2.0 | 0.95 | 1 | 1 |",
    "decadic bench --subjects 'decadic,cmd:my adapter' --seed 7",
  ])
    assert.ok(page.includes(row), `${row} is not in\n${page}`);
  assert.deepEqual(
    Array.from(page.matchAll(/\((speed\/.*svg)\)/g), ([, file]) =>
      read(`docs/${file}`).slice(0, 4),
    ),
    Array(4).fill("<svg"),
  );
  assert.match(read("docs/speed/rounded.svg"), />1\.9<.*>8\.2</);
  assert.match(
    read("README.md"),
    /^Before\n<!-- speed -->\n\| Suite .*\| 4\.0× \| 1\.9× \|.*\n<!-- \/speed -->\nAfter\n$/s,
  );
});

test("refuses a run that did not finish", () => {
  const folder = run("rounded", ["multiply"], { decadic: [100, 100], libmpdec: [200, 200] });
  const events = path.join(folder, "events.jsonl");
  fs.writeFileSync(events, fs.readFileSync(events, "utf8").replace('"complete"', '"interrupted"'));
  const { status, stderr, read } = generate(folder);
  assert.equal(status, 2);
  assert.match(stderr, /unfinished/);
  assert.equal(read("README.md"), readme);
});
