// How the player likes to read. It holds for every story in this browser.

const KEY = "lantern-settings";

export const SIZES = [0.85, 1, 1.15, 1.3, 1.5, 1.75, 2];
export const settings = { size: 1, theme: "auto", shortcuts: true };

function applySettings() {
  const root = document.documentElement;
  root.style.setProperty("--scale", String(settings.size));
  root.dataset.theme = settings.theme;
  root.toggleAttribute("data-shortcuts", settings.shortcuts);
}

export function loadSettings() {
  try {
    Object.assign(settings, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    // Storage is refused, which the player is told when it matters.
  }
  if (!SIZES.includes(settings.size)) settings.size = 1;
  applySettings();
}

/** @param {Partial<typeof settings>} changed */
export function changeSettings(changed) {
  Object.assign(settings, changed);
  applySettings();
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // They hold until the page is closed.
  }
}
