// Text that runs the other way from what is around it, and figures, which run left to right in every language.

import { voice } from "./language.js";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f]/u;
const OPENING_MARK = /^[^\p{L}]*?(?:(\u200e)|[\u200f\u061c])/u;
const WORD = /\p{L}[\p{L}\p{M}'’]*/gu;
const TERM = String.raw`(?:\[\d+\]|[-+−±<>]?[Dd]?\d+(?:[.,/Dd]\d+)*[Dd%]?)`;
const BETWEEN = String.raw`\s*[-+−×=/→]\s*|\s+(?=[+−[])`;
/** Such as `−2`, `8+`, `3 → 5` and `[4] [2] +1 = 7`. The hyphen after a Hebrew prefix is no sign. */
const FIGURES = new RegExp(String.raw`(^|[^\p{L}\p{N}])(${TERM}(?:(?:${BETWEEN})${TERM})*\+?)(?![\p{L}\p{N}])`, "gu");

export function isRightToLeft() {
  return voice.edition.direction === "rtl";
}

/** @param {string} text */
export function hasRightToLeft(text) {
  return RIGHT_TO_LEFT.test(text);
}

/**
 * By a mark at its start, or else by most of its words. A browser goes by the first, which is often just a name.
 * @param {string} text
 */
export function directionOf(text) {
  if (!isRightToLeft() && !RIGHT_TO_LEFT.test(text)) return "ltr";
  const mark = OPENING_MARK.exec(text);
  if (mark) return mark[1] ? "ltr" : "rtl";
  const all = text.replace(FIGURES, " ").match(WORD) ?? [];
  const leftward = all.filter((word) => RIGHT_TO_LEFT.test(word));
  if (!leftward.length) return all.length ? "ltr" : voice.edition.direction;
  // In a right-to-left story, a word with a capital is likely to be a name that was left in its own letters.
  const others = all.filter((word) => !RIGHT_TO_LEFT.test(word) && !(isRightToLeft() && /^\p{Lu}/u.test(word)));
  if (leftward.length === others.length) return isRightToLeft() || leftward[0] === all[0] ? "rtl" : "ltr";
  return leftward.length > others.length ? "rtl" : "ltr";
}

/**
 * @param {string} direction
 * @param {(Node | string)[]} content
 */
function isolated(direction, content) {
  const element = document.createElement("bdi");
  element.dir = direction;
  element.append(...content);
  return element;
}

/**
 * Right to left, a sign would come after its number, and a sum would be back to front.
 * @param {Node | string} piece
 * @returns {(Node | string)[]}
 */
function withFiguresIsolated(piece) {
  if (piece instanceof Element) piece.replaceChildren(...Array.from(piece.childNodes).flatMap(withFiguresIsolated));
  if (typeof piece !== "string" && !(piece instanceof Text)) return [piece];
  const parts = (typeof piece === "string" ? piece : piece.data).split(FIGURES);
  return parts.map((part, index) => (index % 3 === 2 && /\D/.test(part) ? isolated("ltr", [part]) : part));
}

/**
 * A run of text, as the nodes that keep it in order among whatever is beside it.
 * @param {(Element | string)[]} run
 * @param {string | null} direction That of its paragraph, if that has its own.
 */
export function ordered(run, direction) {
  const text = run.map((piece) => (typeof piece === "string" ? piece : piece.textContent)).join("");
  if (!text.trim() || (!isRightToLeft() && !RIGHT_TO_LEFT.test(text))) return run;
  const own = direction || (/[\p{L}\u200f]/u.test(text) ? directionOf(text) : "ltr");
  // A space that parts it from its neighbour must stay outside, or it may end up on the wrong side.
  const inside = [...run];
  const [before, after] = [0, -1].map((end) => {
    const piece = inside.at(end);
    if (typeof piece !== "string" || piece.at(end) !== " ") return "";
    inside.splice(end, 1, end ? piece.slice(0, -1) : piece.slice(1));
    return " ";
  });
  return [before, isolated(own, own === "rtl" ? inside.flatMap(withFiguresIsolated) : inside), after].filter(Boolean);
}
