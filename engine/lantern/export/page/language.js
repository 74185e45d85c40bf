// Which language each adventure is read in, and the one that the page is speaking.

import { config } from "./config.js";

const first = config.stories[0].editions[0];
const translated = config.stories.filter((story) => story.editions.length > 1);

/** The page's own words, which `speak` changes in place. */
export const words = { ...first.words };
export const voice = { edition: first, wanted: "" };

/** @param {Edition} edition The one whose words and direction are used for whatever is drawn next. */
export function speak(edition) {
  voice.edition = edition;
  Object.assign(words, edition.words);
}

/**
 * `fr` serves for `fr-CA`, and `pt-BR` for `pt` if it is the only Portuguese.
 * @param {Edition[]} editions
 * @param {string} code
 */
export function closest(editions, code) {
  const wanted = code.toLowerCase().replaceAll("_", "-");
  const named = (/** @type {string} */ name) => editions.find((it) => it.language.toLowerCase() === name);
  const kin = editions.filter((it) => it.language.split("-")[0] === wanted);
  return named(wanted) ?? named(wanted.split("-")[0]) ?? (kin.length === 1 ? kin[0] : undefined);
}

/** @param {Story} story */
export function editionOf(story) {
  return closest(story.editions, voice.wanted) ?? story.editions[0];
}

/** The title screen speaks as its first story does, unless only another has the language that was chosen. */
export function titleEdition() {
  const matches = [config.stories[0], ...translated].map((story) => closest(story.editions, voice.wanted));
  return matches.find(Boolean) ?? first;
}

/**
 * One edition for each language that can be chosen.
 * @param {Story} [story] Without one, for the whole page.
 */
export function offered(story) {
  const all = translated.filter((it) => it === (story ?? it)).flatMap((it) => it.editions);
  return all.filter((edition) => edition === all.find((it) => it.language === edition.language));
}

/**
 * Setting either restyles all that is inside, even when it is no change.
 * @param {HTMLElement} element
 */
export function markLanguage(element) {
  const { language, direction } = voice.edition;
  if (element.lang !== language) element.lang = language;
  if (element.dir !== direction) element.dir = direction;
}

/**
 * @param {string} label
 * @param {string} text
 */
export function labelled(label, text) {
  return words.labelled.replace(/\{(label|text)\}/g, (_, name) => (name === "label" ? label : text));
}
