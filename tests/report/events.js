// Invented runs, whose every figure is known, and the reports that the built command makes of them.
"use strict";

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

/**
 * @typedef {{suite: string, operation: string, input: string, digits: number, rows?: number}}
 *   Workload
 * @typedef {{reason: string, detail: string, faults?: object[]}} Withheld
 * @typedef {object} Run
 * @property {string[]} subjects
 * @property {Workload[]} plan
 * @property {Workload[]} [measured] All of the plan, unless given.
 * @property {(subject: string, workload: Workload, scope: string) => number | Withheld} outcome
 * @property {Record<string, object[]>} [faults] Of each subject's hunt.
 */

const source = path.join(__dirname, "../..");
const decadic = path.join(
  process.env.DECADIC_BUILD ?? path.join(source, "build/release"),
  "bin/decadic",
);
const scopes = ["arithmetic_only", "full_path"];
const commandLine = ["bench", "--subjects", "decadic,cmd:my adapter", "--seed", "7"];

/** @type {(suite: string, series: string[], sizes: number[]) => Workload[]} */
const workloads = (suite, series, sizes) =>
  series.flatMap((name) => {
    const [operation, input = "general"] = name.split(", ");
    return sizes.map((digits) => ({ suite, operation, input, digits }));
  });

/**
 * As format 1 has it, so that the reader works out its cause.
 * @type {(kind: string, question: string, expected: string, actual: string) => object}
 */
const fault = (kind, question, expected, actual) => ({
  kind,
  question,
  expected,
  actual,
  operation: question.split(" ")[0],
  count: 3,
  context: "precision 16, half_even, exponents -383 to 384",
  command: `decadic eval '${question}' --precision 16`,
  dectest: "",
});

/** @type {(run: Run, workload: Workload) => Generator<object>} */
function* measurement({ subjects, outcome }, workload) {
  yield {
    event: "dataset",
    workload,
    dataset: 0,
    cases: 1000,
    precision: workload.digits,
    sha256: "f00d".repeat(16),
  };
  for (const subject of subjects) {
    const first = outcome(subject, workload, scopes[0]);
    if (typeof first !== "number") {
      yield { event: "withheld", format: 1, workload, subject, faults: [], ...first };
      continue;
    }
    yield { event: "validated", workload, subject, dataset: 0 };
    for (const scope of scopes) {
      const time = Number(outcome(subject, workload, scope));
      for (let process = 0; process < 6; process += 1) {
        const batches = [[0, 1000, Math.round(time * (997.5 + process))]];
        yield { event: "samples", workload, scope, subject, process, batches };
      }
    }
  }
  yield { event: "measured", workload, scopes };
}

/** @type {(run: Run) => Generator<object>} */
function* eventsOf(run) {
  const { subjects, plan, measured = plan, faults = {} } = run;
  yield {
    event: "run",
    command: "bench",
    arguments: commandLine,
    corpus: "",
    tool_version: "0.1.0",
    flags: "-O2",
    time: "2027-01-02T10:00:00Z",
    seed: 7,
    shard: { index: 0, count: 1 },
    workloads: plan.length,
    plan,
    machine: { id: "f00d", processor: "An invented processor", cores: 2, system: "Linux" },
    method: {
      batch: 0.0005,
      repetitions: 6,
      processes: 6,
      cell_budget: 1,
      jit_warm_up: 0.5,
      brisk: false,
      timeout: 5,
    },
  };
  for (const subject of subjects) {
    const name = subject.replace("cmd:", "");
    yield {
      event: "subject",
      subject,
      argument: subject,
      name,
      version: "1.2.3",
      build: "",
      has_jit: false,
      caveat: "",
    };
    const own = faults[subject] ?? [];
    yield {
      event: "hunt",
      format: 1,
      subject,
      cases: 250000,
      failed: 3 * own.length,
      within_one_ulp: 0,
      cut_short: false,
      faults: own,
    };
  }
  for (const workload of measured) yield* measurement(run, workload);
  yield { event: "end", ending: measured === plan ? "complete" : "budget", seconds: 150 };
}

/** A new folder with the run's events, which goes when the process ends. @param {Run} run */
function folderOf(run) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "decadic-test-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true }));
  const lines = Array.from(
    eventsOf(run),
    (event) => `${JSON.stringify({ format: 2, ...event })}\n`,
  );
  fs.writeFileSync(path.join(folder, "events.jsonl"), lines.join(""));
  return folder;
}

/** The path of the page that joins the runs. @param {Run[]} runs */
function reportOf(...runs) {
  const folders = runs.map(folderOf);
  execFileSync(decadic, ["report", ...folders, "--out", folders[0]], { stdio: "pipe" });
  return path.join(folders[0], "report.html");
}

module.exports = { decadic, fault, folderOf, reportOf, source, workloads };
