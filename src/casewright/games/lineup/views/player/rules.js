// The rules of lineup/machine.py, which is the authority: a test replays seeded plays in both and compares every state.
// A move is "film SCENE CELL", "film SCENE" if the shot has no camera, or "alibi SUSPECT".

/** @import { Cell, Game, Price, State } from "./data.js" */

/**
 * The `deal` of __init__.py.
 * @param {Game} game @param {number} seed @returns {State}
 */
export function opening(game, seed) {
  const fold = (number) => number ^ (number >>> 16);
  const scrambled = (number) => fold(Math.imul(fold(Math.imul(fold(number), 0x45d9f3b)), 0x45d9f3b)) >>> 0;
  const rank = (place) => scrambled(scrambled(seed) + place);
  const shuffled = [...game.suspects.keys()].sort((one, other) => rank(one) - rank(other));
  const dealt = shuffled.slice(0, game.deal).sort((one, other) => one - other);
  return { dealt, faceUp: dealt, filmed: [], spent: { cost: 0, turns: 0 }, cleared: [] };
}

/** @param {Price} spent @param {Price} price */
export const paid = (spent, price) => ({ cost: spent.cost + price.cost, turns: spent.turns + price.turns });

/** @param {Game} game @param {Price} spent */
export function isWithinLimits(game, spent) {
  return Object.entries(game.limits).every(([account, most]) => most === null || spent[account] <= most);
}

/** @param {Game} game @param {State} state */
export function status(game, state) {
  if (!isWithinLimits(game, state.spent)) return "lost";
  return state.filmed.length === game.film && state.faceUp.length <= 1 ? "won" : "playing";
}

/** @param {Game} game @param {State} state */
export function isOver(game, state) {
  return status(game, state) !== "playing";
}

/** @param {Game} game @param {State} state @param {number} scene */
export function canFilm(game, state, scene) {
  const isWanted = state.filmed.length < game.film && !isOver(game, state);
  return isWanted && game.scenes[scene].fits && !state.filmed.includes(scene);
}

/** @param {Game} game @param {Cell} cell */
export const propsAt = (game, cell) => [game.rows[cell.row], game.columns[cell.column]];

/** @param {Game} game @param {State} state @param {Cell} cell */
export function clearedAt(game, state, cell) {
  const found = propsAt(game, cell);
  return state.faceUp.filter((suspect) => game.suspects[suspect].props.some((prop) => found.includes(prop)));
}

/**
 * What a move names: a suspect, or a scene and its cell. Null if it names nothing in this pack.
 * @param {Game} game @param {string} move @returns {{ suspect: number } | { scene: number, cell?: Cell } | null}
 */
export function parse(game, move) {
  const [verb, id, key] = move.split(" ");
  const index = (verb === "film" ? game.scenes : game.suspects).findIndex((each) => each.id === id);
  if (index < 0 || !["film", "alibi"].includes(verb)) return null;
  if (verb === "alibi") return { suspect: index };
  const { cells } = game.scenes[index];
  const cell = cells.find((each) => each.key === key);
  return cell || (!cells.length && !key) ? { scene: index, cell } : null;
}

/**
 * The state after a move, or null if the move is not legal.
 * @param {Game} game @param {State} state @param {string} move
 */
export function take(game, state, move) {
  const named = parse(game, move);
  if (!named || isOver(game, state)) return null;
  if ("suspect" in named)
    return state.faceUp.includes(named.suspect) ? clear(state, [named.suspect], game.alibi) : null;
  const { scene, cell } = named;
  if (!canFilm(game, state, scene)) return null;
  const cleared = cell ? clearedAt(game, state, cell) : [];
  return { ...clear(state, cleared, game.scenes[scene].price), filmed: [...state.filmed, scene] };
}

/** @param {State} state @param {number[]} cleared @param {Price} price */
function clear(state, cleared, price) {
  const faceUp = state.faceUp.filter((suspect) => !cleared.includes(suspect));
  return { ...state, faceUp, cleared, spent: paid(state.spent, price) };
}
