// How the player likes to read. It holds for every story in this browser.

const KEY = "lantern-settings";

export const SIZES = [0.85, 1, 1.15, 1.3, 1.5, 1.75, 2];
export const settings = { size: 1, theme: "auto", shortcuts: true, language: "" };

function applySettings() {
  const root = document.documentElement;
  root.style.setProperty("--scale", String(settings.size));
  root.dataset.theme = settings.theme;
}

/** If a stylesheet makes the paper dark or light whatever the theme, the other colours follow it, and stay legible. */
export function suitThePaper() {
  if (!document.querySelector("style[data-adventure]")) return;
  const root = document.documentElement;
  const pixel = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  const [light, dark] = ["light", "dark"].map((theme) => {
    root.dataset.paper = theme;
    for (const colour of [theme === "light" ? "white" : "black", getComputedStyle(document.body).backgroundColor]) {
      pixel.fillStyle = colour;
      pixel.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = pixel.getImageData(0, 0, 1, 1).data;
    return 0.3 * red + 0.59 * green + 0.11 * blue < 128 ? "dark" : "light";
  });
  if (light === dark) root.dataset.paper = light;
  else delete root.dataset.paper;
}

export function loadSettings() {
  try {
    Object.assign(settings, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    // Storage is refused, which the player is told when it matters.
  }
  if (!SIZES.includes(settings.size)) settings.size = 1;
  applySettings();
  suitThePaper();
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
