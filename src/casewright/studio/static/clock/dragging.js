// Makes a slider of a part of the Clock, for the pointer and the keyboard.

import { useLayoutEffect, useRef, useState } from "#vendor";
import { edit } from "../editing.js";
import { data } from "../store.js";
import { slotOf, written } from "./times.js";

/** @import { Arrivals, Clock, Moment } from "../charts.js" */
/** @import { Gesture, Value } from "../types.js" */
/** @typedef {{ clock: Clock, proved?: Arrivals, isFresh: boolean }} Chart It `isFresh` if it shows the latest edit. */

const KEY_PAUSE_MILLISECONDS = 350;
const KEYS = "Drag it, or press the left and right arrows. Page Up and Page Down move it by four spaces.";
const STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -4, PageUp: 4 };

/**
 * A value that is dragged, or nudged by key. It is shown where it was put until the chart has caught up.
 * @template Shown
 * @param {Chart} chart @param {Shown} saved @param {(value: Shown, seen: Value) => Gesture[]} gestures
 * @returns {[Shown, (move: (from: Shown, slots: number, isByKey: boolean) => Shown) => object]} And a handle's attributes.
 */
export function useDragged({ clock, isFresh }, saved, gestures) {
  const [moved, setMoved] = useState(/** @type {{ value: Shown, isSaved?: boolean } | null} */ (null));
  const work = useRef({ timer: 0, queue: Promise.resolve(), gestures });
  work.current.gestures = gestures;
  // At once, since a key may be pressed before a later effect runs.
  useLayoutEffect(() => void (moved?.isSaved && isFresh && setMoved(null)), [moved, isFresh]);
  const value = moved?.value ?? saved;

  function save(mine, seen = undefined) {
    work.current.queue = work.current.queue.then(async () => {
      const steps = work.current.gestures(mine.value, seen ?? data.value);
      if (steps.length) await edit(steps);
      setMoved((now) => (now === mine ? { ...mine, isSaved: true } : now));
    });
  }
  const handle = (move) => ({
    role: "slider",
    tabindex: 0,
    "data-help": KEYS,
    onKeyDown(event) {
      if (!(event.key in STEPS) || event.altKey) return;
      event.preventDefault();
      const mine = { value: move(value, STEPS[event.key], true) };
      setMoved(mine);
      clearTimeout(work.current.timer);
      work.current.timer = setTimeout(save, KEY_PAUSE_MILLISECONDS, mine);
    },
    onPointerDown({ currentTarget: element, clientX, pointerId, button }) {
      if (button) return;
      const slotWidth = element.closest(".track").clientWidth / (clock.days * clock.hours.length);
      const seen = moved ? undefined : data.value;
      let mine;
      element.setPointerCapture(pointerId);
      element.onpointermove = (now) => {
        const slots = Math.round((now.clientX - clientX) / slotWidth);
        if (slots || mine) setMoved((mine = { value: move(value, slots, false) }));
      };
      element.onlostpointercapture = () => {
        element.onpointermove = null;
        if (mine) save(mine, seen);
      };
    },
  });
  return [value, handle];
}

/** @param {Clock} clock @param {Moment} moment @param {string} label */
export const spoken = (clock, moment, label) => ({
  "aria-label": label,
  "aria-valuemin": 0,
  "aria-valuemax": clock.days * clock.hours.length,
  "aria-valuenow": slotOf(clock, moment),
  "aria-valuetext": written(clock, moment),
});
