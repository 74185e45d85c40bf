// Clocks, range, cover, health and dice, drawn. The words beside each say the same, so screen readers skip them.

import { h, spoken, svg } from "./dom.js";
import { words } from "./language.js";

const MOST_SEGMENTS = 24;
const MOST_NOTCHES = 12;
const SHIELD = "M8 1.5 14 3.5v4.5c0 3.5-2.5 6-6 7-3.5-1-6-3.5-6-7V3.5z";

/** @param {Meter} meter */
export function drawMeter(meter) {
  const drawn = { clock, range, cover, health }[meter.kind](meter);
  drawn.setAttribute("aria-hidden", "true");
  drawn.classList.add("meter", `meter-${meter.kind}`);
  return drawn;
}

/**
 * @param {number} from In turns, clockwise from the top.
 * @param {number} to
 * @param {boolean} isFilled
 */
function wedge(from, to, isFilled) {
  const point = (/** @type {number} */ turn) =>
    `${10 * Math.sin(2 * Math.PI * turn)} ${-10 * Math.cos(2 * Math.PI * turn)}`;
  const middle = (from + to) / 2;
  const edge = `${point(from)}A10 10 0 0 1 ${point(middle)}A10 10 0 0 1 ${point(to)}`;
  return svg("path", { d: to - from === 1 ? `M${edge}` : `M0 0L${edge}z`, class: isFilled && "filled" });
}

/** @param {Meter} meter */
function clock({ value, most }) {
  const segments =
    most > MOST_SEGMENTS
      ? [wedge(0, 1, false), value > 0 && wedge(0, value / most, true)]
      : Array.from({ length: most }, (_, index) => wedge(index / most, (index + 1) / most, index < value));
  return svg("svg", { viewBox: "-11 -11 22 22" }, segments);
}

/** @param {Meter} meter */
function range({ value, most }) {
  const stops = Array.from({ length: most + 1 }, (_, band) => h("i", { class: band === value && "filled" }));
  return h("span", {}, stops);
}

/** @param {Meter} meter */
function cover({ value, most }) {
  const inside = svg("path", {
    d: SHIELD,
    class: "filled",
    style: `clip-path: inset(${100 - (100 * value) / most}% 0 0)`,
  });
  return svg("svg", { viewBox: "0 0 16 16", class: value === 0 && "empty" }, inside, svg("path", { d: SHIELD }));
}

/** @param {Meter} meter */
function health({ value, most }) {
  if (most > MOST_NOTCHES) return gauge(value / most);
  const notches = Array.from({ length: most }, (_, index) => h("i", { class: index < value && "filled" }));
  return h("span", {}, notches);
}

/** @param {number} share From 0 to 1. */
export function gauge(share) {
  return h("span", { class: "gauge", "aria-hidden": "true", style: `--share: ${Math.min(1, Math.max(0, share))}` });
}

/**
 * @param {Die} die
 * @param {boolean} hasPips
 * @param {number} place In its throw.
 */
export function drawDie({ face, counts }, hasPips, place = 0) {
  const pips = hasPips && face >= 1 && face <= 6 && face;
  const attributes = { class: counts ? "die" : "die dropped", "data-pips": pips, style: `--place: ${place}` };
  return h("span", attributes, h("b", {}, String(face)), spoken(counts ? "," : ` (${words.dropped}),`));
}
