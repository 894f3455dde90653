/* global cells, element, unique, labelOf, seriesName, winnersGrid, rankingCard, heatMap,
   drawCurves */
// The controls of the Speed section, and what each of them redraws.

const choice = {};
let charts = [];

const fill = (id, ...nodes) => document.getElementById(id).replaceChildren(...nodes);

/** Shows a row of buttons for `choice[key]`, and makes sure that it is one of `values`. */
function offer(id, key, values, label = (value) => value) {
  if (!values.includes(choice[key])) choice[key] = values[0];
  fill(id, ...values.map((value, index) => element("button", {
    ariaPressed: value === choice[key],
    onclick() {
      choice[key] = value;
      draw();
      document.getElementById(id).children[index].focus();
    },
  }, label(value))));
}

/** The cell last chosen, or the nearest thing to a 34-digit division. */
function chosenCell(shown) {
  const wanted = choice.cell ?? { operation: "divide", digits: 34 };
  const likeness = (cell) => 4 * (cell.operation === wanted.operation) +
    2 * (cell.digits === wanted.digits) + (cell.input === wanted.input);
  return shown.reduce((best, cell) => (likeness(cell) > likeness(best) ? cell : best));
}

function drawScaling(inSuite, name) {
  const menu = element("select", { ariaLabel: "Operation" },
    ...unique(inSuite.map(seriesName)).map((text) =>
      element("option", { value: text, selected: text === name }, text)));
  const redraw = () => {
    charts.forEach((chart) => chart.destroy());
    fill("curves");
    const series = inSuite.filter((cell) => seriesName(cell) === menu.value);
    charts = unique(series.map((cell) => cell.scope)).map((scope) =>
      drawCurves(document.getElementById("curves"), series.filter((cell) => cell.scope === scope)));
  };
  menu.onchange = redraw;
  fill("series", menu);
  redraw();
}

function drawRatios(shown) {
  const rivalsIn = (cell) => cell.entries.slice(1).map((entry) => entry.subject);
  offer("rivals", "rival", unique(shown.flatMap(rivalsIn)), labelOf);
  const paired = shown.filter((cell) => rivalsIn(cell).includes(choice.rival));
  document.getElementById("ratios").hidden = paired.length === 0;
  if (paired.length === 0) return;
  const baseline = unique(paired.map((cell) => labelOf(cell.entries[0].subject))).join(" or ");
  const rival = labelOf(choice.rival);
  fill("heat-caption", `The time of ${rival} over that of ${baseline}. Above 1, in orange, ` +
    `${rival} is slower; below 1, in blue, it is faster; ≈ marks neither.`);
  fill("heat", heatMap(paired, choice.rival));
}

function draw() {
  offer("suites", "suite", unique(cells.map((cell) => cell.suite)));
  const inSuite = cells.filter((cell) => cell.suite === choice.suite);
  offer("scopes", "scope", unique(inSuite.map((cell) => cell.scope)));
  const shown = inSuite.filter((cell) => cell.scope === choice.scope);
  const choose = (cell) => {
    choice.cell = cell;
    fill("ranking", ...rankingCard(cell));
    drawScaling(inSuite, seriesName(cell));
  };
  choose(chosenCell(shown));
  fill("winners", winnersGrid(shown, choice.cell, choose));
  drawRatios(shown);
}

draw();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
