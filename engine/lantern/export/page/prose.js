// The engine's paragraphs, set as a book sets them.

import { app } from "./app.js";
import { pictureUrl } from "./config.js";
import { directionOf, hasRightToLeft, isRightToLeft } from "./direction.js";
import { h, span } from "./dom.js";
import { words } from "./language.js";
import { drawDie, drawMeter } from "./meters.js";

/** About as many letters as a line holds. Small capitals do not suit one with figures in it. */
const FIRST_LINE = 70;
/** These take the room of two letters. */
const WIDE = /[\u2e80-\ua4cf\uac00-\ud7a3\uff00-\uff60]/g;
/** The kinds that run together in one block. */
const FAMILIES = new Map([
  ["rule", "mechanics"],
  ["change", "mechanics"],
  ["lesson", "lessons"],
]);

/** @param {Span} piece */
function styled({ text, emphasis, strong }) {
  const inner = emphasis ? h("em", {}, text) : text;
  return strong ? h("strong", {}, inner) : inner;
}

/** @param {Paragraph} paragraph */
function plain(paragraph) {
  return paragraph.spans.map((piece) => piece.text).join("");
}

/**
 * Each line, with its indentation. A long one turns over further in.
 * @param {Span[]} spans
 */
function verse(spans) {
  /** @type {import("./dom.js").Child[][]} */
  const lines = [[]];
  for (const piece of spans) {
    for (const [index, text] of piece.text.split("\n").entries()) {
      if (index) lines.push([]);
      lines[lines.length - 1].push(styled({ ...piece, text }));
    }
  }
  const dir = directionOf(spans.map((piece) => piece.text).join(""));
  return h(
    "p",
    { class: "verse", dir },
    lines.map((line) => h("span", { dir }, line)),
  );
}

/**
 * Parts the total from the words after it, which do not run the way that a sum does.
 * @param {Roll["parts"]} parts
 */
function withTotalApart(parts) {
  const at = parts.findIndex(([first]) => first === "=") + 1;
  const [first, ...others] = (at && parts[at]) || [];
  const [, total, rest] = (typeof first === "string" && /^([-−]?\d+)[.,،]?\s*(.*)$/.exec(first)) || [];
  return total ? parts.toSpliced(at, 1, [total], ...(rest ? [[rest, ...others]] : [])) : parts;
}

/**
 * Two right-to-left names would take the signs and numbers between them their way, so each part stands apart.
 * @param {string} text
 * @param {boolean} isInSum
 * @returns {(string | HTMLElement)[]}
 */
function termsIn(text, isInSum) {
  if (!isInSum || !hasRightToLeft(text)) return [text];
  return text.split(/(\s*[+−]\s*\d+\s*)/).map((part) => h("span", {}, part));
}

/**
 * @param {Roll} roll
 * @param {Paragraph["tone"]} tone
 * @param {string} dir
 */
function rolled({ name, parts: written }, tone, dir) {
  const parts = dir === "rtl" ? withTotalApart(written) : written;
  const hasPips = Boolean(app.game?.reply.screen.pips);
  const thrown = parts.findLastIndex((part) => part.some(Array.isArray));
  const equals = parts.findIndex(([first]) => first === "=");
  const working = parts.map((part, index) => {
    // A full stop after drawn dice would stand by itself.
    const pieces = part
      .filter((piece) => piece !== ".")
      .flatMap((piece) =>
        typeof piece === "string"
          ? termsIn(piece, index < equals)
          : h(
              "span",
              { class: "dice" },
              piece.map((die, place) => drawDie(die, hasPips, place)),
            ),
      );
    const isVerdict = index === parts.length - 1 && index > Math.max(thrown, equals + 1);
    const role = isVerdict ? "verdict" : index <= thrown ? "thrown" : index < equals ? "modifier" : "total";
    return h("span", { class: role }, pieces, " ");
  });
  // The sign stays on a line with what it equals.
  if (equals >= 0) working[equals + 1]?.prepend(...working.splice(equals, 1)[0].childNodes);
  if (dir === "rtl")
    working.unshift(h("span", { class: "sum", dir: "ltr" }, working.splice(0, Math.max(thrown, equals) + 1)));
  return h(
    "p",
    { class: "roll", "data-tone": tone, dir },
    span("name", name),
    h("span", { class: "working" }, working),
  );
}

/**
 * Its lines must not wrap, so the style sheet is told how long they are and fits the type to them.
 * @param {Paragraph} paragraph
 */
function drawing(paragraph) {
  const lines = plain(paragraph).split("\n");
  const style = `--letters: ${Math.max(1, ...lines.map((line) => line.length + (line.match(WIDE)?.length ?? 0)))}`;
  const dir = isRightToLeft() && /\p{L}/u.test(plain(paragraph)) ? directionOf(plain(paragraph)) : "ltr";
  return h("div", { class: "drawing" }, h("pre", { tabindex: 0, style, dir }, paragraph.spans.map(styled)));
}

/** @param {Paragraph} paragraph */
function picture(paragraph) {
  const src = pictureUrl(app.story, paragraph.image ?? "");
  const alt = plain(paragraph);
  return src ? h("figure", {}, h("img", { src, alt })) : h("p", { class: "missing-picture" }, alt);
}

/**
 * @param {Paragraph} paragraph
 * @param {"h2" | "h3"} heading
 */
function drawn(paragraph, heading) {
  const { kind, tone, label, meter, roll } = paragraph;
  const text = paragraph.spans.map(styled);
  const attributes = { class: kind, "data-tone": tone, dir: "auto" };
  if (roll) return rolled(roll, tone, isRightToLeft() ? directionOf(plain(paragraph)) : "ltr");
  switch (kind) {
    case "heading":
    case "section":
      return h(heading, attributes, text);
    case "ending":
      return h(heading, attributes, span("kicker", words.theEnd), text);
    case "verse":
      return verse(paragraph.spans);
    case "preformatted":
    case "verbatim":
      return drawing(paragraph);
    case "picture":
      return picture(paragraph);
    case "story":
      return h("p", { ...attributes, "data-figures": /\d/.test(plain(paragraph).slice(0, FIRST_LINE)) }, text);
    case "lesson":
      return h("p", attributes, h("b", {}, `${label}${words.fullStop} `), text);
    default:
      return h("p", attributes, meter && drawMeter(meter), meter ? h("span", {}, text) : text);
  }
}

/**
 * @param {Paragraph[]} paragraphs
 * @param {"h2" | "h3"} heading
 */
export function prose(paragraphs, heading = "h2") {
  /** @type {HTMLElement[]} */
  const blocks = [];
  /**
   * The block before, if it is of this family, or else a new one.
   * @param {"div" | "dl" | "ul"} tag
   * @param {string} family
   */
  const run = (tag, family) => {
    if (blocks.at(-1)?.className !== family) blocks.push(h(tag, { class: family }));
    return blocks[blocks.length - 1];
  };
  for (const paragraph of paragraphs) {
    const { kind, label, meter } = paragraph;
    const family = FAMILIES.get(kind);
    const text = paragraph.spans.map(styled);
    if (family) run("div", family).append(drawn(paragraph, heading));
    else if (kind === "continued") run("dl", "facts").append(h("dd", { dir: "auto" }, text));
    else if (kind !== "fact") blocks.push(drawn(paragraph, heading));
    else if (label)
      run("dl", "facts").append(h("dt", {}, meter && drawMeter(meter), label), h("dd", { dir: "auto" }, text));
    else run("ul", "notes").append(h("li", { dir: "auto" }, text));
  }
  return blocks;
}
