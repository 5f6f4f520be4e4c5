// An investigation as web.py writes it. Cards, flags, counters and spaces of the timeline are indexes.

import type { Picture, Prose, Question } from "../../../../render/player/game.js";

export type Condition =
  | { flag: number }
  | { not: Condition }
  | { atLeast: number; of: Condition[] }
  | { exactly: number; of: Condition[] }
  | { counter: number; sign: "=" | "!=" | "<" | "<=" | ">" | ">="; number: number }
  | { during: [first: number, last: number][] }
  | { settles: string; clues: Record<string, number[]> };

export type Effect =
  | { take: number; delay?: number }
  | { raise: number }
  | { counter: number; add: number }
  | { counter: number; put: number }
  | { if: Condition; then: Effect[]; otherwise: Effect[] };

export interface Action {
  /** As a saved game names it. */
  id: string;
  /** As a log names it. */
  move: string;
  guard: { condition: Condition; words: string; isSecret: boolean }[];
  effects: Effect[];
  cost: number;
  label: Prose;
  price: string | null;
  sequel: string;
  onward?: string[];
}

export interface Lead extends Action {
  origin: number;
  target: number;
  terms: string;
  isHidden: boolean;
  code: string | null;
  /** The card that is shown to its origin. */
  shown: number | null;
}

/** A formula in conjunctive normal form, with the literal that switches on each clue and each wrong answer. */
export interface Settling {
  variables: number;
  /** Each ends in 0. */
  clauses: number[];
  clues: Record<string, number>;
  rivals: Record<string, number>;
}

export interface Machine {
  start: number;
  last: number;
  ended: number | null;
  counters: number[];
  cards: { effects: Effect[]; laid: number | null; gone: number | null }[];
  actions: (Action | Lead)[];
  /** By space. */
  events: Record<number, number>;
  finale: number[];
  /** For each question, a card by the place of an option, or by "otherwise". */
  endings: Record<string, number>[];
  /** In spaces. */
  wrongGuess: number;
  /** For each question. */
  needs: Condition[];
  settling: Settling | null;
}

export interface Illustration {
  picture: Picture;
  fit: string;
  caption: Prose;
}

export interface Card {
  number: string;
  kicker: string | null;
  isAccented: boolean;
  tone: { colour: string; ink: string } | null;
  title: Prose;
  text: Prose;
  image: Illustration | null;
  paper: { html: string; isHandout: boolean } | null;
  effects: string[];
  choice: string | null;
  canBeShownTo: boolean;
  /** As a saved game names it. */
  id: string;
  hints: Prose[] | null;
  draws: number[];
}

export interface Name {
  id: string;
  name: string;
}

export interface Member extends Name {
  role: string;
  group: string;
  picture: Picture | null;
  introduced: Condition;
}

export interface Grid {
  id: string;
  title: string;
  columns: Name[];
  rows: Name[];
}

export interface Game {
  machine: Machine;
  cards: Card[];
  clock: { width: number; times: string[]; moments: string[]; left: string[]; days: string[] };
  guessCost: string | null;
  counters: { index: number; name: string; values: string[] }[];
  briefing: { cast: Member[]; givens: string[]; grids: Grid[] };
  questions: (Question & { order?: Prose })[];
  solution: Prose;
  ratings: [lowest: number, rank: Prose][];
}

/** A moment of play in machine.js. */
export interface State {
  now: number;
  /** A flag that the machine lacks is null, and is never among them. */
  flags: Set<number | null>;
  counters: number[];
  laid: [space: number, card: number][];
  /** Every card read, in reading order. */
  seen: number[];
  /** The cards of the last move. */
  read: number[];
  stopped: boolean;
}
