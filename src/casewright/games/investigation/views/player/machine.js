// The interpreter of machine/play.py, which is the authority: a test replays seeded plays in both and compares every
// state. A move is an action's id, "guess" for a wrong guess, or "solve".

import { settles } from "./settles.js";

/** @import { Action, Condition, Effect, Game, Machine, State } from "./data.js" */

const COMPARE = {
  "=": (one, other) => one === other,
  "!=": (one, other) => one !== other,
  "<": (one, other) => one < other,
  "<=": (one, other) => one <= other,
  ">": (one, other) => one > other,
  ">=": (one, other) => one >= other,
};

/** @param {Game} game */
export function opening({ machine }) {
  /** @type {State} */
  const state = {
    now: 0,
    flags: new Set(),
    counters: [...machine.counters],
    laid: [],
    seen: [],
    read: [],
    stopped: false,
  };
  perform(machine, state, [{ take: machine.start }]);
  return state;
}

/** @param {Machine} machine @param {Condition} condition @param {State} state @returns {boolean} */
export function holds(machine, condition, state) {
  const isMet = (part) => holds(machine, part, state);
  if ("flag" in condition) return state.flags.has(condition.flag);
  if ("not" in condition) return !isMet(condition.not);
  if ("atLeast" in condition) return condition.of.filter(isMet).length >= condition.atLeast;
  if ("exactly" in condition) return condition.of.filter(isMet).length === condition.exactly;
  if ("sign" in condition) return COMPARE[condition.sign](state.counters[condition.counter], condition.number);
  if ("during" in condition) return condition.during.some(([first, last]) => first <= state.now && state.now <= last);
  const known = Object.keys(condition.clues).filter((clue) =>
    condition.clues[clue].some((flag) => state.flags.has(flag)),
  );
  return machine.settling !== null && settles(machine.settling, condition.settles, known);
}

/** @param {Game} game @param {State} state */
export function isOver({ machine }, state) {
  return state.stopped || state.now >= machine.last || state.flags.has(machine.ended);
}

/**
 * The part of an action's guard that shuts it, if any does.
 * @param {Machine} machine @param {State} state @param {Action} action
 */
export function obstacle(machine, state, action) {
  return action.guard.find(({ condition }) => !holds(machine, condition, state));
}

/** @param {Machine} machine @param {State} state @param {number} index */
export function isInDeck(machine, state, index) {
  const { laid, gone } = machine.cards[index];
  return ![index, laid, gone].some((flag) => state.flags.has(flag));
}

/**
 * The legal action that a move names.
 * @param {Game} game @param {State} state @param {string | undefined} move
 */
export function named({ machine }, state, move) {
  return machine.actions.find((action) => action.id === move && !obstacle(machine, state, action));
}

/**
 * The state after a move, or null if the move is not legal.
 * @param {Game} game @param {State} before @param {string} move
 */
export function take(game, before, move) {
  if (isOver(game, before)) return null;
  if (move === "solve") return { ...before, read: [], stopped: true };
  const { machine } = game;
  if (move === "guess") return machine.wrongGuess ? wrongGuess(game, before) : null;
  const action = named(game, before, move);
  if (!action) return null;
  const state = { ...structuredClone(before), read: [] };
  perform(machine, state, action.effects);
  while (state.now < before.now + action.cost) step(machine, state);
  return state;
}

/**
 * The waits that it costs, or as many of them as play lasts.
 * @param {Game} game @param {State} before
 */
function wrongGuess(game, before) {
  const state = { ...structuredClone(before), read: [] };
  while (state.now < before.now + game.machine.wrongGuess && !isOver(game, state)) step(game.machine, state);
  return state;
}

/** @param {Machine} machine @param {State} state */
function step(machine, state) {
  state.now += 1;
  if (state.now in machine.events) perform(machine, state, [{ take: machine.events[state.now] }]);
  const due = state.laid.filter(([space]) => space === state.now);
  state.laid = state.laid.filter((each) => !due.includes(each));
  for (const [, card] of due) {
    if (!state.flags.has(machine.cards[card].gone)) perform(machine, state, reading(machine, state, card));
  }
}

/**
 * Does effects in order, and those of a card that is read before the next: draws go depth first.
 * @param {Machine} machine @param {State} state @param {Effect[]} effects
 */
export function perform(machine, state, effects) {
  const waiting = effects.toReversed();
  for (let effect = waiting.pop(); effect; effect = waiting.pop())
    waiting.push(...apply(machine, state, effect).toReversed());
}

/**
 * Does one effect, and gives those that follow from it.
 * @param {Machine} machine @param {State} state @param {Effect} effect @returns {Effect[]}
 */
function apply(machine, state, effect) {
  if ("if" in effect) return holds(machine, effect.if, state) ? effect.then : effect.otherwise;
  if ("raise" in effect) state.flags.add(effect.raise);
  else if ("add" in effect) state.counters[effect.counter] = Math.max(0, state.counters[effect.counter] + effect.add);
  else if ("put" in effect) state.counters[effect.counter] = effect.put;
  else if (isInDeck(machine, state, effect.take)) {
    if (!effect.delay) return reading(machine, state, effect.take);
    state.flags.add(machine.cards[effect.take].laid);
    state.laid.push([state.now + effect.delay, effect.take]);
  }
  return [];
}

/** @param {Machine} machine @param {State} state @param {number} card */
function reading(machine, state, card) {
  state.seen.push(card);
  state.read.push(card);
  return machine.cards[card].effects;
}

/**
 * The cards of the finale that are read if play ends here, and players choose these options of the questions.
 * Every test sees just `state`.
 * @param {Machine} machine @param {State} state @param {(number | null)[]} choices @returns {number[]}
 */
export function ending(machine, state, choices) {
  const chosen = machine.endings.flatMap((cards, at) => cards[String(choices[at])] ?? cards.otherwise ?? []);
  const read = new Set();
  /** @type {Effect[]} */
  const waiting = [...machine.finale, ...chosen].map((take) => ({ take })).reverse();
  for (let effect = waiting.pop(); effect; effect = waiting.pop()) {
    if ("if" in effect) waiting.push(...apply(machine, state, effect).toReversed());
    if (!("take" in effect) || read.has(effect.take)) continue;
    read.add(effect.take);
    waiting.push(...machine.cards[effect.take].effects.toReversed());
  }
  return [...read];
}
