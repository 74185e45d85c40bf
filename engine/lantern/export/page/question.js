// What the game is waiting for: a choice, dice, words, or nothing more.

import { ask } from "./app.js";
import { withPlainDigits } from "./digits.js";
import { button, field, h, span } from "./dom.js";
import { labelled, words } from "./language.js";
import { drawDie, gauge } from "./meters.js";
import { prose } from "./prose.js";

const MOST_FACES_OFFERED = 20;
const DOUBLE_CLICK_MS = 400;
/** The commands that are moves in the game. The rest are on the toolbar or in the menu. */
const NOT_MOVES = ["crew", "journal", "undo", "help", "dice", "transcript"];

let drawnAt = 0;

/**
 * The next prompt is drawn between the two halves of a double click, which must not answer it.
 * @param {object} message
 */
function sending(message) {
  return (/** @type {MouseEvent} */ event) => {
    if (event.detail < 2 || event.timeStamp - drawnAt > DOUBLE_CLICK_MS) ask("send", { message });
  };
}

/** @param {GameView} view */
export function drawQuestion(view) {
  const { prompt, screen, error } = view.reply;
  drawnAt = performance.now();
  const moves = screen.commands
    .filter(({ id }) => !NOT_MOVES.includes(id))
    .map(({ id, label, purpose }) => button(label, sending({ command: id }), { "data-command": id, title: purpose }));
  const row = (/** @type {HTMLElement[]} */ ...buttons) => h("div", { class: "row" }, buttons);
  const finish = button(words.finish, () => ask("title"), { "data-action": "finish" });
  switch (prompt.kind) {
    case "choice":
      return choices(screen.question ?? {}, moves, Boolean(screen.board));
    case "dice":
      return dice(screen.question ?? {}, prompt.count, prompt.sides);
    case "text":
      return text(prompt.label, prompt.default);
    case "stuck":
      return [h("h2", { id: "question", class: "stuck" }, error?.message), row(...moves, finish)];
    default:
      return [
        h("h2", { id: "question", class: "spoken" }, words.theEnd),
        h("div", { id: "recap" }, prose(screen.recap ?? [], "h3")),
        view.sequels && sequels(view.sequels),
        row(...moves, finish),
      ];
  }
}

/** @param {Question} question */
function heading({ title, detail, stakes }) {
  if (!title && !detail) return h("h2", { id: "question", class: "spoken" }, words.question);
  return h("h2", { id: "question", dir: "auto" }, span("title", title), span("detail", detail), span("stakes", stakes));
}

/**
 * @param {Question} question
 * @param {HTMLElement[]} moves
 * @param {boolean} isFight Its menus are long, so there the other moves come first.
 */
function choices(question, moves, isFight) {
  let number = 0;
  const items = (question.entries ?? []).map((entry) =>
    h("li", { hidden: entry.minor }, option(entry, entry.minor ? 0 : ++number, entry.id === question.advice)),
  );
  const list = h("ol", { class: "options" }, items);
  const others = moves.length > 0 && h("div", { class: "row" }, moves);
  return isFight
    ? [h("div", { class: "turn-heading" }, heading(question), others), list]
    : [heading(question), list, others];
}

/**
 * `data-option` always sends that one answer. Where more would follow from it, the large button takes it all.
 * @param {Entry} entry
 * @param {number} number
 * @param {boolean} isAdvised
 */
