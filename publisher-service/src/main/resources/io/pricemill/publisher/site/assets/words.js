// Takes a query apart, exactly as Words.java does titles.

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

// Hangul letters that a second key turns into another: ㅗ into ㅘ, or a final ㄹ into ㄺ.
const COMPOUNDS = {
  "\u1169": "\u116a\u116b\u116c",
  "\u116e": "\u116f\u1170\u1171",
  "\u1173": "\u1174",
  "\u11a8": "\u11aa",
  "\u11ab": "\u11ac\u11ad",
  "\u11af": "\u11b0\u11b1\u11b2\u11b3\u11b4\u11b5\u11b6",
  "\u11b8": "\u11b9",
};

// English endings, and what each is in the other number. The start of a word already finds most plurals.
const ENDINGS = [
  [/^([a-z]{3,})ies$/, "$1y"],
  [/^([a-z]{2,}[^aeiou])y$/, "$1ies"],
  [/^([a-z]{2,}(?:ch|sh|ss|x))es$/, "$1"],
  [/^([a-z]{2,}[^s])s$/, "$1"],
];

export function words(query) {
  const plain = query
    .replace(/[™℠]/g, " ")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(SPECIAL_LETTER, (letter) => PLAIN_LETTERS[letter])
    .replace(/[1-9]\d{0,2}(?:,\d{3}){1,3}(?!\d)/g, (thousands) => thousands.replaceAll(",", ""))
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

/** Made of letters, in a script that puts spaces between words. */
export function isSpelt(word) {
  return !isUnspaced(word) && !isNumber(word);
}

/** What the word may be in the singular or plural. */
export function inOtherNumber(word) {
  return ENDINGS.filter(([ending]) => ending.test(word)).map(([ending, other]) => word.replace(ending, other));
}

/** One letter, digit or Hangul consonant. */
export function isInitial(word) {
  return word.length === 1 && (!isUnspaced(word) || /[\u1100-\u11ff]/.test(word));
}

export function syllables(word) {
  return word.match(SYLLABLE);
}

/** On the way to 사과 a keyboard shows 사고. Gives all that one more key can make of the last letter. */
export function withLastLetterGrown(word) {
  return [...(COMPOUNDS[word.at(-1)] ?? "")].map((letter) => word.slice(0, -1) + letter);
}

/** On the way to 나무 a keyboard shows 남. Gives the word with its last consonant moved on, or null. */
export function withFinalMovedOn(word) {
  const moved = FINALS[word.charCodeAt(word.length - 1) - FIRST_FINAL];
  return moved ? word.slice(0, -1) + moved.normalize("NFKD") : null;
}
