// Saved games, files that come and go, and the warning that nothing is being saved.

import { app, ask, dialog, flash, scroller } from "./app.js";
import { config } from "./config.js";
import { openDialog } from "./dialogs.js";
import { button, field, fill, h, span } from "./dom.js";
import { store } from "./engine.js";
import { labelled, words } from "./language.js";

const DOWNLOAD_MS = 60_000;

export const warning = h("div", { id: "warning", role: "alert" });
let warnedOf = "";

/** @param {Views["file"]} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function downloadButton() {
  return button(words.downloadGame, () => ask("file", { kind: "save" }), { "data-action": "download-save" });
}

/**
 * @param {string} label
 * @param {string} adventure The one that a crew should set out on, if it can.
 * @param {string} [style]
 */
export function fileButton(label, adventure, style) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const text = file.size > config.largestFile ? "" : await base64Of(file);
      ask("open_file", { name: file.name.toWellFormed(), size: file.size, base64: text, adventure });
    } catch {
      flash(words.unreadableFile);
    }
    input.value = "";
  });
  return [button(label, () => input.click(), { class: style, "data-action": "open-file" }), input];
}

/**
 * The engine reads the bytes, as it does in the terminal.
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/** @param {Views["saves"]} view */
export function showSaves({ adventure, saves }) {
  const list = (/** @type {boolean} */ isEarlier) =>
    h(
      "ul",
      { class: "saves" },
      saves.filter((it) => it.is_earlier === isEarlier).map((it) => savedGame(adventure, it)),
    );
  const open = Boolean(dialog.open && dialog.querySelector("details[open]"));
  const earlier =
    saves.some((it) => it.is_earlier) && h("details", { open }, h("summary", {}, words.earlierGames), list(true));
  openDialog(
    "saves",
    words.savedGames,
    app.game && !app.game.iron && saveAs(adventure),
    saves.length ? list(false) : h("p", {}, words.noSaves),
    earlier,
    h("div", { class: "row" }, fileButton(words.openFile, adventure)),
  );
}

/** @param {string} adventure */
function saveAs(adventure) {
  const extra = h("div", { class: "row" });
  const save = async (/** @type {string} */ name, replace = false) => {
    let news = "";
    await ask("save_as", { name: name.toWellFormed(), replace }, (view) => {
      const isTaken = view.view === "refusal" && view.code === "slot-taken";
      const again = button(words.replace, () => save(name, true), { "data-action": "replace" });
      fill(extra, isTaken && again);
      if (isTaken) again.focus();
      if (view.view === "news") news = view.message;
      else app.draw(view);
    });
    if (!news) return;
    await ask("saves", { adventure });
    flash(store.fault ? words.notSaved + words.fullStop : news);
  };
  const input = field(save, { id: "save-name" });
  const done = button(words.save, () => save(input.value), { class: "primary", "data-action": "save" });
  const label = h("label", { for: "save-name" }, words.saveAs);
  return h("div", { class: "save-as" }, label, h("div", { class: "row entry" }, input, done), extra);
}

/**
 * @param {string} adventure
 * @param {SavedGame} saved
 */
function savedGame(adventure, { slot, name, place, detail, fault, playing }) {
  const named = (/** @type {string} */ label, /** @type {string} */ action, /** @type {() => void} */ onclick) =>
    button(label, onclick, { "aria-label": labelled(label, name || place), "data-action": action });
  const row = h("div", { class: "row" });
  const offer = () =>
    fill(
      row,
      playing
        ? span("in-play", words.inPlay)
        : !fault && named(words.load, "load", () => ask("resume", { adventure, slot })),
      !fault && named(words.download, "download", () => ask("saved_file", { adventure, slot })),
      !playing && named(words.delete, "delete", confirm),
    );
  const confirm = () => {
    const keep = button(words.cancel, () => offer().querySelector("button")?.focus());
    const really = named(words.delete, "really-delete", () => ask("delete", { adventure, slot }));
    fill(row, h("p", { role: "alert" }, words.reallyDelete), keep, really);
    keep.focus();
  };
  const about = fault ? span("why", fault) : [span("detail", name && place), span("detail", detail)];
  return h("li", { "data-slot": slot }, span("name", name || place), about, offer());
}

/** Says at once that the browser is not storing the game, and again when it is. */
export function showWarning() {
  const state = store.fault && `${store.fault} ${Boolean(app.game)} ${document.documentElement.lang}`;
  if (state === warnedOf) return;
  warnedOf = state;
  const why = h("p", {}, store.fault === "full" ? words.storageFull : words.storageRefused);
  const details = h("details", { open: true }, h("summary", {}, words.notSaved), why, app.game && downloadButton());
  // New text is scrolled clear of it.
  details.addEventListener("toggle", () => scroller.setAttribute("data-warning", details.open ? "open" : "shut"));
  fill(warning, state && details);
  scroller.toggleAttribute("data-warning", Boolean(state));
  if (!state) flash(words.savedAgain);
}
