// The menu: what is not needed on every turn, and how the page is read.

import { app, ask } from "./app.js";
import { embedded } from "./config.js";
import { giveCommand, openDialog } from "./dialogs.js";
import { button, h } from "./dom.js";
import { words } from "./language.js";
import { downloadButton } from "./saves.js";
import { changeSettings, SIZES, settings } from "./settings.js";
import { languageButtons } from "./switching.js";

export function showMenu() {
  const game = app.game;
  const item = (/** @type {string} */ label, /** @type {string} */ action, /** @type {() => void} */ onclick) =>
    button(label, onclick, { "data-action": action });
  const hasDice = game?.reply.screen.commands.some(({ id }) => id === "dice");
  const items = game && [
    item(game.iron ? words.savedGames : words.saveOrLoad, "saves", () => ask("saves", { adventure: app.story.id })),
    downloadButton(),
    item(words.readTranscript, "transcript", () => giveCommand("transcript")),
    hasDice && item(game.physical ? words.seededDice : words.ownDice, "dice", () => giveCommand("dice")),
    item(words.titleScreen, "title", () => ask("title")),
  ];
  openDialog(
    "menu",
    game ? words.menu : words.reading,
    game && languageButtons(app.story),
    items && h("div", { class: "list" }, items),
    game && h("h3", { class: "section" }, words.reading),
    textSize(),
    !document.documentElement.dataset.paper && themes(),
    checkbox(words.shortcuts, settings.shortcuts, (shortcuts) => changeSettings({ shortcuts })),
  );
}

export function showAbout() {
  openDialog("about", words.about, h("p", { class: "notices", lang: "en", dir: "ltr" }, embedded("notices")));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onchange
 */
function checkbox(label, checked, onchange) {
  const input = h("input", { type: "checkbox", checked, onchange: () => onchange(input.checked) });
  return h("label", { class: "setting tick" }, h("span", {}, label), input);
}

/**
 * @param {string} label
 * @param {HTMLElement[]} controls
 */
function setting(label, controls) {
  const name = h("span", { "aria-hidden": "true" }, label);
  return h("div", { class: "setting", role: "group", "aria-label": label }, name, h("div", { class: "row" }, controls));
}

function textSize() {
  const percentage = () => words.hundredPercent.replace("100", String(Math.round(100 * settings.size)));
  const shown = h("output", {}, percentage());
  const step = (/** @type {number} */ by) => () => {
    changeSettings({ size: SIZES[SIZES.indexOf(settings.size) + by] ?? settings.size });
    shown.value = percentage();
  };
  return setting(words.textSize, [
    button("−", step(-1), { "aria-label": words.smaller, "data-action": "smaller" }),
    shown,
    button("+", step(1), { "aria-label": words.larger, "data-action": "larger" }),
  ]);
}

function themes() {
  const choices = ["auto", "light", "dark"].map((theme) => {
    const onchange = () => changeSettings({ theme });
    const input = h("input", {
      type: "radio",
      name: "theme",
      value: theme,
      checked: settings.theme === theme,
      onchange,
    });
    return h("label", { class: "tick" }, input, words[theme]);
  });
  return setting(words.theme, choices);
}
