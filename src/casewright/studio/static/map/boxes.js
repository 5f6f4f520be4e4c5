// What stands on the map, and where. Positions are no part of the case: the browser keeps them.

import { batch, signal } from "#vendor";
import { post } from "../client.js";
import { counted } from "../parts.js";
import { current, idOf } from "../store.js";

/** @import { Signal } from "@preact/signals" */
/** @import { Box, MapCard, Point, Way } from "../charts.js" */
/** @import { Thing } from "../types.js" */

export const WIDTH = 160;
export const HEIGHT = 62;
const GAP = [70, 12];
/** When more cards than this come at once, and they are most of the case, all is laid out anew. */
const MOST_TO_FIT_IN = 12;

/** @type {Record<string, (box: Box) => string>} */
export const GROUPINGS = {
  file: (box) => box.thing?.file ?? "Not written yet",
  place: (box) => box.place || "No place",
  type: (box) => box.type || "No type",
};

/**
 * The boxes, the lines between them, and the names of the groups. A folded group is one box.
 * @param {{ cards: MapCard[], ways: Way[] }} chart @param {Thing[]} things
 * @param {{ by: string, folded: string[] }} folding
 */
export function boxesOf(chart, things, { by, folded }) {
  const written = new Map(things.filter(({ sort }) => sort === "card").map((thing) => [idOf(thing.name), thing]));
  /** @type {Map<string, Box>} By the id of each card, the box that it is in. */
  const homes = new Map();
  /** @type {Map<string, Box>} */
  const boxes = new Map();
  const groups = new Set();
  for (const card of chart.cards) {
    const thing = written.get(idOf(card.name));
    /** @type {Box} */
    let box = { ...card, id: idOf(card.name), thing, members: [] };
    const group = GROUPINGS[by]?.(box);
    if (group) groups.add(group);
    if (folded.includes(group)) box = boxes.get(`group:${group}`) ?? groupBox(box, group, by);
    if (thing) box.members.push(thing);
    if (box.group) box.role = counted(box.members.length, "card");
    boxes.set(box.id, box);
    homes.set(idOf(card.name), box);
  }
  /** @type {Map<string, { id: string, from: string, to: string, ways: Way[] }>} */
  const lines = new Map();
  for (const way of chart.ways) {
    const [from, to] = [way.from, way.to].map((name) => String(homes.get(idOf(name))?.id));
    if (from === to && boxes.get(from)?.group) continue;
    const id = `${from}→${to}`;
    lines.set(id, { id, from, to, ways: [...(lines.get(id)?.ways ?? []), way] });
  }
  return { boxes: [...boxes.values()], lines: [...lines.values()], groups: [...groups].sort() };
}

/** @param {Box} first @param {string} group @param {string} by @returns {Box} */
function groupBox(first, group, by) {
  const lines = [group.length > 22 ? `…${group.slice(-21)}` : group];
  const blank = { number: "", clues: [], members: [], thing: undefined, isLast: false };
  return {
    ...first,
    ...blank,
    id: `group:${group}`,
    group,
    title: group,
    lines,
    colour: by === "type" ? first.colour : null,
  };
}

/** @typedef {ReturnType<typeof boxesOf>} Graph */

/** The position of each box, as a signal of its own, so that a drag draws only what moves. */
export class Positions {
  /** @param {boolean} isKept Only those of the unfolded map outlast the page. */
  constructor(isKept) {
    this.key = isKept ? `casewright-map:${current.value.identity}` : "";
    /** @type {Map<string, Signal<Point>>} A box that has gone stays here, since an undo may bring it back. */
    this.points = new Map();
    /** @type {string[]} */
    this.shown = [];
    try {
      for (const [id, point] of JSON.parse(localStorage.getItem(this.key) ?? "[]")) this.set(id, point);
    } catch {
      this.points.clear();
    }
  }

  /** @param {string} id @returns {Point} */
  get = (id) => this.points.get(id)?.value ?? [0, 0];

  /** @param {string} id @param {Point} point */
  set(id, [x, y]) {
    const point = /** @type {Point} */ ([Math.round(x), Math.round(y)]);
    const known = this.points.get(id);
    if (known) known.value = point;
    else this.points.set(id, signal(point));
  }

  save() {
    if (this.key) localStorage.setItem(this.key, JSON.stringify([...this.points].map(([id, at]) => [id, at.peek()])));
  }

  /** Asks Graphviz where everything should stand. @param {Graph} graph */
  async layOut({ boxes, lines }) {
    const placed = await post("/layout", {
      boxes: boxes.map(({ id, isLast }) => [id, isLast]),
      ways: lines.map(({ from, to }) => [from, to]),
      size: [WIDTH, HEIGHT + GAP[1]],
    });
    batch(() => {
      for (const [id, point] of Object.entries(placed)) this.set(id, point);
    });
    for (const id of this.points.keys()) if (!Object.hasOwn(placed, id)) this.points.delete(id);
    this.save();
  }

  /** Finds room for each new box, and moves no other. False if it takes `layOut`. @param {Graph} graph */
  fitIn({ boxes, lines }) {
    const ids = boxes.map(({ id }) => id);
    const fresh = ids.filter((id) => !this.points.has(id));
    if (fresh.length && (fresh.length === ids.length || fresh.length > Math.max(MOST_TO_FIT_IN, ids.length / 2)))
      return false;
    const present = new Set(ids);
    const gone = this.shown.filter((id) => !present.has(id));
    const standing = ids.filter((id) => this.points.has(id));
    for (const id of fresh) {
      const before = lines.find(({ from, to }) => to === id && standing.includes(from))?.from;
      const isRenamed = fresh.length === 1 && gone.length === 1;
      const point = before ? this.after(before, standing) : this.freePoint(this.peek(standing[0]), standing);
      this.set(id, isRenamed ? this.peek(gone[0]) : point);
      standing.push(id);
    }
    this.shown = ids;
    if (fresh.length) this.save();
    return true;
  }

  /** Like `get`, but what calls it is not drawn again when the box moves. @param {string} id @returns {Point} */
  peek = (id) => this.points.get(id)?.peek() ?? [0, 0];

  /** @param {Box[]} boxes */
  of = (boxes) => boxes.map(({ id }) => this.peek(id));

  /** Room for a card that a box leads to. @param {string} id @param {string[]} others */
  after(id, others) {
    const [x, y] = this.peek(id);
    return this.freePoint([x + WIDTH + GAP[0], y], others);
  }

  /** The nearest below or above a point. @param {Point} point @param {string[]} others @returns {Point} */
  freePoint([x, y], others) {
    const column = others.map(this.peek).filter(([left]) => Math.abs(left - x) < WIDTH + GAP[1]);
    for (let shift = 0; ; shift = shift > 0 ? -shift : GAP[1] - shift)
      if (column.every(([, middle]) => Math.abs(middle - y - shift) >= HEIGHT + GAP[1])) return [x, y + shift];
  }
}
