// Finds the words that a mistyped one may have meant.

import { lookUp } from "./dictionary.js";
import { isNumber } from "./words.js";

const SHORTEST = 4;
export const LONGEST = 30;
const TWO_MISTAKES_FROM = 8;
const MOST_GUESSES = 4;

/** For each start of `word`, the letters to add, drop, change or swap to get there from `typed`. */
function mistakes(typed, word) {
  let twoBack = [];
  let previous = Array.from({ length: word.length + 1 }, (_, length) => length);
  for (let i = 1; i <= typed.length; i++) {
    const row = [i];
    for (let j = 1; j <= word.length; j++) {
      const changed = previous[j - 1] + Number(typed[i - 1] !== word[j - 1]);
      const isSwap = i > 1 && j > 1 && typed[i - 1] === word[j - 2] && typed[i - 2] === word[j - 1];
      row[j] = Math.min(previous[j] + 1, row[j - 1] + 1, changed, isSwap ? twoBack[j - 2] + 1 : Infinity);
    }
    [twoBack, previous] = [previous, row];
  }
  return previous;
}

/** The nearest words, commonest first. While the visitor is still typing, the start of a word is enough. */
export async function guesses(catalogue, typed, stillTyping) {
  if (typed.length < SHORTEST || typed.length > LONGEST || isNumber(typed)) {
    return [];
  }
  const [a, b, c] = typed.split("");
  const filed = await Promise.all([a + b, a + c, b + c].map((pair) => lookUp(catalogue, "spellings", pair)));
  const known = new Map(filed.flat().flatMap(([, counts]) => Object.entries(counts)));
  const allowed = typed.length < TWO_MISTAKES_FROM ? 1 : 2;
  const near = [];
  for (const [word, products] of known) {
    if (word.length >= typed.length - allowed && !word.startsWith(typed)) {
      const row = mistakes(typed, word);
      const fewest = stillTyping ? Math.min(...row) : row.at(-1);
      if (fewest <= allowed) {
        near.push({ word, products, fewest, whole: row.at(-1) === fewest });
      }
    }
  }
  near.sort((x, y) => x.fewest - y.fewest || y.whole - x.whole || y.products - x.products);
  const best = near.filter((each) => each.fewest === near[0].fewest);
  return best.slice(0, MOST_GUESSES).map((each) => each.word);
}
