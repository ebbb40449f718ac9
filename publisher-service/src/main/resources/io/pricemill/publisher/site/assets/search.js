// Finds the products that have every word of a query. Scores are arrays by product id, in which 0 is no match.

import { forEachProduct, lookUp, termFilesFor } from "./dictionary.js";
import { guesses } from "./spelling.js";
import { brandTerm, isInitial, isNumber, isUnspaced, syllables, withFinalMovedOn, words } from "./words.js";

const WHOLE = 3;
const PART = 2;
const GUESSED = 1;
const MOST_FILES_FOR_TWO_LETTERS = 3;
const MOST_WORDS = 12;
// As many as a mask has bits for.
const MOST_SYLLABLES = 30;
const SYLLABLE_GOES_ON = /^[\u1160-\u11ff]/;

export class Search {
  #catalogue;

  constructor(catalogue) {
    this.#catalogue = catalogue;
    /** Of every product that was met on the way. */
    this.weights = this.#noScores();
  }

  /** Null if the query has no words. Spelling is doubted only when nothing has the words as they were typed. */
  async query(query) {
    const typed = words(query).slice(0, MOST_WORDS);
    if (typed.length === 0) {
      return null;
    }
    const isLast = (index) => index === typed.length - 1;
    const found = await Promise.all(typed.map((word, index) => this.#word(word, isLast(index))));
    const unfinished = await this.#startsTooMany(typed.at(-1));
    if (unfinished && typed.length > 1 && isEmpty(allOf(found))) {
      found.pop();
    }
    let scores = allOf(found);
    let guessed = false;
    for (const isDoubted of [isEmpty, () => true]) {
      if (isEmpty(scores)) {
        const doubted = [...found.keys()].filter((index) => isDoubted(found[index]));
        await Promise.all(doubted.map((index) => this.#addGuesses(found[index], typed[index], isLast(index))));
        scores = allOf(found);
        guessed = true;
      }
    }
    return { scores, guessed, tooShort: unfinished && typed.length === 1 };
  }

  async brand(brand) {
    const scores = this.#noScores();
    for (const [, steps] of await lookUp(this.#catalogue, "terms", brandTerm(brand))) {
      this.#visit(steps, (id) => (scores[id] = WHOLE));
    }
    return scores;
  }

  /** Such a word is looked for only as a whole, which spares a slow connection. */
  async #startsTooMany(word) {
    if (word.length === 2 && !isUnspaced(word)) {
      return (await termFilesFor(this.#catalogue, word)) > MOST_FILES_FOR_TWO_LETTERS;
    }
    return isInitial(word);
  }

  async #word(word, stillTyping) {
    if (!isUnspaced(word) || isInitial(word)) {
      return this.#spacedWord(word, stillTyping);
    }
    const readings = [word, stillTyping && withFinalMovedOn(word)].filter(Boolean);
    const [scores, movedOn] = await Promise.all(readings.map((each) => this.#unspacedWord(each, stillTyping)));
    return movedOn ? raise(scores, movedOn, GUESSED) : scores;
  }

  async #spacedWord(word, stillTyping) {
    // 50 ml is not 500 ml.
    const prefix = (stillTyping || !isNumber(word)) && !(await this.#startsTooMany(word));
    const scores = this.#noScores();
    for (const [term, steps] of await lookUp(this.#catalogue, "terms", word, { prefix })) {
      const score = term === word ? WHOLE : PART;
      this.#visit(steps, (id) => (scores[id] = Math.max(scores[id], score)));
    }
    return scores;
  }

  /** Each syllable must be in the product beside one of its neighbours, so that words may be run together or apart. */
  async #unspacedWord(word, stillTyping) {
    const parts = syllables(word).slice(0, MOST_SYLLABLES);
    const pairs = parts.length === 1 ? parts : parts.slice(1).map((second, index) => parts[index] + second);
    const entries = await Promise.all(pairs.map((pair) => lookUp(this.#catalogue, "terms", pair, { prefix: true })));
    const pairsFound = new Uint32Array(this.weights.length);
    const halfTyped = this.#noScores();
    pairs.forEach((pair, index) => {
      for (const [term, steps] of entries[index]) {
        if (!SYLLABLE_GOES_ON.test(term.slice(pair.length))) {
          this.#visit(steps, (id) => (pairsFound[id] |= 1 << index));
        } else if (stillTyping && index === pairs.length - 1) {
          this.#visit(steps, (id) => (halfTyped[id] = 1));
        }
      }
    });
    const everyPair = 2 ** pairs.length - 1;
    const everySyllable = 2 ** (pairs.length + 1) - 1;
    return halfTyped.map((isHalfTyped, id) => {
      const found = pairsFound[id] | (isHalfTyped << (pairs.length - 1));
      const covered = (found | (found << 1)) === everySyllable;
      return pairsFound[id] === everyPair ? WHOLE : Number(covered) * PART;
    });
  }

  async #addGuesses(scores, word, stillTyping) {
    const meant = await guesses(this.#catalogue, word, stillTyping);
    for (const found of await Promise.all(meant.map((each) => this.#word(each, false)))) {
      raise(scores, found, GUESSED);
    }
  }

  #visit(steps, visit) {
    forEachProduct(steps, (id, weight) => {
      this.weights[id] = weight;
      visit(id);
    });
  }

  #noScores() {
    return new Uint8Array(this.#catalogue.manifest.last_id + 1);
  }
}

function isEmpty(scores) {
  return !scores.some(Boolean);
}

/** Gives those that are among the others at least this score. */
function raise(scores, others, score) {
  for (let id = 0; id < scores.length; id++) {
    if (others[id] && scores[id] < score) {
      scores[id] = score;
    }
  }
  return scores;
}

/** Sums the scores of the products that have one in every array. */
export function allOf([first, ...rest]) {
  const sums = first.slice();
  for (const scores of rest) {
    for (let id = 0; id < sums.length; id++) {
      sums[id] = sums[id] && scores[id] && sums[id] + scores[id];
    }
  }
  return sums;
}
