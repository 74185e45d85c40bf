// Puts the page together, and starts it.

import { app, ask, dialog, flash, giveUp, open, scroller, toast, whenFree } from "./app.js";
import { closeDialog, showPage } from "./dialogs.js";
import { hasWebAssembly, store } from "./engine.js";
import { showGame, toolbar } from "./game.js";
import { onBack, placeLeft, seedAskedFor } from "./history.js";
import { onKey } from "./keys.js";
import { words } from "./language.js";
import { download, showSaves, showWarning, warning } from "./saves.js";
import { loadSettings } from "./settings.js";
import { showSetup } from "./setup.js";
import { followLink, loadLanguage } from "./switching.js";
import { showTitle, showTitleSoFar } from "./title.js";

/** @type {{ [Name in keyof Views]: (view: Views[Name]) => void }} */
const DRAWERS = {
  title: showTitle,
  setup: showSetup,
  game: showGame,
  saves: showSaves,
  page: showPage,
  file: download,
  news: ({ message }) => flash(message),
  refusal: ({ message }) => flash(message),
};

function followHash() {
  const seed = seedAskedFor();
  followLink();
  if (seed) whenFree(() => ask("seeded", { seed }));
}

app.draw = (view) => {
  /** @type {(view: View) => void} */ (DRAWERS[view.view])(view);
  showWarning();
};

loadSettings();
loadLanguage();
showTitleSoFar();
scroller.dataset.scroller = "";
document.documentElement.toggleAttribute("data-framed", scroller === document.body);
document.body.prepend(warning);
document.body.append(toolbar, toast, dialog);
history.scrollRestoration = "manual";
addEventListener("keydown", onKey);
addEventListener("beforeunload", (event) => store.isBehind && event.preventDefault());
addEventListener("hashchange", followHash);
onBack(() => {
  if (dialog.open) closeDialog();
  else if (document.body.dataset.screen === "setup") ask("title");
  else return false;
  return true;
});
// The engine's parts come after this script.
addEventListener("DOMContentLoaded", () => {
  if (hasWebAssembly()) open(placeLeft(), seedAskedFor());
  else giveUp(words.needsWasm);
});
