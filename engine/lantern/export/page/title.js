// The title screen. Its words are in the page from the start, and its buttons come once the engine has.

import { ask, main, showScreen } from "./app.js";
import { config, words } from "./config.js";
import { closeDialog } from "./dialogs.js";
import { button, fill, h, span } from "./dom.js";
import { showAbout, showMenu } from "./menu.js";

const screen = /** @type {HTMLElement} */ (main.querySelector("#title"));
const cards = screen.querySelectorAll("article");
const colophon = h(
  "div",
  { class: "row colophon" },
  button(words.reading, showMenu, { class: "link corner", "data-action": "reading" }),
  button(words.about, showAbout, { class: "link", "data-action": "about" }),
);

/** @param {Views["title"]} view */
export function showTitle({ adventures }) {
  const isReturn = document.body.dataset.screen !== undefined;
  closeDialog();
  showScreen("title", config.stories[0].id);
  for (const [index, shelved] of adventures.entries()) {
    fill(/** @type {Element} */ (cards[index].querySelector(".actions")), actions(shelved));
  }
  screen.append(colophon);
  if (isReturn) screen.querySelector("h1")?.focus({ preventScroll: true });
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
    link(words.savedGames, "saves", () => ask("saves", { adventure })),
    found && link(found, "found", () => ask("found", { adventure })),
  ];
  return [...(isUnderWay ? [resume, begin] : [begin, resume]), h("div", { class: "row" }, links)];
}
