// A playtester's progress, and how it is stored. Every later release must still open format 1.

import { table } from "#game";
import { CASE, say, toast } from "./parts.js";

/** @import { Progress, State } from "./game.js" */

const PROGRESS_FORMAT = 1;
const STORAGE_PREFIX = `casewright:${CASE.kind}:`;
const STORAGE_KEY = STORAGE_PREFIX + CASE.title;

/** @param {number} seed @returns {Progress} */
export function freshProgress(seed = CASE.seed) {
  return {
    format: PROGRESS_FORMAT,
    edition: CASE.edition,
    seed,
    stage: "cover",
    moves: [],
    answers: {},
    right: {},
    notes: "",
    log: "",
    ...laterFields(),
  };
}

/** An earlier release may not have stored these. */
function laterFields() {
  return {
    undone: [],
    peeks: [],
    hints: {},
    ticks: {},
    dealt: [],
    likeness: [],
    savedAt: 0,
    joined: [],
    overruled: {},
    tickNames: {},
    formerTitles: [],
  };
}

/**
 * The opening state, and one more for each move up to the first that the rules refuse.
 * @param {{ seed: number, moves: string[] }} progress
 */
export function replay({ seed, moves }) {
  const states = [table.opening(seed)];
  for (const move of moves) {
    const next = table.take(lastOf(states), move);
    if (!next) break;
    states.push(next);
  }
  return states;
}

/** @param {State[]} states */
export const lastOf = (states) => states[states.length - 1];

/**
 * The progress in a stored text, and why it cannot be played on as it is.
 * @param {string | null} text @returns {{ saved: Progress, trouble?: "changed" | "newer" | "damaged" }}
 */
export function readProgress(text) {
  if (text === null) return { saved: freshProgress() };
  let saved;
  try {
    saved = { ...laterFields(), ...JSON.parse(text) };
  } catch {
    return { saved: freshProgress(), trouble: "damaged" };
  }
  if (saved.format > PROGRESS_FORMAT) return { saved: salvaged(saved), trouble: "newer" };
  if (!isWellFormed(saved)) return { saved: salvaged(saved), trouble: "damaged" };
  if (saved.edition !== CASE.edition) return { saved, trouble: "changed" };
  return { saved, trouble: replay(saved).length > saved.moves.length ? undefined : "damaged" };
}

/**
 * What the playtester wrote outlasts a game that cannot be continued.
 * @param {Record<string, unknown>} saved
 */
function salvaged({ notes, log }) {
  const textOf = (value) => (typeof value === "string" ? value : "");
  return { ...freshProgress(), notes: textOf(notes), log: textOf(log) };
}

/** @param {Progress} saved */
function isWellFormed(saved) {
  const kind = (value) => Object.prototype.toString.call(value);
  return (
    Object.entries(freshProgress()).every(([field, value]) => kind(saved[field]) === kind(value)) &&
    ["cover", "playing", "revealed"].includes(saved.stage) &&
    Number.isSafeInteger(saved.seed) &&
    [...saved.moves, ...saved.undone, ...Object.values(saved.answers)].every((each) => typeof each === "string") &&
    saved.peeks.every((peek) => Number.isSafeInteger(peek?.after))
  );
}

/** Local storage, which every tab shares. A tab writes only over the text that it last read or wrote. */
export const storage = {
  /** @type {string | null} */
  known: null,
  knownRetitledAt: 0,
  hasWarned: false,

  /** @param {string} key */
  peek(key = STORAGE_KEY) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },

  read() {
    this.known = this.peek();
    this.knownRetitledAt = this.retitled()?.saved.savedAt ?? 0;
    return readProgress(this.known);
  },

  /** Whether another tab has saved since. An emptied storage holds nothing that could be lost. */
  hasMoved() {
    return ![this.known, null].includes(this.peek()) || this.hasNewRetitled();
  },

  hasNewRetitled() {
    return (this.retitled()?.saved.savedAt ?? 0) > this.knownRetitledAt;
  },

  /** The latest game that was carried over from this title to another, if it is later than the one here. */
  retitled() {
    const later = this.others().find(({ saved }) => saved.formerTitles.includes(CASE.title));
    return later && later.saved.savedAt > readProgress(this.peek()).saved.savedAt ? later : null;
  },

  /** @param {Progress} progress */
  write(progress) {
    const text = JSON.stringify({ ...progress, likeness: CASE.likeness, savedAt: Date.now() });
    try {
      localStorage.setItem(STORAGE_KEY, text);
      this.known = text;
    } catch {
      if (!this.hasWarned) toast(say("not_saved"));
      this.hasWarned = true;
    }
  },

  /** The games of this kind that are saved under other titles, the latest first. */
  others() {
    let keys;
    try {
      keys = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX) && key !== STORAGE_KEY);
    } catch {
      return [];
    }
    const games = keys.map((key) => ({ ...readProgress(this.peek(key)), title: key.slice(STORAGE_PREFIX.length) }));
    return games.sort((one, other) => other.saved.savedAt - one.saved.savedAt);
  },
};
