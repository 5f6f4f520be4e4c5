// What the page holds of any case, and what each game's table.js must give. The page maps `#game` to that module.

import type { Content } from "../types.js";
import type { app } from "./app.js";

export type App = typeof app;

/** A stretch of text in one style. Fields that are empty or false are left out, here and in `Marking`. */
export interface Run {
  text?: string;
  bold?: boolean;
  italic?: boolean;
}

/** Paragraphs. */
export type Prose = Run[][];

/** An index into the page's pictures. */
export type Picture = number;

/** As page.py writes it. */
export interface Case<Game = unknown> {
  kind: string;
  title: string;
  author: string;
  version: string;
  intro: Prose;
  /** The designer's own. */
  rules: Prose;
  credits: Prose;
  edition: string;
  /** Hashes of some texts, by which a saved game knows the case again under another title. */
  likeness: string[];
  seed: number;
  guide: string[];
  words: Record<string, string>;
  game: Game;
}

/** As in marking.py. */
export interface Marking {
  blanks: { options: { spellings?: string[]; minutes?: number[] }[]; truth?: number; labels?: string[] }[];
  answer?: string;
  articles?: string[];
  joint: string;
  is_ordered?: boolean;
}

export interface Question {
  id: string;
  ask: Prose;
  answer: Prose;
  points: number;
  isBonus?: boolean;
  options?: string[];
  hints?: Prose[];
  marking?: Marking;
}

/** A question as it is put, with what is shown beside it and beside its answer. */
export interface Asked extends Question {
  aid: Content;
  remark?: string;
}

export interface Ending {
  cards: Content;
  /** May give answers away, so it is shown only once they are given. */
  outcome?: Content;
  questions: Asked[];
  solution: Prose;
  ratings: [lowest: number, rank: Prose][];
}

/** A box of the notebook's grids, with the words for its row and its column. */
export interface Box {
  id: string;
  row: string;
  column: string;
}

export type Tick = "no" | "yes";

/**
 * What is saved, as JSON at `casewright:KIND:TITLE`. Records are by the id of a question, a card or a box.
 * Every release must read format 1, in which the fields from `undone` on may be missing.
 */
export interface Progress {
  format: number;
  edition: string;
  seed: number;
  stage: "cover" | "playing" | "revealed";
  /** They name things by hashes of their ids, so renumbering changes none. */
  moves: string[];
  answers: Record<string, string>;
  right: Record<string, boolean>;
  notes: string;
  /** Kept as text, so that it can still be sent when the case has changed. */
  log: string;
  /** Moves taken back, the next to redo last. */
  undone: string[];
  /** The questions were seen after so many moves, and play went on. */
  peeks: { after: number; moment: string }[];
  /** How many were taken. */
  hints: Record<string, number>;
  ticks: Record<string, Tick>;
  /** Whom the seed dealt. */
  dealt: string[];
  /** Hashes of a sample of the case's texts, by which it is known under a new title. */
  likeness: string[];
  savedAt: number;
  /** The positions of the moves that one tap made together with the move before. */
  joined: number[];
  /** Whether the playtester's mark is not the page's. */
  overruled: Record<string, boolean>;
  /** A box's words, by which a tick finds it again after it is renamed. */
  tickNames: Record<string, string>;
  /** Those from which this game was carried over. */
  formerTitles: string[];
}

export interface Table<State> {
  /** The questions that any play may end with. */
  questions: Question[];
  boxes: Box[];
  /** What has hints, besides the questions. */
  hinted?: { id: string; name: string }[];
  /** Only for a game that deals by a seed. */
  deal?: { dealt(state: State): string[]; isPossible(ids: string[]): boolean };

  opening(seed: number): State;
  /** Null if the move is not legal. */
  take(state: State, move: string): State | null;
  isOver(state: State): boolean;
  /** The questions that are put if play has ended here. */
  asked(state: State): Question[];
  /** A move as the terminal takes it, and as a reader does. */
  describe(before: State, move: string, after: State): [typed: string, meaning: string];
  moment(state: State): string;

  /** The two parts of the bar above the play. */
  status(state: State): Content;
  track(state: State): Content;
  view(state: State, app: App): Content;
  cards(state: State, app: App): HTMLElement[];
  /** What the notebook holds besides the notes. */
  aids(states: State[], app: App): Content;
  ending(state: State, app: App): Ending;
}

/** Only the game's own modules look inside its states. */
export type State = object;

export const table: Table<State>;
