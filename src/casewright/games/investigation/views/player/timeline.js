// The bar above the play: the clock, today's timeline, the place and the tokens.

import { fill, h } from "../../../../render/dom.js";
import { ours, say } from "../../../../render/player/parts.js";
import { GAME, isGone, MACHINE } from "./cards.js";

/** @import { State } from "./data.js" */

export const IS_TIMED = GAME.clock.times.length > 0;
/** @param {number} space */
export const dayOf = (space) => Math.floor(space / GAME.clock.width);
/** @param {number} space */
export const timeOf = (space) => GAME.clock.times[space % GAME.clock.width];
/** @param {number} space */
export const momentOf = (space) => GAME.clock.moments[space] ?? "";

/** @param {State} state */
export function clockFace(state) {
  if (!IS_TIMED) return say("cards_read", { count: state.seen.length });
  const left = GAME.clock.left[state.now % GAME.clock.width];
  const small = [GAME.clock.days[dayOf(state.now)], left].filter(Boolean).join(" · ");
  return [ours(small), h("strong", { id: "clock", dir: "auto" }, timeOf(state.now))];
}

/**
 * The cards that were laid and will come, soonest first.
 * @param {State} state
 */
export function awaited(state) {
  return state.laid
    .filter(([space, card]) => space <= MACHINE.last && !isGone(state, card))
    .sort(([one], [other]) => one - other);
}

/** @param {State} state */
export function timeline(state) {
  const spaces = GAME.clock.width - 1;
  const share = (space) => (space % GAME.clock.width) / spaces;
  const isToday = (space) => dayOf(space) === dayOf(state.now);
  const mark = (kind, space, title) => h(`span.${kind}`, { style: `--at: ${share(space)}`, title });
  const events = Object.keys(MACHINE.events).map(Number).filter(isToday);
  const laid = awaited(state).filter(([space]) => isToday(space));
  const coming = events.find((space) => space > state.now);
  const rail = h(
    "div.rail",
    { style: `--spaces: ${Math.min(spaces, 96)}; --now: ${share(state.now)}` },
    events.map((space) => mark(space <= state.now ? "event.past" : "event", space, `${say("event")} ${timeOf(space)}`)),
    laid.map(([space]) => mark("laid", space, timeOf(space))),
    coming && fill(mark("coming", coming), timeOf(coming)),
    mark("pawn", state.now),
  );
  return h(
    "div.timeline",
    { role: "group", dir: "ltr", "aria-label": say("timeline") },
    timeOf(0),
    rail,
    timeOf(spaces),
  );
}

/** @param {State} state */
export function belongings(state) {
  const counter = ({ index, name, values }) =>
    values.length
      ? h("span.place", {}, values[state.counters[index]])
      : h("span", {}, `${name} `, h("b", {}, state.counters[index]));
  const due = ([space, card]) => {
    const time = dayOf(space) === dayOf(state.now) ? timeOf(space) : momentOf(space);
    return h("span.due", {}, say("card_due", { number: GAME.cards[card].number, time }));
  };
  const chips = [...GAME.counters.map(counter), ...awaited(state).map(due)];
  return chips.length > 0 && h("div.belongings", {}, chips);
}
