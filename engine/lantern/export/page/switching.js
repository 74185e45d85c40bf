// Choosing a language, on whichever screen is up.

import { app, ask, whenFree } from "./app.js";
import { showCards } from "./cards.js";
import { button, h, icon } from "./dom.js";
import { keepLanguage, languageAskedFor, languageLeft } from "./history.js";
import { closest, offered, voice, words } from "./language.js";
import { changeSettings, settings } from "./settings.js";

/** @type {Record<string, string>} What to ask the engine for, to draw each screen again. */
const REQUESTS = { title: "title", setup: "reword_setup", game: "reword_game" };

/** @param {string} language */
function want(language) {
  voice.wanted = language;
  keepLanguage(language);
  changeSettings({ language });
}

/** A link to a language that the page lacks is ignored. */
function linked() {
  return closest(offered(), languageAskedFor() ?? "")?.language;
}

export function loadLanguage() {
  const language = linked();
  if (language) want(language);
  else if (offered().length) voice.wanted = String(languageLeft() ?? settings.language);
}

export function followLink() {
  const language = linked();
  if (language) switchTo(language);
}

/**
 * The title cards need no engine, so they change at once, even while it is starting.
 * @param {string} language
 */
function switchTo(language) {
  if ((document.body.dataset.screen ?? "title") === "title") {
    want(language);
    showCards();
  }
  whenFree(() => {
    want(language);
    const typed = /** @type {HTMLInputElement | null} */ (document.querySelector("#prompt input"))?.value;
    ask(REQUESTS[document.body.dataset.screen ?? "title"], {}, (view) => {
      app.draw(view);
      const input = document.querySelector("#prompt input");
      if (typed && input instanceof HTMLInputElement) input.value = typed;
    });
  });
}

/**
 * All are in sight, each by its own name, for someone who cannot read the page as it is. Null if there is no choice.
 * @param {Story} [story] Without one, for the whole page.
 * @param {() => void} [after]
 */
export function languageButtons(story, after) {
  const buttons = offered(story).map(({ language, direction, name }) => {
    const isCurrent = language === voice.edition.language;
    const choose = () => {
      if (isCurrent && story) return;
      switchTo(language);
      after?.();
    };
    return button(name, choose, {
      lang: language,
      dir: direction,
      "aria-pressed": String(isCurrent),
      "data-action": "language",
      "data-language": language,
      "data-control": `language ${language}`,
    });
  });
  const attributes = { class: "row languages", role: "group", "aria-label": words.language };
  return buttons.length ? h("div", attributes, icon("language"), buttons) : null;
}
