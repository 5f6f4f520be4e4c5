// What can be done to a named thing as a whole: to rename, duplicate or delete it, having seen what points at it.

import { html, useState } from "#vendor";
import { post } from "../client.js";
import { change, edit, put, tell } from "../editing.js";
import { counted, Dialog, Trouble, useAnswer } from "../parts.js";
import { canEdit, edition, forms, go, goAndFocus, place, startsWith } from "../store.js";

/** @import { Thing } from "../types.js" */

/** Its name and its buttons. As a chip it is just its children, which open the renaming. */
export function ThingTools({ thing, isChip = false, children = undefined }) {
  const [asking, ask] = useState("");
  const { trail, name, title } = thing;
  const close = () => ask("");
  const dialog = asking && html`<${asking === "rename" ? Rename : Delete} thing=${thing} onClose=${close} />`;
  if (isChip)
    return html`<button type="button" class="plain" data-help="Shows where it is used, and renames it." onClick=${() => ask("rename")}>${children}</button>${dialog}`;
  async function duplicate() {
    const copy = await edit([{ do: "duplicate", section: trail[0], name: trail[1] }]);
    if (copy) goAndFocus(copy, place.value.view);
  }
  const button = (words, onClick) =>
    html`<button type="button" class="link" aria-label="${words} ${title || name}" onClick=${onClick}>${words}</button>`;
  return html`<div class="thing-tools">
    <code>${name}</code>
    ${thing.cell && html`<span>Edit it in the spreadsheet, at ${thing.cell}.</span>`}
    ${canEdit(trail) && [button("Rename", () => ask("rename")), button("Duplicate", duplicate), button("Delete", () => ask("delete"))]}
    ${dialog}
  </div>`;
}

/** The places that name a thing. @param {{ thing: Thing, onLeave?: () => void }} props */
export function Uses({ thing, onLeave }) {
  const { answer } = useAnswer("/uses", { sort: thing.sort, name: thing.name }, edition.value);
  const follow = (trail) => {
    onLeave?.();
    goAndFocus(trail);
  };
  if (!answer) return null;
  return html`<div class="uses">
    <p class="label">${answer.length ? `Named in ${counted(answer.length, "place")}` : "Nothing points at it"}</p>
    <ul>${answer.map(({ trail, where }) => html`<li><button type="button" class="link" onClick=${() => follow(trail)}>${where}</button></li>`)}</ul>
  </div>`;
}

/** @param {{ thing: Thing, onClose: () => void }} props */
function Rename({ thing, onClose }) {
  const [trouble, setTrouble] = useState("");
  async function rename({ name }) {
    const steps = [{ do: "rename", sort: thing.sort, old: thing.name, new: name }];
    const answer = await change(() => post("/edit", { steps })).catch((error) => setTrouble(error.message));
    if (!answer) return;
    onClose();
    if (thing.trail.length === 2 && startsWith(place.value.trail, thing.trail)) go(answer.trail, place.value.view);
  }
  return html`<${Dialog} title="The ${thing.sort} “${thing.title || thing.name}”" onClose=${onClose} onSubmit=${rename}>
    <label>Its name in the case <input name="name" defaultValue=${thing.name} required autofocus autocomplete="off" /></label>
    <${Trouble} text=${trouble} />
    <${Uses} thing=${thing} onLeave=${onClose} />
    <div class="buttons"><button class="button primary" disabled=${!canEdit(thing.trail)}>Rename it everywhere</button></div>
  <//>`;
}

/** @param {{ thing: Thing, onClose: () => void }} props */
function Delete({ thing, onClose }) {
  const words = `“${thing.title || thing.name}”`;
  async function remove() {
    onClose();
    if (!(await put(thing.trail, null))) return;
    tell(`Deleted ${words}. Undo brings it back.`);
    if (forms.value.decks.includes(String(thing.trail[0]))) go(thing.trail.slice(0, 1), place.value.view);
  }
  return html`<${Dialog} title="Delete ${words}?" onClose=${onClose} onSubmit=${remove}>
    <${Uses} thing=${thing} onLeave=${onClose} />
    <div class="buttons">
      <button class="button danger">Delete it</button>
      <button type="button" class="button" autofocus onClick=${onClose}>Keep it</button>
    </div>
  <//>`;
}
