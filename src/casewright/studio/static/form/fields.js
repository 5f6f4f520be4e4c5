// Draws the form for any part of a case, from its shape. So a new field of a model shows up by itself.

import { html, useId, useState } from "#vendor";
import { get } from "../client.js";
import { complain, edit, put } from "../editing.js";
import { Icon, IconButton } from "../parts.js";
import { at, canEdit, forms, isMap, keyOf, startsWith, thingAt, thingCalled, topFields, wanted } from "../store.js";
import { asText, Faults, UnsavedHere } from "./faults.js";
import { Choice, Colour, NewEntry, Picture, Text } from "./inputs.js";
import { ThingTools } from "./things.js";

/** @import { Field, Shape, Trail } from "../types.js" */
/** @import { Props } from "./inputs.js" */

const CONTROLS = { choice: Choice, boolean: Choice, colour: Colour, file: Picture };
const HOLDERS = { fields: Fields, list: List, map: Entries, either: Either };
const SHORT = ["time", "duration", "number", "boolean", "name", "word", "choice", "colour"];
/** @type {Shape} */
const WORD = { kind: "word", parts: [], choices: [], sorts: [] };

/**
 * The usual fields of a map and those that are filled in, and then an offer of the rest.
 * @param {{ trail: Trail, shape: Shape, first?: string[], omit?: string[] }} props `first` are the usual ones here.
 */
export function Fields({ trail, shape, first, omit = [] }) {
  const [opened, setOpened] = useState(/** @type {Trail} */ ([]));
  const value = isMap(at(trail)) ? at(trail) : {};
  const known = forms.value.models[String(shape.model)];
  const strange = Object.keys(value).filter(
    (key) => !key.startsWith("x-") && !known.some((field) => field.key === key),
  );
  const all = [
    ...(first ?? []).flatMap((key) => known.filter((field) => field.key === key)),
    ...known.filter((field) => !first?.includes(field.key)),
    ...strange.map((key) => ({ key, label: key, description: "", isUsual: false, default: "", shape: WORD })),
  ].filter((field) => !omit.includes(field.key));
  // A field stays once it has been shown, so that it does not vanish when it is cleared.
  const sought = wanted.value && startsWith(wanted.value, trail) ? wanted.value[trail.length] : undefined;
  const fresh = [...Object.keys(value), ...(sought ? [sought] : [])].filter((key) => !opened.includes(key));
  if (fresh.length) setOpened([...opened, ...fresh]);
  const isShown = ({ key, isUsual }) => (first ? first.includes(key) : isUsual) || [...opened, ...fresh].includes(key);
  // A picture has no caption to offer until there is one.
  const isBlank = trail.length > 0 && !opened.length && !fresh.length && all.filter(isShown).length === 1;
  const others = isBlank ? [] : all.filter((field) => !isShown(field));
  return html`<div class="fields ${shape.model}">
    ${inRows(trail, all.filter(isShown))}
    ${others.length > 0 && canEdit(trail) && html`<${More} trail=${trail} fields=${others} />`}
  </div>`;
}

/** Short fields share a row, so what is wrong with them is said below the whole row. */
function inRows(trail, fields) {
  const short = [];
  return fields.flatMap((field, index) => {
    const own = [...trail, field.key];
    if (isShort(field)) short.push(own);
    const below = isShort(fields[index + 1]) ? [] : short.splice(0);
    return [
      html`<${Labelled} key=${field.key} trail=${own} field=${field} />`,
      ...below.map((each) => html`<${Troubles} key=${keyOf(each)} trail=${each} />`),
    ];
  });
}

const isShort = (field) => SHORT.includes(field?.shape.kind);
const Troubles = ({ trail }) => html`<${UnsavedHere} trail=${trail} /><${Faults} trail=${trail} />`;

/** @param {{ trail: Trail, fields: Field[] }} props */
function More({ trail, fields }) {
  const [isOpen, setOpen] = useState(false);
  const open = (key) => {
    setOpen(false);
    wanted.value = [...trail, key];
  };
  const own = fields.filter((field) => !field.isAside).map((field) => field.label.toLowerCase());
  const hint = own.length ? `: ${own.slice(0, 3).join(", ")}${own.length > 3 ? "…" : ""}` : "";
  return html`<div class="more">
    <button type="button" class="link" aria-expanded=${isOpen} onClick=${() => setOpen(!isOpen)}>
      ${isOpen ? "Fewer" : html`More<span>${hint}</span>`}
    </button>
    ${isOpen && fields.map(({ key, label, description }) => html`<button type="button" class="chip" data-help=${description} onClick=${() => open(key)}>${label}</button>`)}
  </div>`;
}

