// Writing and erasing the player's own notes, at the top of the journal.

import { app, ask, flash } from "./app.js";
import { words } from "./config.js";
import { showPage } from "./dialogs.js";
import { button, field, h } from "./dom.js";

/** @param {object} message */
async function change(message) {
  let refusal = "";
  await ask("send", { message }, (view) => {
    if (view.view === "game") refusal = view.reply.error?.message ?? "";
  });
  if (refusal) return flash(refusal);
  await ask("send", { message: { command: "journal" } }, (view) => {
    if (view.view !== "game" || !view.reply.page) return app.draw(view);
    // The story beneath is not drawn again, since a note does not move it.
    if (app.game) app.game.reply.notes = view.reply.notes;
    showPage(view.reply.page, "journal");
  });
}

export function ownNotes() {
  const write = (/** @type {string} */ note) => change({ note });
  const input = field(write, { id: "note", "aria-label": words.yourNote, placeholder: words.yourNote });
  const erasers = (app.game?.reply.notes ?? []).map((note, index) =>
    button(note, () => change({ erase: index + 1 }), { "data-erase": index + 1, dir: "auto" }),
  );
  return [
    h(
      "div",
      { class: "row entry" },
      input,
      button(words.write, () => write(input.value), { "data-action": "note" }),
    ),
    erasers.length > 0 && h("details", {}, h("summary", {}, words.eraseNote), h("div", { class: "list" }, erasers)),
  ];
}
