// Making elements. Text only ever goes in as text: nothing in the page parses HTML.

import { directionOf, ordered } from "./direction.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: never) => void)>} Attributes */

/** These are part of the text around them, and take its direction. */
const STYLES = ["em", "strong"];

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  // A field has no text yet, so the browser must tell.
  if (attributes.dir === "auto" && element.localName !== "input") {
    const texts = children.flat().map((child) => (child instanceof Node ? child.textContent : child || ""));
    element.setAttribute("dir", directionOf(texts.join("")));
  }
  return fill(element, ...children);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  /** @type {(Element | string)[]} */
  const run = [];
  const endRun = () => element.append(...ordered(run.splice(0), element.getAttribute("dir")));
  for (const child of children.flat()) {
    if (!child) continue;
    if (STYLES.includes(element.localName)) element.append(child);
    else if (typeof child === "string" || (child instanceof Element && STYLES.includes(child.localName)))
      run.push(child);
    else {
      endRun();
      element.append(child);
    }
  }
  endRun();
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => void} onclick
 * @param {Attributes} attributes
 */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * A span of that class, or nothing if there is no text. The space keeps neighbours apart when read aloud.
 * @param {string} name
 * @param {string | undefined} text
 */
export function span(name, text) {
  return text ? h("span", { class: name }, `${text} `) : null;
}

/**
 * For a screen reader alone.
 * @param {string} text
 */
export function spoken(text) {
  return span("spoken", text);
}

/**
 * A line to type in, which Enter sends. A sandboxed frame may not allow a form.
 * @param {(text: string) => void} send
 * @param {Attributes} attributes
 */
export function field(send, attributes) {
  const input = h("input", { type: "text", dir: "auto", autocomplete: "off", enterkeyhint: "done", ...attributes });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.repeat) return;
    event.preventDefault();
    send(input.value);
  });
  return input;
}

/** @type {Record<string, string>} */
const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  crew: "M9 11a4 4 0 1 0 0-8 4 4 0 0 0 0 8M2 21a7 7 0 0 1 14 0M16 4a3.6 3.6 0 0 1 0 7M19 15a7 7 0 0 1 3 6",
  journal: "M12 6C10 4 6 4 3 4v15c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2v15",
  help: "M12 22a10 10 0 1 0 0-20 10 10 0 0 0 0 20M9 9.5a3 3 0 1 1 4.5 2.5c-1 .6-1.5 1-1.5 2M12 17.5v.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  language: "M12 22a10 10 0 1 0 0-20 10 10 0 0 0 0 20M2 12h20M12 2c-6 6-6 14 0 20 6-6 6-14 0-20",
  close: "m6 6 12 12M18 6 6 18",
};

/** @param {string} name */
export function icon(name) {
  return svg(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}
