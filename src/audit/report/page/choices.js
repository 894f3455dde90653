// The reader's choices and the controls for them. They are kept in the address, so they outlast a
// reload, and a link to the page carries them.
"use strict";

/** @typedef {{value: string, text: string, group?: string}} Offer */

const choices = () => new URLSearchParams(location.hash.slice(1));

/**
 * The address with `changes` made; an empty value withdraws a choice.
 * @param {Record<string, string>} changes
 */
function addressWith(changes) {
  const changed = choices();
  for (const [key, value] of Object.entries(changes)) {
    if (value) changed.set(key, value);
    else changed.delete(key);
  }
  return `#${changed.toString().replaceAll("%2F", "/") || "view=verdicts"}`;
}

/**
 * Makes choices without adding to the browser's history.
 * @param {Record<string, string>} changes
 */
function choose(changes) {
  location.replace(addressWith(changes));
  draw();
}

/**
 * The choice if it is on offer, else `preferred` if that is, else the first. A choice that is not
 * on offer is kept for when it is again.
 * @type {(key: string, values: string[], preferred?: string) => string}
 */
const chosen = (key, values, preferred) =>
  [choices().get(key), preferred].find((value) => value != null && values.includes(value)) ??
  values[0];

// Each control has the same id whenever it is drawn, so that the focus can return to it.

/** @type {(key: string, label: string, offers: Offer[], value: string) => HTMLElement} */
function menu(key, label, offers, value) {
  const optionsIn = (/** @type {string | undefined} */ group) =>
    offers
      .filter((offer) => offer.group === group)
      .map((offer) => element("option", { value: offer.value }, offer.text));
  const select = element(
    "select",
    { id: `choose-${key}` },
    ...unique(offers.map((offer) => offer.group)).flatMap(
      (group) =>
        /** @type {Node[]} */ (
          group ? [element("optgroup", { label: group }, ...optionsIn(group))] : optionsIn(group)
        ),
    ),
  );
  select.value = value;
  select.onchange = () => choose({ [key]: select.value });
  return element(
    "div",
    { className: "field" },
    element("label", { htmlFor: select.id }, label),
    select,
  );
}

/**
 * A row of terms to choose from, and the line that explains the chosen one.
 * @type {(key: string, label: string, terms: Term[], value: string) => HTMLElement}
 */
function switches(key, label, terms, value) {
  const buttons = terms.map(({ name, title }) =>
    element(
      "label",
      {},
      element("input", {
        type: "radio",
        name: key,
        id: `choose-${key}-${name}`,
        checked: name === value,
        onchange: () => choose({ [key]: name }),
      }),
      title,
    ),
  );
  return element(
    "fieldset",
    { className: "switches" },
    element("legend", {}, label),
    element("div", {}, ...buttons),
    note(termOf(terms, value).line),
  );
}

/** @type {(terms: Term[]) => string[]} */
const namesOf = (terms) => terms.map((term) => term.name);

/** Those of `rivals` that the reader has not switched off. @param {number[]} rivals */
function shownAmong(rivals) {
  const hidden = (choices().get("hide") ?? "").split(".");
  return rivals.filter((library) => !hidden.includes(String(library)));
}

/**
 * A checkbox for each rival. `onPoint` hears of the one under the pointer or the focus.
 * @param {number[]} rivals
 * @param {(library?: number) => void} onPoint
 */
function legend(rivals, onPoint = () => {}) {
  const shown = shownAmong(rivals);
  const show = (/** @type {number[]} */ wanted) => {
    const everyone = [...libraries.keys()];
    const kept = shownAmong(everyone).filter((library) => !rivals.includes(library));
    const hidden = everyone.filter((library) => ![...kept, ...wanted].includes(library));
    choose({ hide: hidden.join(".") });
  };
  const boxes = rivals.map((library) => {
    const box = element("input", {
      type: "checkbox",
      id: `show-${library}`,
      checked: shown.includes(library),
      onchange: () =>
        show(
          shownAmong(rivals)
            .filter((other) => other !== library)
            .concat(box.checked ? [library] : []),
        ),
    });
    return element(
      "label",
      { onmouseenter: () => onPoint(library), onmouseleave: () => onPoint() },
      box,
      nameOf(library),
    );
  });
  const whole = shown.length === rivals.length;
  const toggle = element(
    "button",
    { id: "show-all", onclick: () => show(whole ? [] : rivals) },
    whole ? "None" : "All",
  );
  return element(
    "fieldset",
    { className: "legend" },
    element("legend", {}, "Libraries"),
    element("div", {}, ...boxes, toggle),
  );
}

/**
 * A link to a view. As in the templates, its data attributes are the choices that it makes.
 * @type {(view: string, changes: Record<string, string>, text: string) => HTMLElement}
 */
function link(view, changes, text) {
  const anchor = element("a", { href: `#${view}` }, text);
  Object.assign(anchor.dataset, changes);
  return anchor;
}
