// A chart of curves on logarithmic axes, drawn by Chart.js.
"use strict";

/**
 * @typedef {{x: number, y: number, low: number, high: number, column: number}} Point
 * @typedef {{library: number, points: Point[], crossovers: {x: number, y: number}[],
 *   marks: {x: number, mark: string}[]}} Curve
 */

/** Draws what Chart.js has no element for. @type {(chart: any, curves: Curve[]) => void} */
function annotate({ ctx: pen, scales: { x, y }, chartArea, data }, curves) {
  /** @type {Record<number, number>} */
  const stacked = {};
  pen.save();
  Object.assign(pen, { lineWidth: 1.2, font: "bold 14px sans-serif", textAlign: "center" });
  curves.forEach(({ points, crossovers, marks }, index) => {
    pen.strokeStyle = pen.fillStyle = data.datasets[index].borderColor;
    pen.beginPath();
    for (const point of points) {
      const across = x.getPixelForValue(point.x);
      const ends = [point.low, point.high].map((value) => y.getPixelForValue(value));
      pen.rect(across, ends[0], 0, ends[1] - ends[0]);
      ends.forEach((end) => pen.rect(across - 4, end, 8, 0));
    }
    for (const crossover of crossovers) {
      const [across, down] = [x.getPixelForValue(crossover.x), y.getPixelForValue(crossover.y)];
      pen.moveTo(across + 9, down);
      pen.arc(across, down, 9, 0, 2 * Math.PI);
    }
    pen.stroke();
    for (const { x: size, mark } of marks) {
      stacked[size] = (stacked[size] ?? 0) + 1;
      pen.fillText(mark, x.getPixelForValue(size), chartArea.top + 14 * stacked[size]);
    }
  });
  pen.restore();
}

/**
 * An axis over `values`, with a tick at each power of ten, and at 2 and 5 if it is short.
 * @type {(title: string, values: number[], format: (value: number) => string) => object}
 */
function axis(title, values, format) {
  const [min, max] = [Math.min(...values) / 1.4, Math.max(...values) * 1.4];
  const first = Math.floor(Math.log10(min));
  const powers = Array.from(
    { length: Math.ceil(Math.log10(max)) - first },
    (_, step) => 10 ** (first + step),
  );
  const ticks = powers.flatMap((power) =>
    (max / min < 300 ? [1, 2, 5] : [1]).map((lead) => lead * power),
  );
  return {
    type: "logarithmic",
    min,
    max,
    title: { display: true, text: title },
    grid: { color: cssValue("--line") },
    ticks: { callback: format, maxRotation: 0 },
    afterBuildTicks(/** @type {{ticks: object[]}} */ scale) {
      scale.ticks = ticks
        .filter((value) => value >= min && value <= max)
        .map((value) => ({ value }));
    },
  };
}

/** @type {any} */
let chart;

/** Fades every curve but that of `library`, if it is drawn. @param {number} [library] */
function highlight(library) {
  /** @type {{library: number, borderColor: string, backgroundColor: string}[]} */
  const datasets = chart?.data.datasets ?? [];
  const isDrawn = datasets.some((dataset) => dataset.library === library);
  for (const dataset of datasets) {
    const opacity = isDrawn && dataset.library !== library ? "28" : "";
    dataset.borderColor = dataset.backgroundColor = styleOf(dataset.library).colour + opacity;
  }
  chart?.update();
}

/**
 * Replaces the chart in `place`. Needs at least one point.
 * @type {(place: HTMLElement, curves: Curve[], unit: string, title: string,
 *   format: (value: number) => string) => void}
 */
function plot(place, curves, unit, title, format) {
  const points = curves.flatMap((curve) => curve.points);
  const sizes = [...points, ...curves.flatMap((curve) => curve.marks)].map(({ x }) => x);
  const canvas = element("canvas", {
    role: "img",
    ariaLabel: `${title} against ${unit}s; the table below has the times`,
  });
  const datasets = curves.map(({ library, points: data }) => {
    const { colour, point } = styleOf(library);
    return {
      library,
      data,
      borderColor: colour,
      backgroundColor: colour,
      borderWidth: 2,
      pointStyle: point,
      pointRadius: 4,
      segment: {
        borderDash: (/** @type {{p0DataIndex: number}} */ { p0DataIndex: from }) =>
          data[from + 1].column > data[from].column + 1 ? [4, 4] : undefined,
      },
    };
  });
  /** @type {Record<string, (item: any) => string>} */
  const callbacks = {
    title: ([{ raw }]) => counted(raw.x, unit),
    label: ({ dataset, raw }) =>
      `${libraries[dataset.library].title}: ${format(raw.y)} (${format(raw.low)} to ${format(raw.high)})`,
  };
  const { Chart } = /** @type {any} */ (window);
  Chart.defaults.color = cssValue("--soft");
  chart?.destroy();
  place.replaceChildren(canvas);
  chart = new Chart(canvas, {
    type: "line",
    data: { datasets },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "nearest", intersect: false },
      scales: {
        x: axis(`${unit}s`, sizes, new Intl.NumberFormat("en", { notation: "compact" }).format),
        y: axis(
          title,
          points.flatMap(({ low, high }) => [low, high]),
          format,
        ),
      },
      plugins: { legend: { display: false }, tooltip: { callbacks } },
    },
    plugins: [
      {
        id: "annotations",
        afterDatasetsDraw: (/** @type {any} */ drawn) => annotate(drawn, curves),
      },
    ],
  });
}
