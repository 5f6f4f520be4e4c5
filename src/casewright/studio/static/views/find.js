// Finds and replaces words in all the prose of the case.

import { html, useState } from "#vendor";
import { edit } from "../editing.js";
import { counted, Dialog, useAnswer } from "../parts.js";
import { edition, goAndFocus, isEditable } from "../store.js";

const MOST_SHOWN = 100;
const CONTEXT = 40;

/** @param {{ onClose: () => void }} props */
export function Find({ onClose }) {
  const [{ words, others, isExact }, setState] = useState({ words: "", others: "", isExact: false });
  const set = (changed) => setState({ words, others, isExact, ...changed });
  const { answer: hits = [], isStale } = useAnswer(words && "/find", { words, is_exact: isExact }, edition.value);
  const replace = (only) => edit([{ do: "replace", words, new: others, is_exact: isExact, only }]);
  const visit = (trail) => {
    onClose();
    goAndFocus(trail);
  };
  const hit = ({ trail, place, pieces, is_editable }) => html`<li>
    <button type="button" class="link" onClick=${() => visit(trail)}>${place}</button>
    ${isEditable.value && (is_editable ? html`<button type="button" class="link" aria-label="Replace in ${place}" disabled=${isStale} onClick=${() => replace(trail)}>Replace</button>` : html`<small>in a spreadsheet</small>`)}
    <p>${pieces.map((piece, index) => (index % 2 ? html`<mark>${piece}</mark>` : clipped(piece, index > 0, index < pieces.length - 1)))}</p>
  </li>`;
  const count = hits.reduce((sum, { pieces }) => sum + (pieces.length - 1) / 2, 0);
  return html`<${Dialog} title="Find and replace" onClose=${onClose}>
    <div class="pair">
      <label>Find <input autofocus onInput=${({ target }) => set({ words: target.value })} /></label>
      ${isEditable.value && html`<label>Replace with <input onInput=${({ target }) => set({ others: target.value })} /></label>`}
    </div>
    <div class="buttons">
      <label class="option"><input type="checkbox" onChange=${({ target }) => set({ isExact: target.checked })} /> Whole words, with these capitals</label>
      ${isEditable.value && html`<button type="button" class="button" disabled=${!count || isStale} onClick=${() => replace([])}>Replace all</button>`}
    </div>
    <p class="label" role="status">${words && `Found ${counted(count, "time")}, in ${counted(hits.length, "text")}`}</p>
    <ul class="hits">${hits.slice(0, MOST_SHOWN).map(hit)}</ul>
  <//>`;
}

/** Of the words between matches, those that are next to one. */
function clipped(piece, followsMatch, precedesMatch) {
  if (piece.length <= 2 * CONTEXT) return piece;
  return `${followsMatch ? piece.slice(0, CONTEXT) : ""} … ${precedesMatch ? piece.slice(-CONTEXT) : ""}`;
}
