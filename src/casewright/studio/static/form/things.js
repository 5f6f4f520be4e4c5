// What can be done to a named thing as a whole: to rename, duplicate or delete it, having seen what points at it.

import { html, useState } from "#vendor";
import { edit, editOrThrow, tell } from "../editing.js";
import { counted, EditDialog, useAnswer } from "../parts.js";
import { at, canEdit, data, edition, go, goAndFocus, place, startsWith } from "../store.js";

/** @import { Thing, Trail } from "../types.js" */

/** Its name and its buttons. As a chip it is just its children, which open the renaming. */
export function ThingTools({ thing, isChip = false, children = undefined }) {
  const [asking, ask] = useState("");
  const { trail, name, title } = thing;
  const close = () => ask("");
  const dialog =
    asking === "rename"
      ? html`<${Rename} thing=${thing} onClose=${close} />`
      : asking && html`<${Delete} things=${[thing]} onClose=${close} />`;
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

/** Such as “The tent” or 3 cards. @param {Thing[]} things Of one sort. */
export const called = (things) =>
  things.length === 1 ? `“${things[0].title || things[0].name}”` : counted(things.length, things[0].sort);

/** Where they are named. @param {Thing[]} things Of one sort. @returns {{ trail: Trail, where: string }[] | undefined} */
function useUses(things) {
  return useAnswer("/uses", { sort: things[0].sort, names: things.map(({ name }) => name) }, edition.value).answer;
}

/** @param {{ thing: Thing, onLeave?: () => void }} props */
export const Uses = ({ thing, onLeave }) => html`<${UseList} uses=${useUses([thing])} onLeave=${onLeave} />`;

/** @param {{ uses: ReturnType<typeof useUses>, onLeave?: () => void }} props */
function UseList({ uses, onLeave }) {
  const follow = (trail) => {
    onLeave?.();
    goAndFocus(trail);
  };
  if (!uses) return null;
  return html`<div class="uses">
    <p class="label">${uses.length ? `Named in ${counted(uses.length, "place")}` : "Nothing points here"}</p>
    <ul>${uses.map(({ trail, where }) => html`<li><button type="button" class="link" onClick=${() => follow(trail)}>${where}</button></li>`)}</ul>
  </div>`;
}

/** @param {{ thing: Thing, onClose: () => void }} props */
function Rename({ thing, onClose }) {
  async function rename({ name }) {
    const trail = await editOrThrow([{ do: "rename", sort: thing.sort, old: thing.name, new: name }]);
    if (thing.trail.length === 2 && startsWith(place.value.trail, thing.trail)) go(trail, place.value.view);
  }
  return html`<${EditDialog} title="The ${thing.sort} ${called([thing])}" button="Rename it everywhere" act=${rename} onClose=${onClose}>
    <label>Its name in the case <input name="name" defaultValue=${thing.name} required autofocus autocomplete="off" /></label>
    <${Uses} thing=${thing} onLeave=${onClose} />
  <//>`;
}

/** @param {{ things: Thing[], onClose: () => void }} props They are of one sort. */
export function Delete({ things, onClose }) {
  const [seen] = useState(data.value);
  const isWithin = (trail) => things.some((thing) => startsWith(trail, thing.trail));
  const uses = useUses(things)?.filter(({ trail }) => !isWithin(trail));
  const leads = (uses ?? []).map(({ trail }) => trail).filter((trail) => trail[2] === "leads" && trail[4] === "card");
  async function remove({ withLeads }) {
    // A list that loses all its leads goes too.
    const isEmptied = (list) => leads.filter((trail) => startsWith(trail, list)).length === at(list, seen).length;
    const going = leads.map((trail) => trail.slice(0, isEmptied(trail.slice(0, 3)) ? 3 : 4));
    const trails = [...(withLeads ? going : []), ...things.map(({ trail }) => trail)];
    await editOrThrow([{ do: "put_all", trails, value: null, seen, label: `Delete ${called(things)}` }]);
    tell(`Deleted ${called(things)}. Undo brings ${things.length > 1 ? "them" : "it"} back.`);
    if (isWithin(place.value.trail)) go(place.value.trail.slice(0, 1), place.value.view);
  }
  return html`<${EditDialog} title="Delete ${called(things)}?" button="Delete" isDanger act=${remove} onClose=${onClose}>
    <${UseList} uses=${uses} onLeave=${onClose} />
    ${leads.length > 0 && html`<label class="option"><input type="checkbox" name="withLeads" defaultChecked /> Delete the ${leads.length > 1 ? `${leads.length} leads that go` : "lead that goes"} there too</label>`}
  <//>`;
}
