// The browser's history holds this tab's place and language for a reload, and lets Back close what is open.

/** @typedef {{ place: Place | null, isSpare: boolean, language: string }} Visit */

/** @type {Place | null} */
let place = null;
/** @type {string | undefined} */
let language = visit().language;

/** @returns {Partial<Visit>} */
function visit() {
  return history.state ?? {};
}

/** @param {Place | null} now */
export function remember(now) {
  place = now;
  try {
    history.replaceState({ ...visit(), place, language }, "", location.href.replace(/#(seed|language)=.*/, ""));
  } catch {
    // Browsers limit how often this is done. The turn before finds the same game.
  }
}

export function placeLeft() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type === "navigate" ? null : (visit().place ?? null);
}

/** @param {string} chosen It outlasts a reload, even where storage is refused. */
export function keepLanguage(chosen) {
  language = chosen;
}

export function languageLeft() {
  return language;
}

export function seedAskedFor() {
  return /[#&]seed=([-+]?\d{1,100})(&|$)/.exec(location.hash)?.[1];
}

export function languageAskedFor() {
  return /[#&]language=([\w-]{2,40})(&|$)/.exec(location.hash)?.[1];
}

/** Makes one spare entry for Back to use up. In a frame, the history is the host's. */
export function catchBack() {
  if (self === top && !visit().isSpare) history.pushState({ place, language, isSpare: true }, "");
}

/** @param {() => boolean} close Closes what is open. If that is nothing, Back goes on out of the page. */
export function onBack(close) {
  addEventListener("popstate", () => {
    if (seedAskedFor() || languageAskedFor() || !history.state) return;
    remember(place);
    if (!visit().isSpare && !close()) history.back();
  });
}
