/* global Chart, libraries, element, labelOf, colourOf, cssValue, figure, duration, withheldMarks */
/* exported drawCurves */

const pointStyles = ["circle", "rect", "triangle", "rectRot", "star", "crossRot", "cross", "dash"];
const dashes = [[], [7, 3], [2, 2], [9, 3, 2, 3]];

/** Where the verdict against the baseline turns over, by interpolation on the logarithmic axes. */
function crossovers(points) {
  const decided = points.filter(({ ratio }) => ["faster", "slower"].includes(ratio?.decision));
  return decided.slice(1).flatMap((after, index) => {
    const before = decided[index];
    if (before.ratio.decision === after.ratio.decision) return [];
    const share = Math.log(before.ratio.value) / Math.log(before.ratio.value / after.ratio.value);
    const between = (axis) => before[axis] * (after[axis] / before[axis]) ** share;
    return [{ x: between("x"), y: between("y"), before, after }];
  });
}

function curveOf(series, { subject, label }, index) {
  const points = series.flatMap((cell) => cell.entries
    .filter((entry) => entry.subject === subject)
    .map((entry) => ({ ...entry, x: cell.digits, y: entry.nanoseconds, cell })));
  const colour = colourOf(subject);
  return {
    label,
    data: points.filter((point) => !["unsupported", "left_out"].includes(point.withheld)),
    marks: points.filter((point) => withheldMarks[point.withheld]?.mark),
    crossovers: crossovers(points),
    borderColor: colour,
    backgroundColor: colour,
    borderWidth: 2,
    borderDash: dashes[index % dashes.length],
    pointStyle: pointStyles[index % pointStyles.length],
    pointRadius: 4,
  };
}

/** Draws what Chart.js has no element for: whiskers, crossovers and the marks along the top. */
function annotate({ ctx: pen, scales: { x, y }, chartArea }, curve, stacked) {
  Object.assign(pen, { strokeStyle: curve.borderColor, fillStyle: curve.borderColor, lineWidth: 1.2 });
  pen.beginPath();
  for (const point of curve.data.filter(({ withheld }) => !withheld)) {
    const across = x.getPixelForValue(point.x);
    const ends = [point.low, point.high].map((time) => y.getPixelForValue(time));
    pen.rect(across, ends[0], 0, ends[1] - ends[0]);
    ends.forEach((end) => pen.rect(across - 5, end, 10, 0));
  }
  for (const crossover of curve.crossovers) {
    const [across, down] = [x.getPixelForValue(crossover.x), y.getPixelForValue(crossover.y)];
    pen.moveTo(across + 9, down);
    pen.arc(across, down, 9, 0, 2 * Math.PI);
  }
  pen.stroke();
  Object.assign(pen, { font: "bold 14px sans-serif", textAlign: "center" });
  for (const point of curve.marks) {
    stacked[point.x] = (stacked[point.x] ?? 0) + 1;
    const down = chartArea.top + 14 * stacked[point.x];
    pen.fillText(withheldMarks[point.withheld].mark, x.getPixelForValue(point.x), down);
  }
}

const annotations = {
  id: "annotations",
  afterDatasetsDraw(chart) {
    const stacked = {};
    chart.ctx.save();
    chart.data.datasets.filter((_, index) => chart.isDatasetVisible(index))
      .forEach((curve) => annotate(chart, curve, stacked));
    chart.ctx.restore();
  },
};

/** A logarithmic axis over `values`, with a tick at each power of ten. */
function axis(title, values, format) {
  const [low, high] = [Math.min(...values), Math.max(...values)].map(Math.log10);
  const [first, last] = [Math.floor(low - 0.02), Math.ceil(high + 0.02)];
  return {
    type: "logarithmic",
    min: 10 ** Math.max(first, low - 0.7),
    max: 10 ** Math.min(last, high + 0.7),
    title: { display: true, text: title },
    grid: { color: cssValue("--line") },
    ticks: { callback: format, maxRotation: 0 },
    afterBuildTicks(scale) {
      scale.ticks = Array.from({ length: last - first + 1 }, (_, step) => ({ value: 10 ** (first + step) }))
        .filter(({ value }) => value >= scale.min && value <= scale.max);
    },
  };
}

function chartOptions(curves) {
  const points = curves.flatMap((curve) => curve.data);
  const times = points.filter(({ withheld }) => !withheld).flatMap(({ low, high }) => [low, high]);
  const compact = (size) => size.toLocaleString("en", { notation: "compact" });
  const label = ({ dataset, raw }) =>
    `${dataset.label}: ${duration(raw.y)} (${duration(raw.low)} to ${duration(raw.high)})`;
  return {
    animation: false,
    maintainAspectRatio: false,
    scales: {
      x: axis("digits", points.map((point) => point.x), compact),
      y: axis("time for one operation", times.length > 0 ? times : [1], duration),
    },
    plugins: {
      legend: { position: "bottom", labels: { usePointStyle: true, boxHeight: 7 } },
      tooltip: { callbacks: { title: ([{ raw }]) => `${figure(raw.x, 9)} digits`, label } },
    },
  };
}

/** The marks of a curve in words. */
function remarks({ label, marks, crossovers: turns }) {
  return [
    ...turns.map(({ before, after }) =>
      `${label} goes from ${before.ratio.decision} to ${after.ratio.decision} than ` +
      `${labelOf(after.cell.entries[0].subject)} between ${figure(before.x, 9)} and ` +
      `${figure(after.x, 9)} digits.`),
    ...marks.map(({ x, withheld }) =>
      `${label}: ${withheldMarks[withheld].words} at ${figure(x, 9)} digits.`),
  ].join(" ");
}

/** Adds to `place` a chart of the cells of one series in one scope, and returns it. */
function drawCurves(place, series) {
  const curves = libraries.map((library, index) => curveOf(series, library, index))
    .filter((curve) => curve.data.length > 0);
  const canvas = element("canvas", { role: "img", ariaLabel: "Time against digits for each library" });
  place.append(element("div", { className: "card" },
    element("h4", {}, series[0].scope),
    element("div", { className: "plot" }, canvas),
    element("p", { className: "note" }, curves.map(remarks).join(" "))));
  Chart.defaults.color = cssValue("--soft");
  return new Chart(canvas, {
    type: "line",
    data: { datasets: curves },
    options: chartOptions(curves),
    plugins: [annotations],
  });
}