/** One field with its label. @param {{ trail: Trail, field: Field }} props */
export function Labelled({ trail, field }) {
  const id = useId();
  const { label, shape, description } = field;
  const isGroup = shape.kind in HOLDERS;
  return html`<div class="field of-${shape.kind} is-${field.key}" data-help=${description} role=${isGroup ? "group" : undefined}
    aria-labelledby=${isGroup ? `${id}-label` : undefined}>
    ${isGroup ? html`<span class="label" id="${id}-label">${label}</span>` : html`<label for=${id}>${label}</label>`}
    <${Control} trail=${trail} shape=${shape} label=${label} id=${id} placeholder=${field.default} isBare=${isShort(field)} />
  </div>`;
}

/** The control for a value of any shape, with what is wrong there. @param {Props & { isBare?: boolean }} props */
export function Control(props) {
  const { trail, shape } = props;
  const ownId = useId();
  const id = props.id ?? ownId;
  const Part = fits(shape, at(trail)) ? (HOLDERS[shape.kind] ?? CONTROLS[shape.kind] ?? Text) : Misfit;
  return html`<div class="value" data-trail=${keyOf(trail)}>
    <${Part} key=${keyOf(trail)} ...${props} id=${id} />
    ${!props.isBare && html`<${Troubles} trail=${trail} />`}
  </div>`;
}

/** @param {Shape} shape */
function fits({ kind }, value) {
  if (value === undefined || kind === "either") return true;
  if (kind === "list") return Array.isArray(value);
  return kind in HOLDERS ? isMap(value) : !(value instanceof Object);
}

/** What was written by hand in a shape that the field cannot have. @param {Props} props */
function Misfit({ trail, label }) {
  return html`<div class="row">
    <p class="misfit">${asText(at(trail))}</p>
    ${canEdit(trail) && html`<${IconButton} icon="close" label="Remove ${label}" onClick=${() => put(trail, null)} />`}
  </div>`;
}

/** @param {Props} props */
function List(props) {
  const { trail, shape, label, id } = props;
  const [item] = shape.parts;
  const count = Array.isArray(at(trail)) ? at(trail).length : 0;
  // A new row is only in the page until something is typed into it.
  const [blank, setBlank] = useState(count || item.kind === "fields" ? -1 : 0);
  if (item.kind === "name") return html`<${Names} ...${props} />`;
  if (blank >= 0 && blank < count) setBlank(-1);
  const add = () => {
    setBlank(count);
    wanted.value = [...trail, count];
  };
  const move = async (from, to) =>
    (wanted.value = (await edit([{ do: "reorder", trail: [...trail, from], to }])) ?? null);
  const remove = async (index) => {
    if (index < count) await put([...trail, index], null);
    setBlank(-1);
    document.getElementById(`${id}-add`)?.focus();
  };
  const noun = item.model ? wordsOf(item.model) : "";
  const length = count + Number(blank >= count);
  const hasPanels = item.kind === "fields";
  const rows = Array.from({ length }, (_, index) => {
    const name = `${noun || label} ${index + 1}`;
    const tools = html`<div class="tools">
      ${index > 0 && index < count && html`<${IconButton} icon="up" label="Move up ${name}" onClick=${() => move(index, index - 1)} />`}
      ${!hasPanels && index === count - 1 && blank < 0 && html`<${IconButton} icon="add" id="${id}-add" label="Add to ${label}" onClick=${add} />`}
      ${(count > 0 || hasPanels) && html`<${IconButton} icon="close" label="Remove ${name}" onClick=${() => remove(index)} />`}
    </div>`;
    return html`<li class=${hasPanels ? "panel" : "row"}>
      <${Control} trail=${[...trail, index]} shape=${item} label=${name} />
      ${canEdit(trail) && tools}
    </li>`;
  });
  return html`${length > 0 && html`<ol class="items">${rows}</ol>`}
    ${canEdit(trail) && (hasPanels || !length) && html`<button type="button" class="link add" id="${id}-add" onClick=${add}><${Icon} name="add" /> Add ${noun ? one(noun) : "one"}</button>`}`;
}

/** @param {string} noun */
const one = (noun) => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

/** Such as "testimony" for the model `TestimonyFields`. @param {string} model */
const wordsOf = (model) =>
  model
    .replace(/Fields$/, "")
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();

