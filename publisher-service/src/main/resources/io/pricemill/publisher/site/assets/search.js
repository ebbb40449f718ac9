// Finds the products that have every word of a query. Scores are arrays by product id, in which 0 is no match.

import { forEachProduct, lookUp, termFilesFor } from "./dictionary.js";
import { guesses, LONGEST } from "./spelling.js";
import {
  brandTerm,
  inOtherNumber,
  isInitial,
  isNumber,
  isSpelt,
  isUnspaced,
  syllables,
  withFinalMovedOn,
  withLastLetterGrown,
  words,
} from "./words.js";

const WHOLE = 3;
const PART = 2;
const GUESSED = 1;
const MOST_FILES_FOR_TWO_LETTERS = 3;
const MOST_WORDS = 12;
const SHORTEST_PART = 3;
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

  /** Null if the query is empty. Spelling is doubted only when nothing has the words as they were typed. */
  async query(query) {
    const typed = words(query).slice(0, MOST_WORDS);
    if (typed.length === 0) {
      return query ? { scores: this.#noScores() } : null;
    }
    const isLast = (index) => index === typed.length - 1;
    const found = await Promise.all(typed.map((word, index) => this.#word(word, isLast(index))));
    const unfinished = await this.#startsTooMany(typed.at(-1));
    await this.#addJoined(found, typed, !unfinished && isEmpty(allOf(found)));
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

  /** The brand of that name or, while there is none, those that start with it. */
  async brand(brand) {
    const term = brandTerm(brand);
    const scores = await this.#having([term]);
    return isEmpty(scores) && term.length > SHORTEST_PART ? this.#having([term], { prefix: true }) : scores;
  }

  async #having(terms, options) {
    const scores = this.#noScores();
    const entries = await Promise.all(terms.map((term) => lookUp(this.#catalogue, "terms", term, options)));
    for (const [, steps] of entries.flat()) {
      this.#visit(steps, (id) => {
        scores[id] = WHOLE;
      });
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
    const forms = [word, ...inOtherNumber(word)];
    const entries = await Promise.all(
      forms.map((form) => lookUp(this.#catalogue, "terms", form, { prefix: prefix && form === word })),
    );
    const scores = this.#noScores();
    for (const [term, steps] of entries.flat()) {
      const score = term === word ? WHOLE : term.startsWith(word) ? PART : GUESSED;
      this.#visit(steps, (id) => {
        scores[id] = Math.max(scores[id], score);
      });
    }
    return scores;
  }

  /** Each syllable must be in the product beside one of its neighbours, so that words may be run together or apart. */
  async #unspacedWord(word, stillTyping) {
    const parts = syllables(word).slice(0, MOST_SYLLABLES);
    const pairs = parts.length === 1 ? parts : parts.slice(1).map((second, index) => parts[index] + second);
    const entries = await Promise.all(pairs.map((pair) => lookUp(this.#catalogue, "terms", pair, { prefix: true })));
    const pairsFound = new Uint32Array(this.weights.length);
    // A lone syllable starts many terms, so it is taken as it stands if it can be.
    const mayGrow = stillTyping && (parts.length > 1 || entries[0].length === 0);
    const halfTyped = await this.#having(mayGrow ? withLastLetterGrown(pairs.at(-1)) : [], { prefix: true });
    pairs.forEach((pair, index) => {
      for (const [term, steps] of entries[index]) {
        if (!SYLLABLE_GOES_ON.test(term.slice(pair.length))) {
          this.#visit(steps, (id) => {
            pairsFound[id] |= 1 << index;
          });
        } else if (stillTyping && index === pairs.length - 1) {
          this.#visit(steps, (id) => {
            halfTyped[id] = PART;
          });
        }
      }
    });
    const everyPair = 2 ** pairs.length - 1;
    const everySyllable = 2 ** (pairs.length + 1) - 1;
    return halfTyped.map((score, id) => {
      const found = pairsFound[id] | (Number(score > 0) << (pairs.length - 1));
      const covered = (found | (found << 1)) === everySyllable;
      return pairsFound[id] === everyPair ? WHOLE : Number(covered) * PART;
    });
  }

  /** "Play station" also finds PlayStation, which then counts for both words. */
  async #addJoined(found, typed, nothingFound) {
    const joinings = typed.slice(1).map(async (second, index) => {
      const first = typed[index];
      // The joined word is in the files of the first, unless that was too short for them to be fetched.
      const isWorthFetching = nothingFound || !(await this.#startsTooMany(first));
      if (isSpelt(first) && isSpelt(second) && !isInitial(second) && isWorthFetching) {
        const joined = await this.#spacedWord(first + second, false);
        raise(found[index], joined, WHOLE);
        raise(found[index + 1], joined, WHOLE);
      }
    });
    await Promise.all(joinings);
  }

  async #addGuesses(scores, word, stillTyping) {
    const meant = await guesses(this.#catalogue, word, stillTyping);
    const isUnknown = meant.length === 0 && isEmpty(scores);
    const readings = isUnknown ? this.#asTwoWords(word) : meant.map((each) => this.#word(each, false));
    for (const found of await Promise.all(readings)) {
      raise(scores, found, GUESSED);
    }
  }

  /** For each place where a space may have been left out, the products that have both parts. */
  #asTwoWords(word) {
    const places = isSpelt(word) && word.length <= LONGEST ? [...Array(word.length - 1).keys()] : [];
    return places.slice(SHORTEST_PART).map(async (place) => {
      const first = await this.#having([word.slice(0, place)]);
      return isEmpty(first) ? first : allOf([first, await this.#spacedWord(word.slice(place), false)]);
    });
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

/** Raises each score to that among the others, but not past `highest`. */
function raise(scores, others, highest) {
  for (let id = 0; id < scores.length; id++) {
    if (others[id]) {
      scores[id] = Math.max(scores[id], Math.min(others[id], highest));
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
