// The title screen. Its words are in the page from the start, and its buttons come once the engine has.

import { app, ask, main, showScreen } from "./app.js";
import { showCards } from "./cards.js";
import { config, storyWith } from "./config.js";
import { closeDialog } from "./dialogs.js";
import { button, fill, h, span } from "./dom.js";
import { editionOf, speak, words } from "./language.js";
import { showAbout, showMenu } from "./menu.js";
import { languageButtons } from "./switching.js";

const screen = /** @type {HTMLElement} */ (main.querySelector("#title"));
const header = h("div", { class: "row masthead" });
const colophon = h("div", { class: "row colophon" });

/** Before the engine has started, there are the cards and the choice of language. */
export function showTitleSoFar() {
  showCards();
  drawHeader();
}

/** With a choice of language, the header also takes what is otherwise in the corner. */
function drawHeader() {
  const focused = header.querySelector(":focus")?.getAttribute("data-language");
  const languages = languageButtons(undefined, drawHeader);
  const style = languages ? "link" : "link corner";
  const reading = button(words.reading, showMenu, { class: style, "data-action": "reading" });
  const about = button(words.about, showAbout, { class: "link", "data-action": "about" });
  fill(colophon, !languages && reading, about);
  if (languages) screen.prepend(fill(header, languages, colophon.isConnected && reading));
  /** @type {HTMLElement | null} */ (header.querySelector(`[data-language="${focused}"]`))?.focus();
}

/** @param {Views["title"]} view */
export function showTitle({ adventures }) {
  const isReturn = document.body.dataset.screen !== undefined;
  closeDialog();
  showScreen("title", config.stories[0].id);
  showCards((card, index) => fill(/** @type {Element} */ (card.querySelector(".actions")), actions(adventures[index])));
  screen.append(colophon);
  drawHeader();
  if (isReturn && !header.matches(":focus-within")) screen.querySelector("h1")?.focus({ preventScroll: true });
}

/**
 * What opens from a card is in that card's language.
 * @param {string} action
 * @param {string} adventure
 */
function openOver(action, adventure) {
  ask(action, { adventure }, (view) => {
    speak(editionOf(storyWith(adventure)));
    app.draw(view);
  });
}

/** @param {Shelved} shelved */
function actions({ id: adventure, latest, found, has_options }) {
  const link = (/** @type {string} */ label, /** @type {string} */ name, /** @type {() => void} */ onclick) =>
    button(label, onclick, { class: "link", "data-action": name });
  const isUnderWay = Boolean(latest && !latest.is_finished);
  const label = [span("label", isUnderWay ? words.continue : words.lastGame), span("detail", latest?.place)];
  const resume =
    latest &&
    button(label, () => ask("resume", { adventure, slot: latest.slot }), {
      class: isUnderWay && "primary",
      "data-action": "continue",
    });
  const begin = button(latest ? words.newGame : words.begin, () => ask("new", { adventure }), {
    class: !isUnderWay && "primary",
    "data-action": "new",
  });
  const links = [
    has_options && link(words.options, "options", () => ask("new", { adventure, ask: true })),
    link(words.savedGames, "saves", () => openOver("saves", adventure)),
    found && link(found, "found", () => openOver("found", adventure)),
  ];
  return [...(isUnderWay ? [resume, begin] : [begin, resume]), h("div", { class: "row" }, links)];
}
