/* exported libraries, cells, element, unique, labelOf, colourOf, cssValue, figure, duration,
   seriesName, withheldMarks */
// Text from a run reaches the page only through `element` and the canvas, so it stays text.
"use strict";

const { libraries, cells } = JSON.parse(document.getElementById("data").textContent);

/** A new element. Strings among `children` become text nodes. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const unique = (values) => [...new Set(values)];
const cssValue = (name) => getComputedStyle(document.body).getPropertyValue(name).trim();
const indexOf = (subject) => libraries.findIndex((library) => library.subject === subject);
const labelOf = (subject) => libraries[indexOf(subject)].label;
const seriesName = (cell) => `${cell.operation}, ${cell.input}`;

function colourOf(subject) {
  const colours = cssValue("--series").split(" ");
  return colours[indexOf(subject) % colours.length];
}

const figure = (value, maximumSignificantDigits = 3) =>
  value.toLocaleString("en", { maximumSignificantDigits });

function duration(nanoseconds) {
  const thousands = Math.min(3, Math.max(0, Math.floor(Math.log10(nanoseconds) / 3 + 1e-9)));
  return `${figure(nanoseconds / 1000 ** thousands)}\u00a0${["ns", "µs", "ms", "s"][thousands]}`;
}

/** For each reason that a time is withheld, a few words and the mark on a curve, if it has one. */
const withheldMarks = {
  failed: { words: "wrong", mark: "✕" },
  crashed: { words: "crashed", mark: "⊘" },
  timed_out: { words: "timed out", mark: "⊘" },
  above_ceiling: { words: "past ceiling" },
  unsupported: { words: "unsupported" },
  left_out: { words: "not timed" },
};
