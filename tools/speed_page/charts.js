// The charts of the speed page, as SVG from Vega-Lite.
"use strict";

const vega = require("vega");
const { compile } = require("vega-lite");
const { ratioText, seriesOf, titleOf } = require("./figures");

/** @param {object} chart */
function toSvg(chart) {
  const config = {
    font: "Helvetica, Arial, sans-serif",
    view: { stroke: null },
    legend: { orient: "top" },
  };
  const { spec } = compile(/** @type {import("vega-lite").TopLevelSpec} */ ({ ...chart, config }));
  return new vega.View(vega.parse(spec), { renderer: "none" }).toSVG();
}

/** Each cell's ratio, by operation and size. @param {import("./figures").Pair[]} cells */
function ratioChart(cells) {
  const values = cells.map((cell) => ({
    series: seriesOf(cell),
    digits: cell.digits,
    ratio: cell.ratio,
    text: ratioText(cell.ratio),
  }));
  const axis = { domain: false, ticks: false, labelFontSize: 11, labelLimit: 0 };
  const sizeLabel = 'format(datum.value, datum.value % 1e5 ? "," : "~s")';
  const scale = {
    type: "threshold",
    domain: [1, 2, 4, 10, 100],
    range: ["#f2a070", "#fde8c8", "#e3eef8", "#c3dcf1", "#9cc5e8", "#74addd"],
  };
  return toSvg({
    data: { values },
    width: { step: 50 },
    height: { step: 20 },
    encoding: {
      x: {
        field: "digits",
        type: "ordinal",
        axis: { ...axis, orient: "top", labelAngle: 0, labelExpr: sizeLabel },
      },
      y: { field: "series", type: "nominal", sort: null, title: null, axis },
    },
    layer: [
      {
        mark: { type: "rect", stroke: "white", aria: false },
        encoding: { color: { field: "ratio", type: "quantitative", scale, legend: null } },
      },
      { mark: { type: "text", fontSize: 11, aria: false }, encoding: { text: { field: "text" } } },
    ],
  });
}

/**
 * Time against digits, with a panel for each operation.
 * @type {(summary: import("./figures").Summary, timings: import("./figures").Timing[]) =>
 *   Promise<string>}
 */
function growthChart(summary, timings) {
  const values = timings.map((timing) => ({
    series: seriesOf(timing),
    library: titleOf(summary, timing.subject),
    digits: timing.digits,
    seconds: Number(timing.nanoseconds) / 1e9,
  }));
  const decades = Array.from({ length: 20 }, (_, step) => Number(`1e${step - 10}`));
  const logarithmic = (/** @type {string} */ field) => ({
    field,
    type: "quantitative",
    scale: { type: "log" },
    axis: { format: "~s", values: decades },
  });
  return toSvg({
    data: { values },
    width: 230,
    height: 170,
    mark: { type: "line", point: true, aria: false },
    encoding: {
      facet: {
        field: "series",
        type: "nominal",
        sort: null,
        title: null,
        columns: 3,
        header: { labelFontSize: 12 },
      },
      x: logarithmic("digits"),
      y: logarithmic("seconds"),
      color: { field: "library", type: "nominal", sort: null, title: null },
    },
  });
}

module.exports = { growthChart, ratioChart };
