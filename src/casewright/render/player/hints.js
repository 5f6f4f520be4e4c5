// The hints of a question or a card, which are taken one at a time.

import { fill, h } from "../dom.js";
import { taps } from "./input.js";
import { prose, say } from "./parts.js";

/** @import { App, Prose } from "./game.js" */

/** @param {{ id: string, hints?: Prose[] | null }} owner @param {App} app */
export function hintBox({ id, hints }, app) {
  if (!hints) return null;
  const taken = h("div", { "aria-live": "polite" });
  const button = h("button.hint", { click: () => takeOne() });
  const show = () => {
    const count = app.progress.hints[id] ?? 0;
    fill(
      taken,
      hints.slice(0, count).map((hint) => h("div.taken", {}, prose(hint))),
    );
    fill(button, say("take_hint", { number: count + 1, total: hints.length })).hidden = count >= hints.length;
  };
  const takeOne = () => {
    taps.guard();
    app.note((progress) => (progress.hints[id] = (progress.hints[id] ?? 0) + 1));
    show();
  };
  show();
  return [taken, button];
}
