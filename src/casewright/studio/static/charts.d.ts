// What games/investigation/views/charts.py tells the Map, the Clock and the Mystery.

import type { Thing } from "./types.js";

export interface MapCard {
  name: string;
  title: string;
  /** The title, broken to fit a box. */
  lines: string[];
  number: string;
  /** Such as "start", or the time of its event. */
  role: string;
  isLast: boolean;
  clues: string[];
  type: string;
  colour: string | null;
  place: string;
}

/** How one card brings another. */
export interface Way {
  from: string;
  to: string;
  kind: "lead" | "draw" | "answer";
  isHidden: boolean;
  /** Of a lead, as findings name it. */
  subject: string;
  words: string;
}

/** What stands on the map: a card, or a folded group of them. */
export interface Box extends MapCard {
  id: string;
  /** A group has none, and nor has a card that is named but not written. */
  thing?: Thing;
  group?: string;
  members: Thing[];
}

/** From the left edge of a box, at half its height. */
export type Point = [x: number, y: number];

export interface FastestPlay {
  isDraft: boolean;
  words: string;
  /** A space of the timeline, counted through all days. */
  finish: number | null;
  read: string[];
  /** For each card that is read before the finale, those by which it came. */
  sources: Record<string, string[]>;
  /** By the subject of each lead that it follows. */
  steps: Record<string, { number: number; space: number }>;
}

export interface Moment {
  /** From 1. Null holds on each day. */
  day: number | null;
  /** An index into `Clock.hours`. */
  hour: number;
}

export interface Window {
  subject: string;
  card: string;
  /** Among the card's leads. A draft leaves out faulty ones, so it may stand later in the case. */
  position: number;
  target: string;
  label: string;
  from: Moment | null;
  until: Moment | null;
}

export interface Clock {
  /** The ways to write each space of a day, and of some after its `end`. Empty in an untimed case. */
  hours: { plain: string; withHalf: string; asEnd: string }[];
  days: number;
  end: number;
  leads: Window[];
  /** By their times as those are written. */
  events: Record<string, Moment>;
}

export interface Arrivals extends FastestPlay {
  /** By the subject of a lead, or of an event's card. */
  rows: Record<string, { earliest: number | null; words: string; isDead: boolean }>;
}

export interface Answer {
  name: string;
  ask: string;
  answer: string;
  /** Where a story that fits all the facts parts from the truth. Null if none answers otherwise. */
  rival: string[] | null;
  steps: string[];
}

/** Which clue clears whom, for one term. */
export interface Grid {
  term: string;
  heading: string;
  options: { id: string; name: string; isLeft: boolean }[];
  truth: string;
  rows: { clue: string; fact: string; cards: string; ticks: string[] }[];
  meanings: Record<string, string>;
  note: string;
}
