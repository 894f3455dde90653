// The view of any library beside any other.
"use strict";

/** The library that is compared, and the one that it is set beside. */
function chosenPair() {
  const subjects = libraries.map((library) => library.subject);
  const baseline = chosen("beside", subjects);
  const subject = chosen(
    "compare",
    subjects,
    subjects.find((other) => other !== baseline),
  );
  return [subjects.indexOf(subject), subjects.indexOf(baseline)];
}

/** @param {Place} place */
function pairSentence(place) {
  const [subject, baseline] = chosenPair();
  const comparison = comparisonOf(place, subject, baseline);
  if (!comparison) return "";
  const { ratio, low, high, decision } = comparison;
  return (
    `${libraries[subject].title} takes ${figure(ratio)}× the time of ` +
    `${libraries[baseline].title} (95 % interval ${figure(low)} to ${figure(high)}): ${decision}.`
  );
}

/** @param {Comparison} comparison */
const ratioText = (comparison) =>
  `${comparison.contradicted ? "? " : isDecided(comparison) ? "" : "≈ "}${figure(comparison.ratio, 2)}×`;

/** @type {(place: Place, subject: number, baseline: number) => Face} */
function ratioFace(place, subject, baseline) {
  const comparison = comparisonOf(place, subject, baseline);
  if (comparison) {
    const strength = 0.8 * Math.min(1, 0.15 + Math.abs(Math.log10(comparison.ratio)) / 2);
    const isTinted = isDecided(comparison) && !comparison.contradicted;
    return {
      text: ratioText(comparison),
      tint: isTinted ? `rgb(var(--${comparison.decision}) / ${strength})` : "",
    };
  }
  const absent = [subject, baseline]
    .filter((library) => !timeOf(place, library))
    .map((library) => ({ library, ...absenceOf(place, library) }));
  if (absent.length === 0) return { text: "timed apart", tone: "absent" };
  const told = absent.find(({ reason }) => faultMarks[reason]) ?? absent[0];
  const isShared = absent.filter(({ reason }) => reason === told.reason).length === 2;
  return absentFace(told, isShared ? "" : libraries[told.library].title);
}

/**
 * A suite's mean, and how its cells were decided.
 * @type {(suite: Term, scope: string, subject: number, baseline: number) => HTMLElement}
 */
function meanTile({ name, title }, scope, subject, baseline) {
  const mean = meanOf(name, scope, subject, baseline);
  if (!mean) return element("li", {}, element("h4", {}, title), note("No cell has both."));
  const decided = placesIn(name, scope)
    .map((place) => comparisonOf(place, subject, baseline))
    .flatMap((each) =>
      !each || each.contradicted ? [] : [isDecided(each) ? each.decision : "neither"],
    );
  const tallies = ["faster", "neither", "slower"]
    .map((word) => ({ word, count: decided.filter((decision) => decision === word).length }))
    .filter(({ count }) => count > 0);
  const shares = tallies.map(({ word, count }) => {
    const share = element("i", { className: word });
    share.style.flexGrow = String(count);
    return share;
  });
  return element(
    "li",
    {},
    element("h4", {}, title),
    element("b", { className: "big" }, `${figure(mean.ratio)}×`),
    note(
      `${figure(mean.lowest, 2)}× to ${figure(mean.highest, 2)}× in ${counted(mean.cells, "cell")}`,
    ),
    element("div", { className: "shares" }, ...shares),
    note(tallies.map(({ word, count }) => `${word} in ${count}`).join(", ")),
  );
}

function drawCompare() {
  const [subject, baseline] = chosenPair();
  const [own, other] = [libraries[subject], libraries[baseline]];
  const scope = chosen("scope", namesOf(scopes));
  const suite = chosen(
    "suite",
    namesOf(suites),
    namesOf(suites).find((name) => meanOf(name, scope, subject, baseline)),
  );
  const offers = libraries.map((library) => ({ value: library.subject, text: library.title }));
  const swap = () => choose({ compare: other.subject, beside: own.subject });
  fill(
    "compare-controls",
    element(
      "div",
      { className: "fields" },
      menu("compare", "Compare", offers, own.subject),
      element("button", { id: "swap", onclick: swap }, "⇄ Swap"),
      menu("beside", "With", offers, other.subject),
    ),
    switches("scope", "Scope", scopes, scope),
  );
  if (subject === baseline) return fill("compare-body", element("p", {}, "Choose two libraries."));
  const label = `The time of ${own.title} over that of ${other.title}`;
  fill(
    "compare-body",
    element("h3", {}, label),
    element(
      "ul",
      { className: "tiles" },
      ...suites.map((each) => meanTile(each, scope, subject, baseline)),
    ),
    element(
      "p",
      { className: "note" },
      `Geometric means. Below 1, in blue, ${own.title} is faster; above 1, in orange, it is slower. `,
      ...[own, other]
        .filter(({ caveat }) => caveat)
        .map(({ title, caveat }) => `${title}: ${caveat} `),
    ),
    element("div", { className: "controls" }, switches("suite", "Suite", suites, suite)),
    grid(
      label,
      seriesRows(placesIn(suite, scope), (place) => ratioFace(place, subject, baseline)),
    ),
  );
}
