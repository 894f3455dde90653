// Making elements and wording figures. Text from a run reaches the page only through `element`
// and the canvas, so it stays text.
"use strict";

/**
 * A new element. Strings among `children` become text nodes.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, properties).append(...children);
  return node;
}

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const all = (selector, within = document) =>
  Array.from(/** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)));

/**
 * The nearest match at or above an event's target.
 * @type {(event: Event, selector: string) => HTMLElement | null}
 */
const targetOf = (event, selector) => /** @type {Element} */ (event.target).closest(selector);

/** @type {(id: string, ...children: (Node | string)[]) => void} */
const fill = (id, ...children) => byId(id).replaceChildren(...children);

/** @param {string} text */
const note = (text) => element("span", { className: "note" }, text);

/** @type {<T>(values: T[]) => T[]} */
const unique = (values) => [...new Set(values)];

/** @param {string} name */
const cssValue = (name) => getComputedStyle(document.body).getPropertyValue(name).trim();

const grouped = new Intl.NumberFormat("en", { maximumFractionDigits: 0 }).format;

/** To so many significant digits, or to a whole number if that has more. @param {number} value */
const figure = (value, digits = 3) =>
  value >= 10 ** (digits - 1) ? grouped(value) : value.toPrecision(digits);

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} nanoseconds */
function duration(nanoseconds) {
  const rounded = Number(nanoseconds.toPrecision(3));
  const thousands = Math.min(3, Math.max(0, Math.floor(Math.log10(rounded) / 3 + 1e-9)));
  return `${Number((rounded / 1000 ** thousands).toPrecision(3))}\u00a0${["ns", "µs", "ms", "s"][thousands]}`;
}

/**
 * The signs for a time that a library lost by its own fault.
 * @type {Record<string, string | undefined>}
 */
const faultMarks = { failed: "✕", crashed: "⊘", timed_out: "⊘" };

/** @param {Workload} workload */
const seriesTitle = ({ operation, input }) =>
  input === "general" ? operation : `${operation}, ${input}`;

/** @type {(terms: Term[], name: string) => Term} */
const termOf = (terms, name) => /** @type {Term} */ (terms.find((term) => term.name === name));

const palette = [
  "#2f7ed8",
  "#e8650d",
  "#17a06b",
  "#c2569f",
  "#c79500",
  "#7d5ce0",
  "#14a5b8",
  "#d63b3b",
  "#7a9a1f",
  "#9a6b45",
  "#f07fa8",
  "#6b7f99",
  "#4b4fc4",
  "#8c8c8c",
  "#a62fd1",
];
const shapes = [
  { point: "circle", glyph: "●" },
  { point: "rect", glyph: "■" },
  { point: "triangle", glyph: "▲" },
  { point: "rectRot", glyph: "◆" },
];

/** How a library is drawn wherever it appears. @param {number} library */
const styleOf = (library) => ({
  colour: palette[library % palette.length],
  ...shapes[library % shapes.length],
});

/** A library's mark and name. @param {number} library */
function nameOf(library) {
  const { colour, glyph } = styleOf(library);
  const mark = element("span", { className: "mark", ariaHidden: "true" }, glyph);
  mark.style.color = colour;
  return element("span", {}, mark, libraries[library].title);
}
