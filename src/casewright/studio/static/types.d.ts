// What the server tells the page, and what the page's modules hand each other.

/** The keys and list positions that lead from the top of the case to a value. */
export type Trail = (string | number)[];

/** A value of the case as forms show it: text, or lists and maps of such values. */
// biome-ignore lint/suspicious/noExplicitAny: its shape is known only at run time, from `Forms`.
export type Value = any;

export interface Shape {
  /** A `Kind` of source/model/shapes.py, or "condition". */
  kind: string;
  /** For "fields", the key into `Forms.models`. */
  model?: string;
  /** The item of a list, the key and the value of a map, or the shapes of which "either" will do. */
  parts: Shape[];
  choices: string[];
  /** The field of the case whose keys are the choices. */
  keysOf?: string;
  /** What a name here may be the name of. */
  sorts: string[];
}

export interface Field {
  key: string;
  label: string;
  description: string;
  isUsual: boolean;
  /** Whether it is one that every map has, such as `notes`. */
  isAside: boolean;
  default: string;
  shape: Shape;
}

export interface Forms {
  kind: string;
  root: Shape;
  models: Record<string, Field[]>;
  /** The keys of the case whose things are printed as cards. */
  decks: string[];
  /** Its other keys, by heading. */
  pages: Record<string, string[]>;
  /** By the key that it asks for, what to do next in a new case. */
  steps: Record<string, string>;
}

/** Something that has a name: a card, a clue, a place. */
export interface Thing {
  sort: string;
  name: string;
  title: string;
  /** If it has no title, the first words of its text. */
  opening: string;
  trail: Trail;
  number: number | null;
  file: string;
  /** Where to edit it, if it lies in a spreadsheet. */
  cell: string;
}

export interface Fix {
  name: string;
  before: string;
  after: string;
  where: string;
  isProved: boolean;
}

export interface Finding {
  rule: string;
  severity: "error" | "warning" | "note";
  /** Such as "card:tent" or "lead:tent.1". */
  subject: string;
  message: string;
  help: string;
  /** Whether it only follows from another. */
  follows: boolean;
  /** Whether it is in `Case.tasks` too. */
  isTask?: boolean;
  trail: Trail;
  where: string;
  file: string;
  line: number;
  column: number;
  cell: string;
  fixes: Fix[];
}

export interface Case {
  version: number;
  /** Rises whenever the files change. */
  edition: number;
  identity: string;
  /** As it reads. Blank if there is none. */
  title: string;
  /** Blank if the case can be edited. */
  whyLocked: string;
  /** Why the files cannot be read at all, if so. */
  trouble: string;
  /** Whether every file parses. */
  isWhole: boolean;
  folder: string;
  files: string[];
  /** Null if the main file does not parse. */
  data: Value;
  things: Thing[];
  undo: string;
  redo: string;
  /** Those that need no proof. */
  findings: Finding[];
  tasks: (Finding & { words: string })[];
}

export interface Proof {
  edition: number;
  verdict: "solvable" | "unsolvable" | "unknown" | "invalid";
  remark: string;
  findings: Finding[];
}

/** A function of gestures.py, named in `do`, with its arguments. */
export interface Gesture {
  do: string;
  trail?: Trail;
  [argument: string]: unknown;
}

/** What has been typed into a field or a file, until the case shows it. */
export interface Draft {
  do: "put" | "write";
  trail: Trail;
  label: string;
  value: string;
  /** What its author saw: the case along the trail, or the file's text. */
  seen: Value;
  /** The drafts of one run are one step to undo. */
  run: string;
  state: "typed" | "sent" | "saved" | "failed";
  message?: string;
  /** In a clash, the other value. Null if that was deleted. */
  theirs?: Value;
}

export interface View {
  /** On its tab. */
  name: string;
  Component: () => unknown;
  /** Whether the open case has this view. */
  suits?: () => boolean;
  /** Whether it has the field at this trail. */
  shows?: (trail: Trail) => boolean;
}

export interface Place {
  /** Blank for the first view that `shows` the trail. */
  view: string;
  trail: Trail;
}
