// Keys and taps.

import { all, h, one, targetOf } from "../dom.js";

const FREE_LETTERS = [..."abdefghijklmoqtvxyz"];
/** For leads and scenes, in the order that they are given out. The other letters are commands. */
export const CHOICE_KEYS = [..."1234567890", ...FREE_LETTERS, ...FREE_LETTERS.map((letter) => `⇧${letter}`)];

/** @param {HTMLElement} button @param {string | undefined} key */
export function giveKey(button, key) {
  if (!key) return button;
  button.dataset.key = key;
  button.prepend(h("kbd", { "aria-hidden": "true" }, key.toUpperCase()));
  return button;
}

/**
 * A key presses the visible button that names it in `data-key`.
 * @param {KeyboardEvent} event
 */
export function pressKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (one("dialog").open) return pressKeyInDialog(event);
  const target = targetOf(event);
  const isTyping = target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
  if (isTyping && event.key === "Escape") target.blur();
  if (isTyping || event.repeat) return;
  // On a keyboard whose letters are not Latin, or whose digits need Shift, the key in the same place serves.
  const key = (/^[\w?/]$/.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "")).toLowerCase();
  const buttons = all("[data-key]").filter((each) => each.offsetParent);
  const named = (name) => buttons.find((each) => each.dataset.key === name);
  const button = (event.shiftKey && named(`⇧${key}`)) || named(key);
  if (!button) return;
  event.preventDefault();
  button.click();
  if (button.dataset.tab === "notebook") one("textarea#notes").focus();
}

/**
 * Enter takes the advised button. Held down, it must not answer the dialog that it has just opened.
 * @param {KeyboardEvent} event
 */
function pressKeyInDialog(event) {
  if (event.key !== "Enter" || (targetOf(event).matches("button") && !event.repeat)) return;
  event.preventDefault();
  if (!event.repeat) one("dialog .primary").click();
}

/** The second half of a double tap would land on whatever the first has brought under the thumb. */
export const taps = {
  MILLISECONDS: 500,
  PIXELS: 30,
  /** @type {PointerEvent | null} */
  last: null,
  /** @type {PointerEvent | null} The last tap, if it changed what lies under it. */
  guarded: null,

  /** To be called when the tap that is being handled changes what lies under it. */
  guard() {
    this.guarded = this.last;
  },

  /** @param {PointerEvent} event */
  watch(event) {
    const first = this.guarded;
    const isPointed = event.detail > 0;
    if (isPointed && first && this.isSecondHalf(first, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.last = isPointed ? event : null;
      this.guarded = null;
    }
  },

  /** @param {PointerEvent} first @param {PointerEvent} event */
  isSecondHalf(first, event) {
    if (event.pointerType !== "touch" && event.detail < 2) return false;
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    return event.timeStamp - first.timeStamp < this.MILLISECONDS && distance < this.PIXELS;
  },
};
