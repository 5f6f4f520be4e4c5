// The case, our words, and the small parts that every view is made of.

import { fill, h, one } from "../dom.js";
import { taps } from "./input.js";

/** @import { Case, Picture, Prose, Run } from "./game.js" */
/** @import { Content } from "../types.js" */

/** @type {Case} */
export const CASE = JSON.parse(
  new TextDecoder().decode(Uint8Array.from(atob(one("#case").textContent), (byte) => byte.charCodeAt(0))),
);
/** @type {(string | null)[]} */
const PICTURES = JSON.parse(one("#pictures").textContent);
export const TOAST = one("#toast");
/** In the studio, where the designer's moves are replayed in each new version without asking. */
export const IS_LIVE = location.hash === "#live";

/**
 * None of our languages runs from the right, so in a case that does, each line of our words is set apart.
 * @param {string} text
 */
export const ours = (text) => (document.dir === "rtl" ? text.replace(/.+/g, "\u2066$&\u2069") : text);

/** @param {string} key @param {Record<string, string | number>} values */
export const say = (key, values = {}) => ours(CASE.words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name])));

/** @param {Run} run */
function styled({ text, bold, italic }) {
  const inner = italic ? h("em", {}, text) : text;
  return bold ? h("strong", {}, inner) : inner;
}

/** @param {Prose} text */
export const prose = (text) => text.map((runs) => h("p", {}, runs.map(styled)));
/** @param {Prose} text */
export const inline = (text) => text.map((runs, index) => [index > 0 && " ", runs.map(styled)]);
/** @param {Prose} text */
export const plain = (text) => text.map((runs) => runs.map((run) => run.text).join("")).join(" ");

/**
 * False for one that could not be read.
 * @param {Picture | null} index
 */
export const hasPicture = (index) => index !== null && Boolean(PICTURES[index]);

/** @param {Picture | null} index @param {string} description */
export function picture(index, description = "") {
  return hasPicture(index) && h("img", { src: PICTURES[Number(index)], alt: description });
}

/** @param {Content} title @param {Content[]} content */
export function sheet(title, ...content) {
  return h("article.card", { tabindex: -1 }, h("header", {}, h("h2", {}, title)), content);
}

/** @typedef {[label: string, action?: () => void]} Button */

/**
 * A modal question. The first button is the one that is advised.
 * @param {string} title @param {Content} content @param {Button[]} buttons
 */
export function ask(title, content, buttons) {
  const dialog = one("dialog");
  /** @param {Button} button @param {number} index */
  const button = ([label, action], index) => {
    const click = () => {
      taps.guard();
      dialog.close();
      action?.();
    };
    return h(index ? "button" : "button.primary", { click }, label);
  };
  const heading = h("header", {}, h("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title));
  fill(dialog, heading, content, h("div.stack", {}, buttons.map(button)));
  taps.guard();
  if (!dialog.open) dialog.showModal();
}

let toastTimer = 0;

/**
 * Nothing outside an open dialog can be read, so the message goes inside it.
 * @param {string} message
 */
export function toast(message) {
  (one("dialog").open ? one("dialog") : document.body).append(fill(TOAST, message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(TOAST), 6000);
}

/**
 * A page opened from a file often may not use the clipboard's own interface, so the text is selected instead.
 * @param {HTMLElement} element
 */
export async function copy(element) {
  try {
    await navigator.clipboard.writeText(element.textContent);
  } catch {
    getSelection()?.selectAllChildren(element);
    if (!document.execCommand("copy")) return toast(say("copy_by_hand"));
  }
  toast(say("copied"));
}
