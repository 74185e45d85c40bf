// What opens over the story, and leaves the reader's place as it was.

import { app, ask, dialog, showState, suitTheLanguage } from "./app.js";
import { button, fill, h, icon } from "./dom.js";
import { catchBack } from "./history.js";
import { markLanguage, words } from "./language.js";
import { ownNotes } from "./notes.js";
import { prose } from "./prose.js";
import { settings } from "./settings.js";

dialog.addEventListener("close", () => dialog.open || afterClosing());
// For Escape the browser closes it at once but says so later, which would leave the page's state behind.
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  closeDialog();
});
dialog.addEventListener("mousedown", (event) => event.target === dialog && closeDialog());

export function closeDialog() {
  dialog.close();
  afterClosing();
}

function afterClosing() {
  suitTheLanguage();
  showState();
}

/**
 * @param {string} name For stylesheets.
 * @param {string} title
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} content
 */
export function openDialog(name, title, ...content) {
  const close = button(icon("close"), closeDialog, { "aria-label": words.close, "data-action": "close" });
  const body = h("div", { class: "body", tabindex: 0, role: "group", "aria-labelledby": "dialog-title" }, ...content);
  dialog.dataset.dialog = name;
  markLanguage(dialog);
  const header = h("header", {}, h("h2", { id: "dialog-title" }, title), close);
  fill(dialog, header, h("p", { class: "flash", role: "status" }), body);
  if (!dialog.open) dialog.showModal();
  catchBack();
  body.focus({ preventScroll: true });
  showState();
}

/**
 * @param {Page} page
 * @param {string} command The one that asked for it, if any.
 */
export function showPage({ title, paragraphs }, command = "page") {
  const download = () => ask("file", { kind: "transcript" });
  const before = {
    help: howToPlay,
    journal: () => ownNotes(() => giveCommand("journal")),
    transcript: () => [
      h("div", { class: "row" }, button(words.downloadTranscript, download, { "data-action": "download-transcript" })),
    ],
  }[command];
  openDialog(command, title, before?.(), prose(paragraphs, "h3"));
}

/**
 * Sends a command, which may answer with a page.
 * @param {string} command
 */
export function giveCommand(command) {
  return ask("send", { message: { command } }, (view) => {
    if (view.view === "game" && view.reply.page) showPage(view.reply.page, command);
    else app.draw(view);
  });
}

function howToPlay() {
  const screen = app.game?.reply.screen;
  const gauges = new Map(screen?.status.members.flatMap((member) => member.gauges.map((it) => [it.symbol, it.name])));
  const symbols = [...gauges].flatMap(([symbol, name]) => [h("dt", {}, symbol), h("dd", {}, name)]);
  const keyed = (screen?.commands ?? []).filter(({ key }) => key);
  const keys = [["↑ ↓", words.helpArrows], ...keyed.map(({ key, purpose }) => [key, purpose]), ["m", words.menu]];
  const rows = keys.flatMap(([key, purpose]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, purpose)]);
  return [
    h("h3", { class: "section" }, words.playing),
    h("p", { dir: "auto" }, words.helpChoosing, " ", words.helpSaving),
    symbols.length > 0 && h("dl", { class: "facts keys" }, symbols),
    screen?.board && h("p", { dir: "auto" }, words.helpBoard),
    settings.shortcuts && h("details", {}, h("summary", {}, words.keys), h("dl", { class: "facts keys" }, rows)),
  ];
}