function option(entry, number, isAdvised) {
  const isOpen = entry.why === undefined;
  // Under a story choice the detail is the odds that could be bought, so it goes on the button that offers them.
  const boost = entry.slowly && entry.leads_to && entry.detail;
  const outcomes = (entry.outcomes ?? []).map(({ label, percentage }) =>
    h("span", { class: "outcome" }, `${label} `, h("b", {}, percentage), " "),
  );
  const notes = isOpen
    ? [span("stakes", entry.stakes), !boost && span("detail", entry.detail), span("risk", entry.risk), ...outcomes]
    : [span("detail", entry.detail), span("why", entry.why)];
  const odds = [
    span("leads-to", entry.leads_to ?? entry.odds_of),
    span("percentage", entry.percentage),
    entry.share !== undefined && gauge(entry.share),
    span("tie", entry.tie),
  ];
  const content = [
    h("span", { class: "number", "aria-hidden": "true" }, number ? String(number) : ""),
    h(
      "span",
      { class: "label", dir: "auto" },
      `${entry.label} `,
      span("price", entry.price),
      isAdvised && span("advised", words.suggested),
    ),
    isOpen && odds.some(Boolean) && h("span", { class: "odds" }, odds),
    notes.some(Boolean) && h("span", { class: "option-notes" }, notes),
  ];
  const whole = { class: "option", "data-number": number || undefined, disabled: !isOpen };
  const choose = sending({ choose: entry.id });
  if (!entry.slowly) return [button(content, choose, { ...whole, "data-option": entry.id })];
  const slowly = boost ? `${entry.slowly} (${boost})` : entry.slowly;
  return [
    button(content, sending({ take: entry.id }), { ...whole, "data-take": entry.id }),
    button(slowly, choose, { class: "slowly", "data-option": entry.id, "aria-label": labelled(slowly, entry.label) }),
  ];
}

/**
 * @param {string} label
 * @param {string | undefined} placeholder
 */
function text(label, placeholder) {
  const send = (/** @type {string} */ typed) => ask("send", { message: { text: typed } });
  const input = field(send, { "aria-labelledby": "question", placeholder, autocapitalize: "words" });
  const done = button(words.answer, () => send(input.value), { class: "primary", "data-action": "answer" });
  return [heading({ title: label }), h("div", { class: "row entry" }, input, done), complaint()];
}

/**
 * The faces can be typed, or tapped one by one.
 * @param {Question} question
 * @param {number} count
 * @param {number} sides
 */
function dice(question, count, sides) {
  const send = (/** @type {string} */ typed) =>
    ask("throw", { typed: withPlainDigits(typed.normalize("NFKC")).replace(/[、،]/g, " ") });
  const hasFaces = sides <= MOST_FACES_OFFERED;
  // A phone's number pad has no space, which only several large dice need.
  const inputmode = count === 1 || sides < 10 ? "numeric" : "text";
  const input = field(send, {
    id: "faces",
    dir: "ltr",
    "aria-describedby": "question",
    inputmode,
    "data-optional": hasFaces,
  });
  const add = (/** @type {number} */ face) => {
    const isFull = input.value.trim().split(/\s+/).length >= count;
    input.value = isFull ? String(face) : `${input.value} ${face}`.trim();
  };
  const faces = Array.from({ length: hasFaces ? sides : 0 }, (_, index) => index + 1).map((face) =>
    button(drawDie({ face, counts: true }, sides === 6), () => add(face), { "data-face": face, "aria-label": face }),
  );
  const erase = () => {
    input.value = input.value.replace(/\s*\S+\s*$/, "");
  };
  const done = button(words.done, () => send(input.value), { class: "primary", "data-action": "answer" });
  return [
    heading(question),
    hasFaces && h("div", { class: "faces" }, faces),
    h("label", { for: "faces", class: "hint" }, words.faces),
    h("div", { class: "row entry" }, input, hasFaces && button(words.erase, erase), done),
    complaint(),
  ];
}

/** @param {NonNullable<GameView["sequels"]>} open */
function sequels(open) {
  const onward = open.map(({ adventure, crew, label }) =>
    button(label, () => ask("new", { adventure, crew }), { class: "primary", "data-sequel": adventure }),
  );
  const download = button(words.downloadCrew, () => ask("file", { kind: "crew" }), { "data-action": "download-crew" });
  return h("div", { class: "sequels" }, onward, h("p", {}, words.crewKept), h("div", { class: "row" }, download));
}

function complaint() {
  return h("p", { class: "flash", role: "status" });
}
