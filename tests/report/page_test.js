// The report's page in Chromium, worked as a reader would.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");
const { fault, reportOf, workloads } = require("./events");

/** @typedef {import("playwright-core").Page} Page */

const markup = "</script><img src=x onerror=console.error(1)>{{date}}";
const subjects = [
  "decadic",
  "libmpdec",
  "decnumber",
  "intel",
  "boost",
  "python",
  "java",
  "decimaljs",
  "apd",
  "shopspring",
  "rust_decimal",
  "bigdecimal",
  "postgres",
  `cmd:${markup}`,
];
const views = ["Verdicts", "Faults", "Fastest", "Compare", "Scaling", "Coverage", "Method"];
const sizes = [1, 4, 9, 16, 34, 100, 256, 1024, 4096, 20000, 100000, 1000000];
const measured = workloads(
  "rounded",
  ["add, rounded sum", "multiply", "divide, half-length divisor"],
  sizes,
);
const wrongCents = fault(
  "wrong value",
  "quantize -194.3123 0.01",
  "-194.31 Inexact Rounded",
  "-19431.23",
);
const long = "9".repeat(140);

/**
 * The nth library takes n times as long as the first, but for these.
 * @type {import("./events").Run["outcome"]}
 */
function outcome(subject, { operation, digits }, scope) {
  if (subject === "intel" && digits > 34)
    return { reason: "unsupported", detail: "it has no type that long" };
  if (subject === "decadic" && operation === "add" && digits === 16)
    return { reason: "timed_out", detail: "too slow" };
  if (subject === "boost" && operation === "divide" && digits === 16) {
    return {
      reason: "failed",
      detail: "a wrong value",
      faults: [fault("wrong value", "divide 1 8", "0.125", "124E-3")],
    };
  }
  if (subject === "java" && operation === "multiply" && digits === 34)
    return scope === "full_path" ? 912 : 1365;
  return (subjects.indexOf(subject) + 1) * (10 + digits) * (scope === "full_path" ? 2 : 1);
}

/** Its cell must not hide those of the later run, nor be hidden by it. */
const earlierRun = {
  subjects: ["decadic", "duckdb"],
  plan: measured.slice(0, 1),
  outcome: () => 50,
};

const address = pathToFileURL(
  reportOf(earlierRun, {
    subjects,
    outcome,
    measured,
    plan: [...measured, ...workloads("functions", ["exp", "ln"], [9, 1000])],
    faults: {
      boost: [
        fault(
          "wrong value",
          "add NaN12345678901234567 0",
          "NaN345678901234567",
          "NaN12345678901234567",
        ),
        fault("wrong sign of zero", "multiply -1 0", "-0", "0"),
        fault("wrong exponent", "add 1.0 1", "2.0", "2"),
        fault(
          "wrong conditions",
          "squareroot 2",
          "1.414213562373095 Inexact Rounded",
          "1.414213562373095",
        ),
        wrongCents,
      ],
      [`cmd:${markup}`]: [
        fault("threw", `subtract ${long} 1`, "1.000000000000000E+140 Inexact Rounded", markup),
      ],
    },
  }),
).href;

const shortPlan = [
  ...workloads("rounded", ["multiply"], [9, 16, 34]),
  ...workloads("exact", ["multiply"], [9]),
];

/** Intel is left out of one cell, bigdecimal never rounds, and DuckDB cannot be timed. */
const unevenAddress = pathToFileURL(
  reportOf({
    subjects: ["decadic", "libmpdec", "intel", "bigdecimal", "duckdb"],
    plan: shortPlan,
    outcome(subject, { suite, digits }) {
      if (subject === "duckdb" || (subject === "bigdecimal" && suite === "rounded"))
        return { reason: "unsupported", detail: "" };
      if (subject === "intel" && digits > 9)
        return { reason: digits === 16 ? "left_out" : "unsupported", detail: "" };
      return subject === "decadic" ? 10 : 20;
    },
  }),
).href;

