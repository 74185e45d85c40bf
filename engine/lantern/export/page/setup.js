// Before a new game: who comes along, and how it is played.

import { app, ask, main, showScreen } from "./app.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { button, fill, h, span } from "./dom.js";
import { catchBack } from "./history.js";
import { labelled, words } from "./language.js";
import { prose } from "./prose.js";
import { fileButton } from "./saves.js";
import { languageButtons } from "./switching.js";

const screen = h("div", { id: "setup", hidden: true });
main.append(screen);

/** @param {SetupView} view */
export function showSetup(view) {
  const focused = screen.hidden ? "" : (document.activeElement?.getAttribute("data-control") ?? "");
  closeDialog();
  showScreen("setup", view.adventure);
  catchBack();
  const title = h("h1", { tabindex: -1 }, view.title);
  const go = button(view.go.label, () => ask("begin"), {
    class: "primary",
    "data-action": "begin",
    disabled: "why" in view.go,
  });
  const back = button(words.back, () => ask("title"), { "data-action": "title" });
  const members = [...view.members.map(member), view.newcomers && newcomers(view.newcomers)];
  fill(
    screen,
    languageButtons(app.story),
    title,
    view.kept.length > 0 && keptCrews(view),
    members.some(Boolean) && h("ul", { class: "cards" }, members),
    view.takes_crews && fileButton(hasCrew(view) ? words.crewFile : words.earlierFile, view.adventure, "link"),
    h("h2", {}, words.howToPlay),
    h("ul", { class: "cards" }, view.switches.map(toggle)),
    h("div", { class: "row go" }, back, go, span("why", view.go.why)),
  );
  const again = Array.from(screen.querySelectorAll("[data-control]")).find(
    (it) => it.getAttribute("data-control") === focused,
  );
  (again instanceof HTMLElement ? again : title).focus({ preventScroll: true });
}

/**
 * @param {Entry} entry
 * @param {string | undefined} detail
 */
function tick({ id, label, checked }, detail, type = "checkbox", send = () => ask("toggle", { entry: id })) {
  const onclick = (/** @type {Event} */ event) => {
    // It shows what the engine holds, and nothing else.
    event.preventDefault();
    send();
  };
  const input = h("input", { type, name: type, checked, onclick, "data-control": id || type });
  return h("label", { class: "tick" }, input, h("span", {}, span("name", label), span("detail", detail)));
}

/** @param {Entry} entry */
function member(entry) {
  const open = () => openDialog("crew", words.sheet, prose(entry.about ?? [], "h3"));
  const sheet = button(words.sheet, open, {
    class: "link",
    "aria-label": labelled(words.sheet, entry.label),
    "data-action": "sheet",
  });
  return h("li", {}, tick(entry, entry.detail), sheet);
}

/** @param {Entry} entry */
function toggle(entry) {
  return h("li", {}, tick(entry, entry.about?.[0].spans[0].text));
}

/** @param {NonNullable<SetupView["newcomers"]>} own */
function newcomers({ label, count, most }) {
  const step = (/** @type {string} */ sign, /** @type {string} */ name, /** @type {number} */ to) =>
    button(sign, () => ask("newcomers", { count: to }), {
      "aria-label": labelled(label, `${words[name]} (${count})`),
      "aria-disabled": String(to < 0 || to > most),
      "data-control": `step ${name}`,
    });
  return h(
    "li",
    { class: "own", "data-chosen": count > 0 },
    h("span", {}, span("name", label), span("detail", words.newcomers)),
    h("div", { class: "row" }, step("−", "fewer", count - 1), h("b", {}, String(count)), step("+", "more", count + 1)),
  );
}

/** @param {SetupView} view */
function hasCrew(view) {
  return view.members.length > 0 || Boolean(view.newcomers);
}

/** @param {SetupView} view */
function keptCrews(view) {
  const [question, none] = hasCrew(view) ? [words.whichCrew, words.freshCrew] : [words.earlierGame, words.afresh];
  const afresh = { id: "", label: none, checked: !view.kept.some(({ checked }) => checked) };
  const cards = /** @type {Entry[]} */ ([afresh, ...view.kept]).map((entry) =>
    h(
      "li",
      { role: "none" },
      tick(entry, entry.detail, "radio", () => ask("carry", { crew: entry.id })),
    ),
  );
  return h(
    "div",
    { class: "kept", role: "radiogroup", "aria-labelledby": "kept" },
    h("h2", { id: "kept" }, question),
    h("ul", { class: "cards", role: "none" }, cards),
  );
}
