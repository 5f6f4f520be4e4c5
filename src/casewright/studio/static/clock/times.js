// Where a time stands on the Clock's track, and where it goes when it is moved.
//
// A track shows each day with some room after its end. A `slot` is a place on it, and a `space` one of the timeline.

/** @import { Clock, Moment, Window } from "../charts.js" */
/** @typedef {Pick<Window, "from" | "until">} Ends */

export const slotOf = (/** @type {Clock} */ clock, /** @type {Moment} */ { day, hour }) =>
  ((day ?? 1) - 1) * clock.hours.length + hour;
export const momentOf = (/** @type {Clock} */ { end }, /** @type {number} */ space) => ({
  day: Math.floor(space / (end + 1)) + 1,
  hour: space % (end + 1),
});
const spaceOf = (/** @type {Clock} */ { end }, /** @type {Moment} */ { day, hour }) =>
  ((day ?? 1) - 1) * (end + 1) + hour;
export const share = (/** @type {Clock} */ clock, /** @type {number} */ slots) =>
  `${(100 * slots) / (clock.days * clock.hours.length)}%`;
export const leftOf = (/** @type {Clock} */ clock, /** @type {Moment} */ moment) => ({
  left: share(clock, slotOf(clock, moment)),
});
export const daysOf = (/** @type {Clock} */ clock) => Array.from({ length: clock.days }, (_, index) => index + 1);
export const clamped = (value, least, most) => Math.max(least, Math.min(most, value));

/** Whether a time is written with "am" or "pm". */
export const hasHalf = (time = "") => /[ap]\.? ?m/i.test(time);

/** In the style of the time that it replaces. @param {Clock} clock @param {Moment} moment */
export function written(clock, { day, hour }, old = "") {
  return `${day ? `day ${day} ` : ""}${clock.hours[hour][hasHalf(old) ? "withHalf" : "plain"]}`;
}

/** So many slots later. Only a time that names its day can leave it. @param {Clock} clock @param {Moment} moment @returns {Moment} */
export function shifted(clock, moment, slots, isByKey = false) {
  if (!moment.day) return { day: null, hour: clamped(moment.hour + slots, 0, clock.end) };
  if (isByKey) return momentOf(clock, clamped(spaceOf(clock, moment) + slots, 0, clock.days * (clock.end + 1) - 1));
  const slot = clamped(slotOf(clock, moment) + slots, 0, clock.days * clock.hours.length - 1);
  return { day: Math.floor(slot / clock.hours.length) + 1, hour: Math.min(slot % clock.hours.length, clock.end) };
}

/**
 * Where an end of a window stands that is not written. It names its day unless the other end holds on each.
 * @param {Clock} clock @param {Ends} ends @param {keyof Ends} key @returns {Moment}
 */
export function openEnd(clock, { from, until }, key) {
  const other = key === "from" ? until : from;
  const hasDay = clock.days > 1 && (!other || other.day);
  if (key === "from") return { day: hasDay ? 1 : null, hour: 0 };
  return { day: hasDay ? clock.days : null, hour: clock.end };
}

/**
 * It stops at the other end. All the way out, it is no limit any more.
 * @param {Clock} clock @param {Ends} ends @param {keyof Ends} key @param {number} slots @returns {Ends}
 */
export function withEndMoved(clock, ends, key, slots, isByKey = false) {
  const moment = shifted(clock, ends[key] ?? openEnd(clock, ends, key), slots, isByKey);
  const moved = { ...ends, [key]: moment };
  const { from, until } = moved;
  if (from && until && !from.day === !until.day && slotOf(clock, from) > slotOf(clock, until))
    return { ...ends, [key]: { ...(key === "from" ? until : from) } };
  const lastDay = moment.day ? clock.days : null;
  const limit = key === "from" ? 0 : slotOf(clock, { day: lastDay, hour: clock.end });
  return slotOf(clock, moment) === limit ? { ...ends, [key]: null } : moved;
}

/** The window keeps its length. @param {Clock} clock @param {{ from: Moment, until: Moment }} ends @param {number} slots */
export function withBothMoved(clock, { from, until }, slots, isByKey = false) {
  const length = spaceOf(clock, until) - spaceOf(clock, from);
  const last = shifted(clock, shifted(clock, from, slots, isByKey), length, true);
  return { from: shifted(clock, last, -length, true), until: last };
}
