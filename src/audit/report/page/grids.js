/* global element, unique, labelOf, colourOf, figure, duration, seriesName, withheldMarks */
/* exported winnersGrid, rankingCard, heatMap */

/** A table of `shown` cells, by series and size. `render` makes the <td> for a cell. */
function grid(shown, render) {
  const sizes = unique(shown.map((cell) => cell.digits)).sort((a, b) => a - b);
  const headings = ["digits", ...sizes.map((size) => size.toLocaleString("en"))];
  const rows = unique(shown.map(seriesName)).map((name) => {
    const series = shown.filter((cell) => seriesName(cell) === name);
    const input = element("span", { className: "note" }, series[0].input);
    const columns = sizes.map((size) => {
      const cell = series.findLast((candidate) => candidate.digits === size);
      return cell ? render(cell) : element("td", {});
    });
    const heading = element("th", { scope: "row" }, `${series[0].operation} `, input);
    return element("tr", {}, heading, ...columns);
  });
  const head = element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)));
  return element("table", { className: "grid" },
    element("thead", {}, head), element("tbody", {}, ...rows));
}

const ranked = (cell) =>
  cell.entries.filter((entry) => !entry.withheld).sort((a, b) => a.nanoseconds - b.nanoseconds);

function winnersGrid(shown, chosen, choose) {
  return grid(shown, (cell) => {
    const [winner, next] = ranked(cell);
    const words = winner ? `${next && !cell.clear ? "≈ " : ""}${labelOf(winner.subject)}` : "none";
    const button = element("button", { ariaPressed: cell === chosen }, words);
    button.onclick = () => {
      button.closest("table").querySelectorAll("button").forEach((other) => {
        other.ariaPressed = other === button;
      });
      choose(cell);
    };
    if (winner) {
      button.style.background = `color-mix(in srgb, ${colourOf(winner.subject)} 22%, transparent)`;
    }
    return element("td", {}, button);
  });
}

function rank(entry, fastest, slowest) {
  const bar = element("i", { className: "bar" });
  bar.style.width = `${Math.max(1, (100 * entry.nanoseconds) / slowest.nanoseconds)}%`;
  bar.style.background = colourOf(entry.subject);
  const times = entry === fastest ? "" : ` · ${figure(entry.nanoseconds / fastest.nanoseconds)}×`;
  const spread = `${duration(entry.low)} to ${duration(entry.high)}; ` +
    `datasets ${entry.by_dataset.map(duration).join(", ")}; ` +
    `outliers ${entry.outliers} of ${entry.samples}`;
  return element("div", { className: "rank" },
    element("div", { className: "rank-line" },
      element("b", {}, labelOf(entry.subject)), `${duration(entry.nanoseconds)}${times}`),
    bar, element("span", { className: "note" }, spread));
}

function rankingCard(cell) {
  const timed = ranked(cell);
  const untimed = cell.entries.filter((entry) => entry.withheld).map((entry) =>
    element("div", { className: "rank" },
      element("div", { className: "rank-line" },
        element("b", {}, labelOf(entry.subject)), withheldMarks[entry.withheld].words),
      element("span", { className: "note" }, entry.detail)));
  const title = element("h4", {}, `${cell.operation}, ${cell.digits.toLocaleString("en")} digits `,
    element("span", { className: "note" }, cell.input));
  return [title, ...timed.map((entry) => rank(entry, timed[0], timed.at(-1))), ...untimed];
}

function ratioCell({ value, low, high, decision }) {
  const decided = decision === "faster" || decision === "slower";
  const cell = element("td", { title: `${decision}: ${figure(low)} to ${figure(high)}` },
    `${decided ? "" : "≈ "}${value >= 10 ? figure(Math.round(value), 9) : value.toPrecision(2)}×`);
  const strength = Math.min(1, 0.12 + Math.abs(Math.log10(value)) / 2);
  if (decided) cell.style.background = `rgb(var(--${decision}) / ${0.85 * strength})`;
  return cell;
}

/** The ratios of `subject`, which each of the `shown` cells must have. */
function heatMap(shown, subject) {
  return grid(shown, (cell) => {
    const entry = cell.entries.find((candidate) => candidate.subject === subject);
    if (entry.ratio) return ratioCell(entry.ratio);
    if (!entry.withheld) return element("td", { className: "absent" }, "no baseline");
    const { words, mark } = withheldMarks[entry.withheld];
    return element("td", { className: mark ? "withheld" : "absent", title: entry.detail },
      mark ? `${mark} ${words}` : words);
  });
}
