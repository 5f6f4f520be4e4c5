// Offers names as they are typed. The server knows which may stand where.

import { html, useId, useRef, useState } from "#vendor";
import { post } from "../client.js";
import { scrollIntoView } from "../parts.js";

/** @import { Trail } from "../types.js" */
/**
 * `text` takes the place of the characters from `start` up to `end`. An offer with `act` does that instead.
 * @typedef {{ start: number, end: number, text: string, sort: string, title: string, act?: () => void }} Offer
 */

const NONE = { offers: /** @type {Offer[]} */ ([]), active: -1 };

/**
 * @param {{ trail: Trail, isKey?: boolean, isProse?: boolean }} field
 * @param {(text: string) => void} onChoice Given the field's whole new text.
 * @param {(text: string) => Offer[]} more The offer to make a new thing, if there is one. It comes last.
 */
export function useCompletion({ trail, isKey = false, isProse = false }, onChoice, more = () => []) {
  const [{ offers, active }, setState] = useState(NONE);
  const latest = useRef({ count: 0, input: /** @type {HTMLInputElement | null} */ (null) });
  const id = useId();

  function close() {
    latest.current.count++;
    setState(NONE);
  }

  /** @param {HTMLInputElement} input */
  async function ask(input) {
    const text = input.value;
    const before = text.slice(0, input.selectionStart ?? 0);
    if (input.readOnly || (isProse && before.lastIndexOf("[[") <= before.lastIndexOf("]]"))) return close();
    const { count } = (latest.current = { count: latest.current.count + 1, input });
    // The server counts characters, and JavaScript their halves.
    const found = await post("/complete", { trail, text, offset: [...before].length, is_key: isKey }).catch(() => []);
    if (count === latest.current.count) setState({ offers: [...found, ...more(text)], active: -1 });
  }

  /** @param {Offer} offer */
  function choose({ start, end, text, sort, act }) {
    const input = /** @type {HTMLInputElement} */ (latest.current.input);
    close();
    if (act) return act();
    const [head, tail] = [[...input.value].slice(0, start).join(""), [...input.value].slice(end).join("")];
    const ending = isProse && sort && !/^[^[]*\]\]/.test(tail) ? "]]" : "";
    input.value = head + text + ending + tail;
    input.selectionStart = input.selectionEnd = input.value.length - tail.length;
    onChoice(input.value);
  }

  /** A title would be lost if it only became a name, so its thing is made. @param {string} text */
  function makeNew(text) {
    const [offer] = /\S\s+\S|\p{Lu}/u.test(text) ? more(text) : [];
    if (offer) choose(offer);
    return Boolean(offer);
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was for the list. */
  function press(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && offers.length)
      setState({ offers, active: (Math.max(active, -step, -1) + step + offers.length) % offers.length });
    else if (step === 1 && !isProse) ask(/** @type {HTMLInputElement} */ (event.target));
    else if (event.key === "Enter" && offers[active]) choose(offers[active]);
    else if (["Enter", "Tab"].includes(event.key) && makeNew(/** @type {HTMLInputElement} */ (event.target).value))
      return event.key === "Enter";
    else if (event.key === "Escape" && offers.length) close();
    else return false;
    event.preventDefault();
    return true;
  }

  const isOpen = offers.length > 0;
  const pick = (offer) => (event) => {
    event.preventDefault(); // The cursor stays in the field.
    choose(offer);
  };
  const list =
    isOpen &&
    html`<ul class="offers" role="listbox" id=${id} aria-label="Names" tabindex="-1">
      ${offers.map(
        (offer, at) => html`<li role="option" id="${id}-${at}" aria-selected=${at === active}
          ref=${at === active ? scrollIntoView : undefined} onMouseDown=${pick(offer)}>
          <span>${offer.title || offer.text}</span> <small>${offer.title ? offer.text : offer.sort}</small>
        </li>`,
      )}
    </ul>`;
  const attributes = {
    ...(isProse ? {} : { role: "combobox", "aria-expanded": isOpen }),
    "aria-autocomplete": "list",
    "aria-controls": isOpen ? id : undefined,
    "aria-activedescendant": offers[active] ? `${id}-${active}` : undefined,
    autocomplete: "off",
  };
  return { ask, close, press, list, attributes };
}