/** A list of names, as chips. @param {Props} props */
function Names({ trail, shape, label, id }) {
  const names = Array.isArray(at(trail)) ? at(trail) : [];
  const { sorts } = shape.parts[0];
  const chip = (name, index) => {
    const own = [...trail, index];
    const thing = thingCalled(sorts, name);
    const words = thing?.title || asText(name);
    return html`<span class="chip" data-trail=${keyOf(own)}>
      ${thing ? html`<${ThingTools} thing=${thing} isChip>${words}<//>` : words}
      ${canEdit(trail) && html`<${IconButton} icon="close" label="Remove ${words}" onClick=${() => put(own, null).then(() => document.getElementById(String(id))?.focus())} />`}
    </span>`;
  };
  const next = [...trail, names.length];
  return html`<div class="names">
      ${names.map(chip)}
      ${canEdit(trail) && html`<${NewEntry} trail=${next} shape=${shape.parts[0]} id=${id} label=${label} placeholder="Add ${one(sorts[0] ?? "name")}…" onEntry=${(words) => put(next, words)} />`}
    </div>
    ${names.map((_, index) => html`<${Faults} trail=${[...trail, index]} />`)}`;
}

/** A map whose keys the writer chooses: the questions, the events of a day, the tokens that a lead spends. @param {Props} props */
function Entries({ trail, shape, label, id }) {
  const [keyShape, item] = shape.parts;
  const [blanks, setBlanks] = useState(/** @type {string[]} */ ([]));
  const written = isMap(at(trail)) ? Object.keys(at(trail)) : [];
  if (blanks.some((key) => written.includes(key))) setBlanks(blanks.filter((key) => !written.includes(key)));
  const hasPanels = item.kind === "fields" && trail.length === 1;
  async function add(words) {
    if (hasPanels) return (wanted.value = (await edit([{ do: "create", section: trail[0], title: words }])) ?? null);
    const key = keyShape.kind === "name" ? await get("/name", { trail, words }).catch(complain) : words;
    if (key) setBlanks([...blanks, key]);
    return key && (wanted.value = [...trail, key]);
  }
  const remove = (key) =>
    written.includes(key) ? put([...trail, key], null) : setBlanks(blanks.filter((each) => each !== key));
  const entry = (key) => {
    const own = [...trail, key];
    const thing = trail.length === 1 ? thingAt(own) : undefined;
    const name = (!thing && thingCalled(keyShape.sorts, key)?.title) || key;
    const control = html`<${Control} trail=${own} shape=${item} label="${label}: ${name}" />`;
    const tools =
      canEdit(own) &&
      html`<div class="tools"><${IconButton} icon="close" label="Remove ${name}" onClick=${() => remove(key)} /></div>`;
    if (hasPanels)
      return html`<li class="panel" key=${key}>${thing ? html`<${ThingTools} thing=${thing} />` : tools}${control}</li>`;
    return html`<li class="row" key=${key}>
      <span class="key">${thing ? html`<${ThingTools} thing=${thing} isChip>${name}<//>` : html`<${Key} trail=${own} shape=${keyShape} name=${name} />`}</span>
      ${control}
      ${(item.kind !== "list" || !at(own)?.length) && tools}
    </li>`;
  };
  const keys = [...new Set([...written, ...blanks])];
  const noun = hasPanels ? wordsOf(String(item.model)) : (keyShape.sorts.at(-1) ?? keyShape.kind);
  return html`${keys.length > 0 && html`<ul class="items">${keys.map(entry)}</ul>`}
    ${canEdit(trail) && html`<${NewEntry} trail=${[...trail, ""]} isKey id=${id} label="Add ${one(noun)}…" onEntry=${add} />`}`;
}

/** A key that is no name, such as the time of an event, is changed where it stands. */
function Key({ trail, shape, name }) {
  if (shape.kind === "name" || at(trail) === undefined || !canEdit(trail)) return name;
  const rekey = ({ target }) => target.value.trim() && edit([{ do: "rekey", trail, key: target.value }]);
  return html`<input aria-label="Change ${name}" defaultValue=${trail.at(-1)} onChange=${rekey} />`;
}

/** A value that may take one of several shapes. The one that is written stays until another is typed. @param {Props} props */
function Either(props) {
  const { trail, shape, label } = props;
  const value = at(trail);
  const fitting = shape.parts.findIndex((part) => fits(part, value));
  const [chosen, choose] = useState(-1);
  const index = Math.max(chosen < 0 ? fitting : chosen, 0);
  const part = shape.parts[index];
  const Part = HOLDERS[part.kind] ?? CONTROLS[part.kind] ?? Text;
  const names = { list: "a list", map: "one for each", boolean: "yes or no", choice: "a choice", name: "one" };
  return html`<div class="either">
    <div class="value"><${Part} key=${index} ...${props} shape=${part} /></div>
    <select aria-label="The form of ${label}" value=${index} disabled=${!canEdit(trail)} onChange=${({ target }) => choose(Number(target.value))}>
      ${shape.parts.map(({ kind, model }, at) => html`<option value=${at}>${model ? wordsOf(model) : (names[kind] ?? "plain")}</option>`)}
    </select>
  </div>`;
}

/** Some fields from the top of the case, by their keys. @param {{ keys: string[], hasRest?: boolean }} props */
export function Page({ keys, hasRest = false }) {
  const { root, pages, decks } = forms.value;
  const all = topFields().map((field) => field.key);
  const elsewhere = hasRest
    ? ["format", "kind", ...decks, ...Object.values(pages).flat()]
    : [...all, ...Object.keys(at([]))];
  const omit = elsewhere.filter((key) => !keys.includes(key));
  const first = keys.filter((key, index) => !index || topFields().some((field) => field.key === key && field.isUsual));
  return html`<${Fields} key=${keys[0]} trail=${[]} shape=${root} first=${first} omit=${omit} />`;
}
