// What every screen shares: asking the engine, and saying on `main` what the page is waiting for.

import { config, storyWith } from "./config.js";
import { fill, h } from "./dom.js";
import { request, start } from "./engine.js";
import { remember } from "./history.js";
import { editionOf, markLanguage, speak, titleEdition, words } from "./language.js";
import { suitThePaper } from "./settings.js";

export const main = /** @type {HTMLElement} */ (document.querySelector("main"));
export const dialog = h("dialog", { "aria-labelledby": "dialog-title" });
export const toast = h("p", { id: "toast", role: "status" });

/** A frame may have its scrolling turned off, as itch.io's has by default, so there the body scrolls instead. */
export const scroller = self === top ? document.documentElement : document.body;

const TOAST_MS = 7000;
const BUSY_MS = 50;

export const app = {
  /** The adventure whose screen is up. */
  story: config.stories[0],
  /** @type {GameView | null} The game on the screen. */
  game: null,
  /** @type {(view: View) => void} */
  draw: () => {},
};

let waitingFor = "loading";
let isBusy = true;
let toastTimer = 0;

export function canAct() {
  return !isBusy;
}

/** @param {() => void} act Waits until the engine has started, and has answered what it was last asked. */
export function whenFree(act) {
  if (isBusy) setTimeout(whenFree, BUSY_MS, act);
  else act();
}

/** Has the page speak the language of the screen that is up. */
export function suitTheLanguage() {
  const edition = editionOf(app.story);
  speak((document.body.dataset.screen ?? "title") === "title" ? titleEdition() : edition);
  markLanguage(document.documentElement);
  if (document.title !== edition.title) document.title = edition.title;
}

export function showState() {
  const isCovered = isBusy || dialog.open;
  const prompt = app.game?.reply.prompt;
  main.dataset.prompt = isBusy && waitingFor !== "loading" ? "busy" : dialog.open ? "menu" : waitingFor;
  if (prompt?.kind === "end" && !isCovered) main.dataset.ending = prompt.ending;
  else delete main.dataset.ending;
}

/**
 * Shows one of `main`'s screens, in that adventure's style. A reload comes back to a game.
 * @param {string} name
 * @param {string} adventure
 * @param {GameView | null} game
 */
export function showScreen(name, adventure, game = null) {
  if (!game) main.querySelector("#prompt")?.replaceChildren();
  app.game = game;
  waitingFor = game ? game.reply.prompt.kind : name;
  // Setting any of these restyles the whole story, even when it is no change.
  if (document.body.dataset.screen !== name) {
    document.body.dataset.screen = name;
    for (const screen of main.children) screen.toggleAttribute("hidden", screen.id !== name);
    scroller.scrollTo(0, 0);
  }
  if (app.story !== storyWith(adventure)) {
    app.story = storyWith(adventure);
    for (const style of document.querySelectorAll("style")) {
      style.media = [undefined, app.story.id].includes(style.dataset.adventure) ? "" : "not all";
    }
    suitThePaper();
  }
  suitTheLanguage();
  remember(game?.place ?? null);
}

/**
 * A few words on what the player just did. A dialog and a field to type in each have a line of their own for it.
 * @param {string} text
 */
export function flash(text) {
  clearTimeout(toastTimer);
  toast.textContent = "";
  const line = (dialog.open ? dialog : main).querySelector(".flash") ?? toast;
  fill(line, text);
  toastTimer = window.setTimeout(() => fill(toast), TOAST_MS + 40 * text.length);
}

/**
 * Draws the engine's answer. It does nothing while another is awaited.
 * @param {string} action
 * @param {object} given
 * @param {(view: View) => void} draw
 */
export async function ask(action, given = {}, draw = app.draw) {
  if (isBusy) return;
  isBusy = true;
  showState();
  toast.textContent = "";
  try {
    draw(await request(action, given));
  } catch (error) {
    console.error(error);
    if (await open(app.game?.place ?? null)) flash(action === "open_file" ? words.badFile : words.recovered);
    return;
  }
  isBusy = false;
  showState();
}

/**
 * Starts the engine, and goes to that game, to a new one with that seed, or to the title screen.
 * @param {Place | null} place
 * @param {string} [seed]
 * @returns {Promise<boolean>} Whether it could.
 */
export async function open(place, seed) {
  const [action, given] = seed ? ["seeded", { seed }] : place ? ["come_back", place] : ["title", {}];
  try {
    await start();
    const view = await request(action, given);
    if (view.view === "refusal") app.draw(await request("title", {}));
    app.draw(view);
  } catch (error) {
    if (action !== "title") return open(null);
    giveUp(words.cannotStart, error);
    return false;
  }
  isBusy = false;
  showState();
  return true;
}

/**
 * @param {string} why
 * @param {unknown} [error]
 */
export function giveUp(why, error) {
  dialog.close();
  showScreen("title", config.stories[0].id);
  const [first, ...others] = main.querySelectorAll("#title .actions");
  for (const actions of others) fill(actions);
  fill(first, h("p", { class: "failure", role: "alert" }, why, Boolean(error) && h("small", {}, String(error))));
  main.dataset.prompt = "failed";
}
