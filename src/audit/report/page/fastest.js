// The view of the fastest library in each cell.
"use strict";

/** @type {(place: Place, shown: number[]) => Face} */
function winnerFace(place, shown) {
  const [first, second] = ranked(place).filter((time) => shown.includes(time.library));
  if (!first) {
    const absent = shown.map((library) => absenceOf(place, library));
    const oneReason = unique(absent.map(({ reason }) => reason)).length === 1;
    return oneReason ? absentFace(absent[0]) : { text: "no time", tone: "absent" };
  }
  const isClose =
    second && comparisonOf(place, first.library, second.library)?.decision !== "faster";
  const isOpen = shown.some(
    (library) => !timeOf(place, library) && absenceOf(place, library).reason === "left_out",
  );
  return {
    text: `${timeText(first)}${isOpen ? "*" : ""}`,
    small: `${isClose ? "≈ " : ""}${libraries[first.library].title}`,
    tint: `${styleOf(first.library).colour}${second && !isOpen ? "38" : "12"}`,
  };
}

function drawFastest() {
  const suite = chosen("suite", namesOf(suites), workloads[cells[0].workload].suite);
  const scope = chosen("scope", namesOf(scopes));
  const rivals = rivalsIn(unitOf(suite));
  const shown = shownAmong(rivals);
  fill(
    "fastest-controls",
    switches("suite", "Suite", suites, suite),
    switches("scope", "Scope", scopes, scope),
    legend(rivals),
  );
  fill(
    "fastest-grid",
    grid(
      "The fastest library",
      seriesRows(placesIn(suite, scope), (place) => winnerFace(place, shown)),
    ),
  );
}
