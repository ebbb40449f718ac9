// Takes a query apart, exactly as Terms.java does titles.

// Thai, Hangul, kana and Han, in which a word need not follow a space.
const UNSPACED = String.raw`\u0e01-\u0e4e\u1100-\u11ff\u3041-\u30fa\u30fc\u3400-\u9fff`;
const WORD = new RegExp(String.raw`\d+(?:\.\d+){0,3}|[${UNSPACED}]+|(?:(?![${UNSPACED}])[\p{L}\p{M}])+`, "gu");
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const SYLLABLE = /.[\u1160-\u11ff\p{M}]*/gu;

// Letters that Unicode does not take apart into a plain one and an accent.
const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", đ: "d", ł: "l", ı: "i", ς: "σ" };
const SPECIAL_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

// Hangul's final consonants in Unicode's order, each as it is when a vowel follows.
const FIRST_FINAL = 0x11a8;
const FINALS = "ㄱ ㄲ ᆨㅅ ㄴ ᆫㅈ ᆫㅎ ㄷ ㄹ ᆯㄱ ᆯㅁ ᆯㅂ ᆯㅅ ᆯㅌ ᆯㅍ ᆯㅎ ㅁ ㅂ ᆸㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ".split(" ");

export function words(query) {
  const plain = query
    .replace(/[™℠]/g, " ")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(SPECIAL_LETTER, (letter) => PLAIN_LETTERS[letter])
    .replace(/(\d),(?=\d)/g, "$1.")
    .replace(/(\p{L})['’`](?=\p{L})/gu, "$1");
  return plain.match(WORD) ?? [];
}

export function brandTerm(brand) {
  return `=${words(brand).join("")}`;
}

export function isUnspaced(word) {
  return STARTS_UNSPACED.test(word);
}

export function isNumber(word) {
  return /^\d/.test(word);
}

/** One letter, digit or Hangul consonant. */
export function isInitial(word) {
  return word.length === 1 && (!isUnspaced(word) || /[\u1100-\u11ff]/.test(word));
}

export function syllables(word) {
  return word.match(SYLLABLE);
}

/** On the way to 나무 a keyboard shows 남. Gives the word with its last consonant moved on, or null. */
export function withFinalMovedOn(word) {
  const moved = FINALS[word.charCodeAt(word.length - 1) - FIRST_FINAL];
  return moved ? word.slice(0, -1) + moved.normalize("NFKD") : null;
}