const engines = ["decadic-columns", "polars"];

/** Two engines time only columns, and two libraries only single numbers. */
const columnsAddress = pathToFileURL(
  reportOf({
    subjects: ["decadic", "libmpdec", ...engines],
    plan: [
      ...shortPlan,
      ...[10_000, 100_000].map((rows) => ({ ...workloads("columns", ["add"], [9])[0], rows })),
    ],
    outcome(subject, { rows }) {
      if (engines.includes(subject) !== Boolean(rows)) return { reason: "unsupported", detail: "" };
      return subject.startsWith("decadic") ? 2 : 16;
    },
  }),
).href;

/** @type {import("playwright-core").Browser} */
let browser;
before(async () => {
  browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"],
  });
});
after(() => browser.close());

/**
 * A test on the page, which must log no error and load nothing else.
 * @type {(name: string, work: (page: Page) => Promise<void>, options?:
 *   import("playwright-core").BrowserContextOptions) => unknown}
 */
const onPage = (name, work, options = {}) =>
  test(name, async () => {
    const page = await browser.newPage({
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    /** @type {string[]} */
    const troubles = [];
    page.setDefaultTimeout(60000);
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => troubles.push(message.text()));
    page.on("request", (request) => {
      const pages = [address, unevenAddress, columnsAddress];
      if (!pages.some((own) => request.url().startsWith(own))) troubles.push(request.url());
    });
    await page.goto(address);
    await work(page);
    await page.close();
    assert.deepEqual(troubles, []);
  });

/** @type {(page: Page, view: string) => Promise<void>} */
const open = (page, view) => page.getByRole("navigation").getByRole("link", { name: view }).click();

/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
const menu = (page, name) => page.getByRole("combobox", { name, exact: true });

/** @type {(page: Page, series: string, digits: number) => import("playwright-core").Locator} */
const cell = (page, series, digits) =>
  page.locator(`.grid button[value*="/${series}/"][value*="/${digits}/"]`);

/** @type {(page: Page) => Promise<string>} */
const details = (page) => page.getByRole("dialog").innerText();

onPage("compares two libraries of which neither is the baseline", async (page) => {
  await open(page, "Compare");
  await menu(page, "Compare").selectOption("Boost.Decimal");
  await menu(page, "With").selectOption("libmpdec");
  assert.match(
    await page.locator("#compare .tiles li").first().innerText(),
    /2\.50×.*35 cells.*slower in 35/s,
  );
  await cell(page, "add", 16).click();
  assert.match(
    await details(page),
    /Boost.Decimal takes 2.50× the time of libmpdec \(95 % interval 2.50 to 2.50\): slower/,
  );
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Swap" }).click();
  assert.equal(await cell(page, "multiply", 100).innerText(), "0.40×");
  assert.match(await page.locator("#compare .tiles li").first().innerText(), /faster in 35/);
});

onPage("shows columns by their rows, among the engines that have them", async (page) => {
  await page.goto(columnsAddress);
  const verdicts = await page.locator("#verdicts").innerText();
  assert.match(verdicts, /Polars.*timed on columns/s);
  assert.match(verdicts, /columns of 100,000 rows.*decadic columns 2.00.ns\s+then Polars, 16/s);
  await open(page, "Fastest");
  await page.getByRole("checkbox", { name: "libmpdec" }).uncheck();
  await page.getByRole("radio", { name: "Whole columns" }).check();
  assert.match(await page.locator("#fastest thead").innerText(), /rows\s+10,000\s+100,000/);
  assert.equal(await page.getByRole("checkbox").count(), engines.length);
  await page.getByRole("checkbox", { name: "decadic columns" }).uncheck();
  await cell(page, "add", 10_000).click();
  assert.match(await details(page), /add, 10,000 rows/);
  await page.getByRole("link", { name: "At every size" }).click();
  assert.match(await page.locator("#scaling-grid tbody").innerText(), /^\W*Polars\s+16/);
  await menu(page, "Operation").selectOption("rounded/multiply/general");
  assert.ok(!(await page.getByRole("checkbox", { name: "libmpdec" }).isChecked()));
});

onPage("keeps the pairs of each run that it joins", async (page) => {
  await open(page, "Compare");
  await menu(page, "Compare").selectOption("DuckDB");
  assert.equal(await cell(page, "add", 1).innerText(), "≈ 1.0×");
  await menu(page, "With").selectOption("libmpdec");
  assert.equal(await cell(page, "add", 1).innerText(), "timed apart");
});

onPage("gives the reason in each cell that has no ratio", async (page) => {
  await open(page, "Compare");
  await menu(page, "Compare").selectOption("Intel DFP");
  assert.match(await cell(page, "add", 16).innerText(), /timed out\s+decadic/);
  assert.match(await cell(page, "add", 100).innerText(), /not supported\s+Intel DFP/);
  await page.getByRole("radio", { name: "Functions" }).check();
  await cell(page, "exp", 9).click();
  assert.match(await details(page), /not reached\s+The time budget ran out first/);
  await page.keyboard.press("Escape");
  await open(page, "Coverage");
  assert.match(
    await page.locator("#coverage").innerText(),
    /36 of the 40 workloads.*Functions\s+exp, ln\s+9 · 1,000/s,
  );
});

onPage("leads from a wrong cell to its case, with the difference marked", async (page) => {
  await open(page, "Compare");
  await menu(page, "Compare").selectOption("Boost.Decimal");
  await cell(page, "divide", 16).click();
  assert.match(await details(page), /divide 1 8.*Expected\s+0.125\s+Got\s+0.124/s);
  assert.deepEqual(await page.locator("dialog mark").allInnerTexts(), ["5", "4"]);
  await page.getByRole("link", { name: "All faults of Boost.Decimal" }).click();
  assert.equal(await page.locator(".cause:visible").count(), 6);
});

onPage("marks a time that contradicts itself, and keeps it out of the mean", async (page) => {
  await open(page, "Compare");
  await menu(page, "Compare").selectOption("Java BigDecimal");
  assert.match(await cell(page, "multiply", 34).innerText(), /^\? /);
  assert.match(await page.locator("#compare .tiles li").first().innerText(), /7\.00×.*34 cells/s);
});

onPage("claims no win over a library that was left out", async (page) => {
  await page.goto(unevenAddress);
  assert.match(
    await page.locator(".lead").innerText(),
    /decadic, in 2 of 2 cells with no library left out; only two have a time in 1\./,
  );
  await open(page, "Fastest");
  assert.match(await cell(page, "multiply", 16).innerText(), /ns\*/);
  assert.doesNotMatch(await cell(page, "multiply", 34).innerText(), /\*/);
  await page.getByRole("checkbox", { name: "Intel DFP" }).uncheck();
  assert.doesNotMatch(await cell(page, "multiply", 16).innerText(), /\*/);
});

onPage("offers only libraries that can be timed, and says where each is", async (page) => {
  await page.goto(unevenAddress);
  await open(page, "Scaling");
  assert.equal(await page.getByRole("checkbox").count(), 4);
  assert.match(await page.locator("#scaling-grid th").last().innerText(), /timed under Exact/);
});

onPage("lists the worst causes first, and filters them", async (page) => {
  const causes = page.locator(".library[data-subject=boost] .cause:visible");
  await open(page, "Faults");
  assert.equal(await causes.count(), 3);
  assert.match((await causes.allInnerTexts()).slice(0, 2).join(), /gives -19431.23/);
  await page.getByRole("link", { name: "Boost.Decimal, NaN payload: 1" }).click();
  assert.match(await page.locator(".cause:visible").innerText(), /add NaN12345678901234567 0/);
  await page.getByRole("link", { name: "Clear the filter" }).click();
  await page.getByRole("searchbox").pressSequentially("SquareRoot");
  assert.match(await page.locator(".cause:visible").innerText(), /squareroot 2/);
});

onPage("copies a replay by keyboard", async (page) => {
  await open(page, "Faults");
  await page.getByRole("searchbox").fill("quantize");
  for (const key of ["Tab", "Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: "Copied" }).waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    "decadic eval 'quantize -194.3123 0.01' --precision 16",
  );
});

onPage("moves through a grid by keyboard", async (page) => {
  await open(page, "Fastest");
  await page.getByRole("button", { name: "None" }).focus();
  for (const key of ["Tab", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.match(await details(page), /^multiply, 4 digits/);
  for (const key of ["Escape", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.match(await details(page), /^multiply, 9 digits/);
});

onPage("keeps choices through other controls and a reload", async (page) => {
  const curves = () =>
    page.evaluate("Chart.getChart(document.querySelector('canvas')).data.datasets.length");
  await open(page, "Scaling");
  assert.equal(await curves(), 15);
  await menu(page, "Operation").selectOption("divide, half-length divisor");
  await page.getByRole("checkbox", { name: "libmpdec" }).focus();
  for (const key of ["Space", "Tab", "Space"]) await page.keyboard.press(key);
  await page.getByRole("radio", { name: "With parsing" }).check();
  await open(page, "Compare");
  await page.getByRole("radio", { name: "Functions" }).check();
  await open(page, "Scaling");
  for (const step of [() => Promise.resolve(), () => page.reload()]) {
    await step();
    assert.match(
      await page.locator("figcaption").innerText(),
      /divide, half-length divisor.*With parsing/,
    );
    assert.equal(await page.getByRole("checkbox", { name: "decNumber" }).isChecked(), false);
    assert.equal(await curves(), 13);
  }
  await page.goBack();
  assert.ok(await page.getByRole("radio", { name: "Functions" }).isChecked());
});

onPage("gives the run's real command, and shows a library's text as text", async (page) => {
  assert.ok((await page.locator(".verdicts tbody th").last().innerText()).startsWith(markup));
  await open(page, "Method");
  assert.equal(
    await page.locator("#method .command code").last().innerText(),
    "decadic bench --subjects 'decadic,cmd:my adapter' --seed 7",
  );
  await open(page, "Scaling");
  assert.equal(await page.getByRole("checkbox", { name: markup }).count(), 1);
  assert.equal(await page.locator("img").count(), 0);
});

/** Runs in the page: whether it scrolls sideways, and the plain words that it breaks in two. */
function layoutFaults() {
  const faults =
    document.documentElement.scrollWidth > document.documentElement.clientWidth ? ["scrolls"] : [];
  const walker = document.createTreeWalker(
    document.querySelector(".shown") ?? document,
    NodeFilter.SHOW_TEXT,
  );
  const range = document.createRange();
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.closest("code")) continue;
    for (const { 0: word, index } of node.textContent?.matchAll(/[A-Za-z]{2,}|[\d.,]+×/g) ?? []) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1 && !/onerror|console|error/.test(word))
        faults.push(word);
    }
  }
  return faults;
}

onPage("fits every width from 320 to 1,280 px", async (page) => {
  await page
    .locator("details")
    .evaluateAll((all) => all.forEach((each) => each.setAttribute("open", "")));
  for (const view of views) {
    await open(page, view);
    for (const width of [1280, 1025, 1024, 1004, 950, 897, 768, 609, 608, 414, 320]) {
      await page.setViewportSize({ width, height: 800 });
      assert.deepEqual(await page.evaluate(layoutFaults), [], `${view} at ${width} px`);
    }
  }
});

onPage(
  "shows the verdicts and every fault without scripts",
  async (page) => {
    assert.equal(await page.locator(".verdicts tbody tr:visible").count(), 15);
    assert.equal(await page.locator(".cause:visible").count(), 7);
  },
  { javaScriptEnabled: false },
);
