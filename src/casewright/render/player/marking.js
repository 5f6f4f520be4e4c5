// Matches what is typed as source/names.py does, and marks an answer as marking.py does. A test holds both to the
// same answers and codes.

/** @import { Marking } from "./game.js" */

const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ı: "i", æ: "ae", œ: "oe", þ: "th" };
const OPTIONAL_SIGNS =
  /(?<=[a-z\u03b1-\u03c9])[\u0300-\u036f]+|(?<=\u0435)\u0308|[\u05b0-\u05bc\u05c1\u05c2\u0640\u064b-\u0652]/g;
const PUNCTUATION =
  /[.,:](?![0-9])|(?<=[^\s0-9])[.,:]|[\s;!?¡¿'"`\u02bc\u2018-\u201f«»‹›()[\]。、「」\u00ad\u200b-\u200f]/g;
const LONGEST_PART = 200;
const DAY = 24 * 60;

/**
 * Python's `casefold`.
 * @param {string} text
 */
const casefolded = (text) =>
  text.normalize("NFKC").replace(/[^ı]/gu, (letter) => letter.toLowerCase().toUpperCase().toLowerCase());

/**
 * Unicode sets each script's digits in a row, from zero.
 * @param {string} digit
 */
function digitValue(digit) {
  let count = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(Number(digit.codePointAt(0)) - count - 1))) count++;
  return String(count % 10);
}

/** @param {string} text */
const caseless = (text) =>
  casefolded(text)
    .normalize("NFC")
    .replace(/\p{Nd}/gu, digitValue);
/** @param {string} text */
const unaccented = (text) =>
  text
    .normalize("NFD")
    .replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(OPTIONAL_SIGNS, "");
/** @template T @param {T[]} list @param {(each: T) => boolean} test */
const positions = (list, test) => [...list.keys()].filter((at) => test(list[at]));

/** @param {string} typed @param {string[][]} things @param {(text: string) => string} key */
function closest(typed, things, key) {
  for (const level of [(text) => text.trim(), key, (text) => unaccented(caseless(key(text)))]) {
    const wanted = level(typed);
    const found = positions(things, (spellings) => spellings.some((spelling) => level(spelling) === wanted));
    if (wanted && found.length) return found;
  }
  return [];
}

/**
 * As in mechanics/codes.py.
 * @param {string} typed @param {string[]} codes
 */
export function codeMeant(typed, codes) {
  const found = closest(
    typed,
    codes.map((code) => [code]),
    (code) => casefolded(code).replace(/[^\p{L}\p{M}\p{N}\p{S}]/gu, ""),
  );
  return found.length === 1 ? codes[found[0]] : null;
}

/** @param {string} text */
function gist(text) {
  const words = caseless(text)
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(PUNCTUATION, " ")
    .split(" ")
    .filter(Boolean);
  return words.join(" ").replace(/(?<=[^ 0-9])-(?=[^ 0-9])|(?<![0-9]) | (?![0-9])/g, "");
}

/** @param {string} text */
function minuteOf(text) {
  const [, hour, minute, unit] = gist(text).match(/^([0-9]{1,2})(?:[:.h]([0-5][0-9])(?::00)?)?(am|pm|h|uhr)?$/) ?? [];
  const half = { am: 0, pm: 12 }[unit];
  if (!(minute || unit) || Number(hour) > (half === undefined ? 24 : 12)) return null;
  return ((half === undefined ? Number(hour) : (Number(hour) % 12) + half) * 60 + Number(minute ?? 0)) % DAY;
}

/**
 * True or false where that is sure, and otherwise null.
 * @param {Marking} marking @param {string} answer
 */
export function verdictOn({ blanks, answer: printed = "", articles = [], joint, is_ordered: isOrdered }, answer) {
  const named = (text, things) => {
    const found = closest(text, things, gist);
    const [, first = "", rest] = text.trim().match(/^([^\s'’]+)[\s'’]+(.*)$/s) ?? [];
    return !found.length && articles.includes(caseless(first)) ? closest(rest, things, gist) : found;
  };
  /** @param {string} text @param {Marking["blanks"][number]} blank */
  const marksOf = (text, { options, truth = 0 }) => {
    const minute = minuteOf(text);
    let found = named(
      text,
      options.map(({ spellings = [] }) => spellings),
    );
    if (!found.length && minute !== null) {
      found = positions(options, ({ minutes = [] }) => minutes.includes(minute));
      if (!found.length && options[truth].minutes?.every((other) => (minute - other) % (DAY / 2))) return [false];
    }
    return found.map((at) => at === truth);
  };
  /** @param {string} part @param {number} place @returns {[blank: number, isRight: boolean][]} */
  const readingsOf = (part, place) => {
    const fillings = (isOrdered ? [place] : [...blanks.keys()]).map((at) => ({ at, text: part }));
    for (const { 0: gap, index } of part.matchAll(/\s*[:：=]\s*|\s+[-–—]\s+|\s+/g)) {
      const labelled = named(
        part.slice(0, index),
        blanks.map(({ labels = [] }) => labels),
      );
      fillings.push(...labelled.map((at) => ({ at, text: part.slice(index + gap.length) })));
    }
    const readings = fillings.flatMap(({ at, text }) =>
      marksOf(text, blanks[at]).map((mark) => /** @type {[number, boolean]} */ ([at, mark])),
    );
    return [...new Map(readings.map((reading) => [reading.join(), reading])).values()];
  };

  if (!answer.trim()) return false;
  const several = answer.split(new RegExp(`[,;\\n&、，；،]|\\s${joint}\\s`, "i"));
  const parts = (blanks.length > 1 ? several : [answer]).filter(gist).map((part) => part.trim());
  if (parts.length === blanks.length && parts.every((part) => [...part].length <= LONGEST_PART)) {
    const readings = parts.map(readingsOf);
    const marks = new Map(readings.filter((each) => each.length === 1).flat());
    if (marks.size === blanks.length) return [...marks.values()].every(Boolean);
    if (readings.some((each) => each.length > 1)) return null;
  }
  return (gist(answer) !== "" && gist(answer) === gist(printed)) || null;
}
