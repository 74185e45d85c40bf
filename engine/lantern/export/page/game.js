// The screen of a game: the story as it grows, how things stand, and the question.

import { app, flash, main, scroller, showScreen } from "./app.js";
import { drawBoard } from "./board.js";
import { closeDialog, giveCommand } from "./dialogs.js";
import { button, fill, h, icon } from "./dom.js";
import { voice, words } from "./language.js";
import { showMenu } from "./menu.js";
import { prose } from "./prose.js";
import { drawQuestion } from "./question.js";
import { drawStatus } from "./status.js";

const TOOLS = ["undo", "crew", "journal", "help"];
/** Further back, the transcript has it. */
const MOST_TURNS_KEPT = 120;
const MOST_ROLLS_STAGGERED = 6;

const title = h("h1");
const earlier = h("div", { id: "earlier" });
// Only what is added here is read aloud, so a story that is come back to goes in `earlier`.
const log = h("div", { id: "log", role: "log" });
const status = h("section", { id: "status" });
const fight = h("div", { id: "fight" });
const question = h("section", { id: "prompt", tabindex: -1, "aria-labelledby": "question" });
const toChoices = button("", () => goToChoices(), { id: "to-choices", hidden: true });
const end = h("div", { id: "foot" });
main.append(
  h(
    "div",
    { id: "game", hidden: true },
    h("div", { id: "story" }, title, earlier, log),
    status,
    fight,
    h("div", { id: "play" }, question, end),
    toChoices,
  ),
);

// A round of a fight can push its choices out of sight, and is not a passage that one reads down to them.
new IntersectionObserver(
  (changes) => {
    toChoices.hidden = changes[changes.length - 1].isIntersecting;
  },
  { root: scroller === document.body ? scroller : null, rootMargin: "100000px 0px -130px" },
).observe(question);

function goToChoices() {
  question.focus({ preventScroll: true });
  scrollToNews(null, true);
}

export const toolbar = h("nav", { id: "toolbar" });

function drawLabels() {
  fill(title, voice.edition.title);
  fill(toChoices, `${words.toChoices} ↓`);
  log.setAttribute("aria-label", words.story);
  status.setAttribute("aria-label", words.standing);
  toolbar.setAttribute("aria-label", words.tools);
}

/** @param {Paragraph[]} paragraphs */
function turn(paragraphs) {
  return h("div", { class: "turn" }, prose(paragraphs));
}

/** @param {GameView} view */
export function showGame(view) {
  const { reply, story } = view;
  if (reply.error && reply.error.code !== "stuck") {
    flash(reply.error.message);
    question.querySelector(".flash")?.scrollIntoView({ block: "nearest" });
    return;
  }
  closeDialog();
  const wasByKey = document.activeElement?.matches("input, :focus-visible") ?? false;
  showScreen("game", view.place.adventure, view);
  if (story) {
    drawLabels();
    fill(earlier, story.earlier.map(turn));
    fill(log);
  }
  const told = add(story?.latest ?? view.told ?? reply.screen.paragraphs);
  fill(status, drawStatus(reply.screen.status));
  // An ending's recap says the same.
  status.hidden = !status.firstChild || reply.prompt.kind === "end";
  fill(fight, reply.screen.board && drawBoard(reply.screen.board));
  fill(question, drawQuestion(view));
  drawToolbar(reply.screen.commands);
  // A field that the faces can fill is left alone on a phone, whose keyboard would cover them.
  const input = question.querySelector(wasByKey ? "input" : "input:not([data-optional])");
  (input instanceof HTMLElement ? input : question).focus({ preventScroll: true });
  const reveal = () => scrollToNews(told, !story);
  reveal();
  for (const picture of told?.querySelectorAll("img") ?? []) picture.addEventListener("load", reveal);
}

/** @param {Paragraph[]} paragraphs */
function add(paragraphs) {
  log.lastElementChild?.classList.remove("fresh");
  if (!paragraphs.length) return null;
  const told = turn(paragraphs);
  told.classList.add("fresh");
  for (const [index, roll] of Array.from(told.querySelectorAll(".roll")).entries()) {
    roll.setAttribute("style", `--order: ${Math.min(index, MOST_ROLLS_STAGGERED)}`);
  }
  log.append(told);
  if (earlier.childElementCount + log.childElementCount > MOST_TURNS_KEPT) {
    (earlier.firstElementChild ?? log.firstElementChild)?.remove();
  }
  return told;
}

/**
 * As far as the last choice, unless that would take the start of the new text off the screen.
 * @param {HTMLElement | null} told
 * @param {boolean} isSmooth
 */
function scrollToNews(told, isSmooth) {
  const padding = getComputedStyle(scroller);
  const isFirst = told && !earlier.firstChild && told === log.firstChild;
  const start = (told ?? question).getBoundingClientRect().top - Number.parseFloat(padding.scrollPaddingTop);
  const foot = end.getBoundingClientRect().bottom - innerHeight;
  const isStill = !isSmooth || matchMedia("(prefers-reduced-motion: reduce)").matches;
  scroller.scrollTo({
    top: isFirst ? 0 : scroller.scrollTop + Math.min(start, foot),
    behavior: isStill ? "instant" : "smooth",
  });
}

/** @param {Command[]} commands */
function drawToolbar(commands) {
  const tools = TOOLS.flatMap((id) => commands.filter((command) => command.id === id));
  const layout = JSON.stringify([app.story.id, voice.edition.language, tools]);
  if (toolbar.dataset.layout === layout) return;
  toolbar.dataset.layout = layout;
  const buttons = tools.map(({ id, label, purpose }) =>
    button([icon(id), h("span", {}, label)], () => giveCommand(id), { "data-command": id, title: purpose }),
  );
  const menu = button([icon("menu"), h("span", {}, words.menu)], showMenu, { "data-action": "menu" });
  fill(toolbar, h("span", { class: "running", "aria-hidden": "true" }, voice.edition.title), buttons, menu);
}
