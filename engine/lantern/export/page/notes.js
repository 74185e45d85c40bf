// Writing and erasing the player's own notes, at the top of the journal.

import { app, ask, flash } from "./app.js";
import { button, field, h } from "./dom.js";
import { words } from "./language.js";

/** @param {() => void} reopen Shows the journal again. */
export function ownNotes(reopen) {
  const change = async (/** @type {object} */ message) => {
    let refusal;
    await ask("send", { message }, (view) => {
      if (view.view !== "game" || !app.game) return app.draw(view);
      // The story beneath is not drawn again, since a note does not move it.
      app.game.reply.notes = view.reply.notes;
      refusal = view.reply.error?.message;
    });
    if (refusal) flash(refusal);
    else reopen();
  };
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
