// Matches a query against product text, whatever its case, accents and spacing.

// Scripts in which a word need not follow a space.
const UNSPACED = String.raw`\p{scx=Hangul}\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}`;
const NUMBER = String.raw`\d+(?:\.\d+)*`;
const LETTER = String.raw`[\p{L}\p{M}]`;
const WORD = new RegExp(`${NUMBER}|(?:(?=[${UNSPACED}])${LETTER})+|(?:(?![${UNSPACED}])${LETTER})+`, "gu");
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");

// Letters that Unicode does not take apart into a plain one and an accent.
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", đ: "d", ł: "l", ı: "i", ς: "σ" };
const SPECIAL_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

// NFKD also takes Hangul apart, so a half-typed syllable matches the whole one.
function words(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(SPECIAL_LETTER, (letter) => PLAIN_LETTERS[letter])
    .replace(/(\d),(?=\d)/g, "$1.");
  return plain.match(WORD) ?? [];
}

/** The form of a text that a matcher takes. */
export function searchable(text) {
  return ` ${words(text).join(" ")} `;
}

function pattern(word, stillTyping) {
  if (/^\d/.test(word)) {
    // 50 ml is neither 150 ml nor 500 ml.
    return new RegExp(` ${word.replaceAll(".", "\\.")}${stillTyping ? "" : " "}`);
  }
  const start = STARTS_UNSPACED.test(word) ? "" : " ";
  return new RegExp(start + [...word].join(" ?"));
}

/** A test that searchable text passes when it has every word of the query, or a word that starts with it. */
export function matcher(query) {
  const patterns = words(query).map((word, index, all) => pattern(word, index === all.length - 1));
  return (text) => patterns.every((each) => each.test(text));
}
