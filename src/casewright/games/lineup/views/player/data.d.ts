// A line-up as __init__.py writes it. Props, suspects and scenes are indexes.

import type { Picture, Prose } from "../../../../render/player/game.js";

export interface Price {
  cost: number;
  turns: number;
}

export interface Suspect {
  id: string;
  name: string;
  text: Prose;
  picture: Picture | null;
  props: number[];
}

export interface Cell {
  row: number;
  column: number;
  key: string;
}

export interface Scene {
  id: string;
  name: string;
  /** What picks it, on the keyboard and in a log. */
  key: string;
  title: string;
  text: Prose;
  picture: Picture | null;
  shot: Picture;
  price: Price;
  facts: string;
  fits: boolean;
  /** Where the camera may stand. */
  cells: Cell[];
}

export interface Puzzle {
  id: string;
  ask: Prose;
  answer: Prose;
  points: number;
  hint: Prose;
  picture: Picture | null;
  code: [sign: string, letter: string][];
  /** For each scene. */
  marks: string[];
}

export interface Game {
  deal: number;
  film: number;
  limits: { cost: number | null; turns: number | null };
  alibi: Price;
  props: { name: string; picture: Picture }[];
  rows: number[];
  columns: number[];
  suspects: Suspect[];
  scenes: Scene[];
  puzzles: Puzzle[];
}

/** A moment of play in rules.js. */
export interface State {
  dealt: number[];
  faceUp: number[];
  filmed: number[];
  spent: Price;
  /** Whom the last move turned down. */
  cleared: number[];
}
