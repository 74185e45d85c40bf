// The digits of every script, as ASCII ones.

const DIGIT = /\p{Nd}/u;

/**
 * Unicode keeps each set of ten together, in order from zero.
 * @param {string} digit
 */
function worth(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** @param {string} text */
export function withPlainDigits(text) {
  return text.replace(/\p{Nd}/gu, worth);
}
