// The view of how each library's time grows with the size.
"use strict";

/**
 * A library's times, or its ratios to `reference` if one is given. Crossovers are with the
 * reference, or else the first of the rivals.
 * @type {(series: Place[], library: number, reference?: number) => Curve & {remarks: string[]}}
 */
function curveOf(series, library, reference) {
  const rival = reference ?? rivalsIn(series[0].workload.unit)[0];
  const points = series.flatMap((place, column) => {
    const time = timeOf(place, library);
    const comparison = comparisonOf(place, library, rival);
    const point = { x: place.workload.size, column, comparison };
    if (!time) return [];
    if (reference === undefined) return [{ ...point, y: time.ns, low: time.low, high: time.high }];
    if (library === reference) return [{ ...point, y: 1, low: 1, high: 1 }];
    return comparison
      ? [{ ...point, y: comparison.ratio, low: comparison.low, high: comparison.high }]
      : [];
  });
  const decided = points.flatMap(({ x, y, comparison }) =>
    comparison && isDecided(comparison) && !comparison.contradicted
      ? [{ x, y, ...comparison }]
      : [],
  );
  const turns = decided
    .slice(1)
    .map((after, index) => [decided[index], after])
    .filter(([before, after]) => before.decision !== after.decision);
  return {
    library,
    points,
    crossovers: turns.map(([before, after]) => {
      const share = Math.log(before.ratio) / Math.log(before.ratio / after.ratio);
      return {
        x: before.x * (after.x / before.x) ** share,
        y: before.y * (after.y / before.y) ** share,
      };
    }),
    marks: series
      .filter((place) => !timeOf(place, library))
      .flatMap((place) => {
        const mark = faultMarks[absenceOf(place, library).reason];
        return mark ? [{ x: place.workload.size, mark }] : [];
      }),
    remarks: turns.map(
      ([before, after]) =>
        `${libraries[library].title} goes from ${before.decision} to ${after.decision} than ` +
        `${libraries[rival].title} between ${grouped(before.x)} and ` +
        `${counted(after.x, series[0].workload.unit)}.`,
    ),
  };
}

/**
 * For a library with no time in a series, the other suites that time it in the same operation.
 * @type {(series: Place[], library: number) => string}
 */
function timedElsewhere(series, library) {
  if (series.some((place) => timeOf(place, library))) return "";
  const [{ workload: own }] = series;
  const titles = places
    .filter(({ workload }) => workload.operation === own.operation && workload.suite !== own.suite)
    .filter((place) => timeOf(place, library))
    .map(({ workload }) => termOf(suites, workload.suite).title);
  return titles.length > 0 ? `timed under ${unique(titles).join(", ")}` : "";
}

/** @type {(series: Place[], library: number) => Row} */
const libraryRow = (series, library) => ({
  heading: [nameOf(library), note(timedElsewhere(series, library))],
  places: series,
  faceOf(place) {
    const time = timeOf(place, library);
    if (!time) return absentFace(absenceOf(place, library));
    return {
      text: timeText(time),
      tint: time === ranked(place)[0] ? `${styleOf(library).colour}38` : "",
    };
  },
});

function drawScaling() {
  const timed = workloads.filter((workload) => measured.has(workload));
  const offers = [...new Map(timed.map((workload) => [seriesOf(workload), workload]))].map(
    ([value, workload]) => ({
      value,
      text: seriesTitle(workload),
      group: termOf(suites, workload.suite).title,
    }),
  );
  const name = chosen(
    "series",
    offers.map(({ value }) => value),
    "rounded/multiply/general",
  );
  const scope = chosen("scope", namesOf(scopes));
  const series = places.filter(
    (place) => seriesOf(place.workload) === name && place.scope === scope,
  );
  const [{ workload }] = series;
  const rivals = rivalsIn(workload.unit);
  const timeLabel = `Time for one ${workload.unit === "row" ? "row" : "operation"}`;
  const subjects = libraries.map((library) => library.subject);
  const over = chosen("over", ["", ...rivals.map((library) => subjects[library])]);
  const reference = over ? subjects.indexOf(over) : undefined;
  const measures = [
    { value: "", text: timeLabel },
    ...rivals.map((library) => ({
      value: subjects[library],
      text: `Time over that of ${libraries[library].title}`,
    })),
  ];
  fill(
    "scaling-controls",
    element(
      "div",
      { className: "fields" },
      menu("series", "Operation", offers, name),
      menu("over", "Measure", measures, over),
    ),
    switches("scope", "Scope", scopes, scope),
    legend(rivals, highlight),
  );

  const shown = shownAmong(rivals);
  const curves = shown.map((library) => curveOf(series, library, reference));
  fill(
    "scaling-title",
    `${seriesTitle(workload)} `,
    note(`${termOf(suites, workload.suite).title} · ${termOf(scopes, scope).title}`),
  );
  if (curves.some(({ points }) => points.length > 0)) {
    const format = over
      ? (/** @type {number} */ ratio) => `${Number(ratio.toPrecision(3))}×`
      : duration;
    const { text } = measures[rivals.indexOf(reference ?? -1) + 1];
    plot(byId("plot"), curves, workload.unit, text, format);
  } else {
    fill("plot", element("p", { className: "note" }, "Nothing to draw with these choices."));
  }
  fill("scaling-remarks", curves.flatMap(({ remarks }) => remarks).join(" "));
  fill(
    "scaling-grid",
    grid(
      timeLabel,
      shown.map((library) => libraryRow(series, library)),
    ),
  );
}
