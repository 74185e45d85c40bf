// The terminal's keys. Tab and Enter do everything without them.

import { app, canAct, dialog, flash } from "./app.js";
import { giveCommand } from "./dialogs.js";
import { withPlainDigits } from "./digits.js";
import { showMenu } from "./menu.js";
import { settings } from "./settings.js";

const SECOND_DIGIT_MS = 700;
const STEPS = new Map([
  ["ArrowDown", 1],
  ["ArrowUp", -1],
]);

let digits = "";
let digitTimer = 0;

/** @returns {HTMLButtonElement[]} */
function options() {
  return Array.from(document.querySelectorAll("#prompt button[data-number]"));
}

/**
 * A number that could be the start of another waits a moment for its second digit.
 * @param {string} digit
 */
function choose(digit) {
  clearTimeout(digitTimer);
  digits += digit;
  const number = Number(digits);
  const option = options()[number - 1];
  const take = () => {
    digits = "";
    if (option?.disabled) flash(option.querySelector(".why")?.textContent ?? "");
    else option?.click();
  };
  option?.focus();
  if (option && number * 10 <= options().length) digitTimer = window.setTimeout(take, SECOND_DIGIT_MS);
  else take();
}

/**
 * The arrows scroll a long passage as usual, until its choices are in sight.
 * @param {number} step
 */
function move(step) {
  const open = options().filter((option) => !option.disabled);
  const at = open.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  const next = open[at + step];
  if (!next || (at < 0 && next.getBoundingClientRect().bottom > innerHeight)) return false;
  next.focus();
  return true;
}

/** @param {string} key */
function shortcut(key) {
  const command = app.game?.reply.screen.commands.find((it) => it.key === key);
  if (command) giveCommand(command.id);
  else if (key === "m") showMenu();
  else if (/^\d$/.test(key)) choose(key);
  else return false;
  return true;
}

/**
 * A keyboard may need Shift for its digits, as AZERTY does, or have no Latin letters. There a key goes by its place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code, shiftKey }) {
  const typed = withPlainDigits(key.normalize("NFKC")).toLowerCase().replace("؟", "?");
  const [, digit, letter] = /^(?:Digit(\d)|Key(\w))$/.exec(code) ?? [];
  if (digit && !shiftKey && !/^[\d?]$/.test(typed)) return digit;
  return letter && /^\p{L}$/u.test(typed) && !/\p{sc=Latin}/u.test(typed) ? letter.toLowerCase() : typed;
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const isTyping = event.target instanceof HTMLInputElement;
  if (!app.game || dialog.open || !canAct() || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = STEPS.get(event.key);
  const isTaken = step ? move(step) : settings.shortcuts && !event.repeat && shortcut(keyOf(event));
  if (isTaken) event.preventDefault();
}
