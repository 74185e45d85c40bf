// The title screen's cards, each in the language that its story is read in.

import { main, suitTheLanguage } from "./app.js";
import { config } from "./config.js";
import { directionOf } from "./direction.js";
import { fill } from "./dom.js";
import { editionOf, markLanguage, speak, words } from "./language.js";

const cards = main.querySelectorAll(/** @type {"article"} */ ("#title article"));

/** @param {(card: HTMLElement, index: number) => void} [more] Draws on a card, while its language is spoken. */
export function showCards(more) {
  for (const [index, story] of config.stories.entries()) {
    const card = cards[index];
    const edition = editionOf(story);
    speak(edition);
    markLanguage(card);
    const { title, byline, summary } = edition;
    // An author's name in other letters may be most of the line.
    card.querySelector(".byline")?.setAttribute("dir", directionOf(byline.split(" ")[0]));
    const texts = { "h1, h2": title, ".byline": byline, ".summary": summary, "#progress": words.loading };
    for (const [selector, text] of Object.entries(texts)) {
      const element = card.querySelector(selector);
      if (element) fill(element, text);
    }
    card.querySelector(".cover")?.setAttribute("alt", edition.cover_alt);
    more?.(card, index);
  }
  suitTheLanguage();
}
