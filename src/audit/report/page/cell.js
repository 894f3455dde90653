// The details of one cell: every library's time, or the reason that it has none.
"use strict";

const dialog = /** @type {HTMLDialogElement} */ (byId("cell"));
dialog.addEventListener("close", () => dialog.open || choose({ cell: "" }));
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

/** @type {(time: Time, times: Time[]) => HTMLElement} */
function timeLine(time, times) {
  const bar = element("i", { className: "bar" });
  bar.style.width = `${Math.max(0.5, (100 * time.ns) / times[times.length - 1].ns)}%`;
  bar.style.background = styleOf(time.library).colour;
  const remarks = [
    `95 % interval ${duration(time.low)} to ${duration(time.high)}; datasets ` +
      `${time.datasets.map(duration).join(", ")}; outliers ${time.outliers} of ${time.samples}.`,
    time.contradicted ? "It took longer alone than with parsing, so no mean holds this time." : "",
    libraries[time.library].caveat,
  ];
  const beside = time === times[0] ? "" : ` · ${figure(time.ns / times[0].ns)}×`;
  return element(
    "li",
    {},
    element("div", { className: "line" }, nameOf(time.library), timeText(time) + beside),
    bar,
    note(remarks.join(" ")),
  );
}

/**
 * One line for all the libraries that lack a time for the same cause.
 * @type {(place: Place) => HTMLElement[]}
 */
function absenceLines(place) {
  const absent = [...libraries.keys()]
    .filter((library) => !timeOf(place, library))
    .map((library) => ({ library, ...absenceOf(place, library) }));
  const causeOf = (/** @type {Absence} */ { reason, detail, failure }) => reason + detail + failure;
  return unique(absent.map(causeOf)).map((cause) => {
    const alike = absent.filter((absence) => causeOf(absence) === cause);
    const [{ library, detail, failure }] = alike;
    const { text, tone } = absentFace(alike[0]);
    const line = element(
      "li",
      { className: failure ? "failure" : "" },
      element(
        "div",
        { className: "line" },
        element("span", { className: "names" }, ...alike.map((each) => nameOf(each.library))),
        element("span", { className: tone }, text),
      ),
      note(`${detail.charAt(0).toUpperCase()}${detail.slice(1)}.`),
    );
    if (failure) {
      const { subject, title } = libraries[library];
      line.append(
        /** @type {HTMLTemplateElement} */ (byId(failure)).content.cloneNode(true),
        link("faults", { library: subject, harm: "", find: "" }, `All faults of ${title}`),
      );
    }
    return line;
  });
}

/** Opens or closes the dialog, as the choices say. @param {(place: Place) => string} leadOf */
function showCell(leadOf) {
  const place = places.find(({ key }) => key === choices().get("cell"));
  if (!place) return dialog.close();
  const { workload, scope } = place;
  const times = ranked(place);
  const absent = absenceLines(place);
  const failures = absent.filter((line) => line.className === "failure");
  fill("cell-title", `${seriesTitle(workload)}, ${counted(workload.size, workload.unit)}`);
  fill(
    "cell-body",
    element(
      "p",
      { className: "note" },
      `${termOf(suites, workload.suite).title} · ${termOf(scopes, scope).title} · `,
      link("scaling", { series: seriesOf(workload), scope }, "At every size"),
    ),
    element("p", { className: "lead" }, leadOf(place)),
    element(
      "ul",
      { className: "ranking" },
      ...failures,
      ...times.map((time) => timeLine(time, times)),
      ...absent.filter((line) => !failures.includes(line)),
    ),
  );
  if (!dialog.open) dialog.showModal();
}
