// The controls for single values. Each is given a `trail`, a `shape`, a `label` and the `id` that its label points at.

import { html, useEffect, useLayoutEffect, useRef, useState } from "#vendor";
import { upload } from "../client.js";
import { change, discard, drafts, edit, finish, put, seenAlong, type } from "../editing.js";
import { dropping, FileButton, IconButton, Trouble, useAnswer } from "../parts.js";
import { at, canEdit, edition, goAndFocus, idOf, keyOf, thingCalled, things, topFields } from "../store.js";
import { useCompletion } from "./completion.js";
import { findingsByTrail, idOfFaults } from "./faults.js";

/** @import { Shape, Trail } from "../types.js" */
/** @typedef {{ trail: Trail, shape: Shape, label: string, id?: string, placeholder?: string }} Props */

const NEW_CHOICE = "+";
const PROSE = ["prose", "document"];
const HEADINGS = ["title", "name", "label", "role", "ask"];
const WITH_NAMES = [...PROSE, "name", "expression", "condition"];
// In milliseconds. Half a sentence is harmless, but half a time is a mistake, so that waits longer.
const PAUSES = { prose: 300, other: 1200 };

/** Blank for a list or a map, in whose place the writer has chosen to give a single value. @param {Trail} trail */
const textAt = (trail) => (at(trail) instanceof Object ? "" : (at(trail) ?? ""));

/** @param {Props} props */
export function Text({ trail, shape, label, id, placeholder }) {
  const key = keyOf(trail);
  const value = drafts.value[key]?.value ?? textAt(trail);
  const isProse = PROSE.includes(shape.kind);
  const isWriting = isProse || ["notes", "todo"].includes(String(trail.at(-1)));
  const element = useRef(/** @type {HTMLTextAreaElement | null} */ (null));

  // A blank would delete the value and shift its list, and half a name would be a new card to write.
  const pauseFor = (text) => (text.trim() && shape.kind !== "name" ? PAUSES[isWriting ? "prose" : "other"] : undefined);
  const typed = (text) => type({ trail, label, value: text }, pauseFor(text));
  const chosen = (text) => {
    typed(text);
    if (shape.kind === "name") finish(trail);
  };
  const completion = useCompletion({ trail, isProse }, chosen, (text) =>
    drafts.value[key] ? newThing(trail, shape, text, () => discard(trail)) : [],
  );
  const completes = WITH_NAMES.includes(shape.kind);
  // Not every browser tells a field that it has lost the cursor by being removed.
  useEffect(() => () => void finish(trail), [key]);
  useLayoutEffect(() => fit(element.current), [value]);

  const faults = findingsByTrail.value[key];
  const attributes = {
    ...(completes && completion.attributes),
    id,
    value,
    placeholder,
    dir: "auto",
    class: shape.kind,
    spellcheck: isWriting,
    lang: isProse ? at(["language"]) : undefined,
    readOnly: !canEdit(trail),
    "aria-label": label,
    "aria-invalid": faults?.some((each) => each.severity === "error" && !each.isTask),
    "aria-describedby": faults && idOfFaults(trail),
    onInput: ({ target }) => {
      typed(target.value);
      if (completes) completion.ask(target);
    },
    onClick: ({ target }) => completes && !target.value && completion.ask(target),
    onKeyDown: (event) => {
      if (event.isComposing || (completes && completion.press(event))) return;
      if (event.key !== "Enter" || (isWriting && !HEADINGS.includes(String(trail.at(-1))))) return;
      event.preventDefault();
      left();
    },
    onBlur: left,
  };
  function left() {
    completion.close();
    finish(trail);
  }
  const named = shape.kind === "name" && value && thingCalled(shape.sorts, value);
  return html`<div class="control">
      ${isWriting ? html`<textarea ref=${element} rows="1" ...${attributes} />` : html`<input ...${attributes} />`}
      ${named && html`<${IconButton} icon="open" label="Go to ${named.title || named.name}" onClick=${() => goAndFocus(named.trail)} />`}
      ${completion.list}
    </div>
    ${shape.kind === "condition" && html`<${InWords} text=${value} />`}`;
}

/** Grows a text area with its text, in a browser whose style sheets cannot. */
function fit(area) {
  if (!area || CSS.supports("field-sizing", "content")) return;
  area.style.height = "0";
  area.style.height = `${area.scrollHeight + 2}px`;
}

function InWords({ text }) {
  const { answer } = useAnswer(text && "/in-words", { text }, things.value.length);
  return answer && html`<p class="in-words">${answer}</p>`;
}

/** The offer to make the card or the place that has been typed, with those words as its title. */
function newThing(trail, shape, text, clear) {
  const [sort] = shape.sorts;
  const holds = ({ kind, parts }) => kind === "map" && parts[0].sorts[0] === sort && parts[1].kind === "fields";
  const section = shape.kind === "name" && sort && topFields().find((field) => holds(field.shape))?.key;
  const isKnown = things.value.some(
    (each) => shape.sorts.includes(each.sort) && [each.name, each.title].map(idOf).includes(idOf(text.trim())),
  );
  if (!section || !text.trim() || isKnown) return [];
  async function act() {
    const run = crypto.randomUUID();
    clear();
    const made = await edit(
      [{ do: "create", section, title: text, near: trail[0] === section ? trail.slice(0, 2) : [] }],
      run,
    );
    if (made) put(trail, made[1], run);
  }
  return [{ start: 0, end: 0, text: "", sort: "", title: `New ${sort} “${text.trim()}”`, act }];
}

/** @param {Props} props */
export function Choice({ trail, shape, label, id, placeholder }) {
  const value = textAt(trail);
  const { keysOf } = shape;
  /** @type {Record<string, string>} */
  const words =
    shape.kind === "boolean"
      ? { true: "Yes", false: "No" }
      : Object.fromEntries(shape.choices.map((each) => [each, each]));
  for (const key of keysOf ? Object.keys(at([keysOf]) ?? {}) : [])
    words[key] = at([String(keysOf), key, "name"]) ?? key;
  const options = [...new Set([...Object.keys(words), value])].filter(Boolean);
  const choose = ({ target }) =>
    keysOf && target.value === NEW_CHOICE ? goAndFocus([keysOf]) : put(trail, target.value);
  return html`<select id=${id} aria-label=${label} value=${value} disabled=${!canEdit(trail)} onChange=${choose}>
    <option value="">${placeholder ? `${words[placeholder] ?? placeholder} (usual)` : "None"}</option>
    ${options.map((choice) => html`<option value=${choice}>${words[choice] ?? choice}</option>`)}
    ${keysOf && html`<option value=${NEW_CHOICE}>A new one…</option>`}
  </select>`;
}

/** @param {Props} props */
export function Colour(props) {
  const { trail, label } = props;
  const digits = String(at(trail) ?? "").replace("#", "");
  return html`<div class="colour">
    <input type="color" aria-label="Pick: ${label}" value="#${/^[\da-f]{6}$/i.test(digits) ? digits : "888888"}"
      disabled=${!canEdit(trail)} onChange=${({ target }) => put(trail, target.value)} />
    <${Text} ...${props} />
  </div>`;
}

/** Copies a file into the case's folder, and names it in a field. @param {Trail} trail @param {File} file */
export const attach = (trail, file) => change(() => upload("/picture", file, { trail, seen: seenAlong(trail) }));

/** A picture, or a font. @param {Props} props */
export function Picture(props) {
  const { trail, label } = props;
  const file = at(trail);
  const isFont = trail.includes("fonts");
  const { answer, trouble } = useAnswer(file && !isFont ? "/thumbnail" : "", { file }, edition.value);
  const [refusal, setRefusal] = useState("");
  const take = (chosen) =>
    attach(trail, chosen).then(
      () => setRefusal(""),
      (error) => setRefusal(error.message),
    );
  return html`<div class="picture" ...${canEdit(trail) && dropping(take)}>
      ${answer && !trouble && html`<img src=${answer} alt="" />`}
      <${Text} ...${props} placeholder=${canEdit(trail) ? `Drop a ${isFont ? "font" : "picture"} here` : ""} />
      ${canEdit(trail) && html`<${FileButton} accept=${isFont ? ".ttf,.otf" : "image/*"} onFile=${take} aria-label="Choose: ${label}">Choose…<//>`}
      ${canEdit(trail) && file && html`<${IconButton} icon="close" label="Remove ${label}" onClick=${() => put(trail.at(-1) === "file" ? trail.slice(0, -1) : trail, null)} />`}
    </div>
    <${Trouble} text=${refusal} />`;
}

/** A field for a name or a title that is not yet in the case. Enter, or leaving it, hands the words over. */
export function NewEntry({
  trail,
  shape = undefined,
  isKey = false,
  label,
  id = undefined,
  placeholder = label,
  onEntry,
}) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const isBusy = useRef(false);
  async function enter() {
    const element = input.current;
    const words = element?.value.trim();
    completion.close();
    if (!element || !words || isBusy.current) return;
    isBusy.current = true;
    // What is refused stays in the field, and so does what has been typed since.
    if (await onEntry(words)) element.value = element.value.trimStart().replace(words, "").trimStart();
    isBusy.current = false;
  }
  const clear = () => input.current && (input.current.value = "");
  const completion = useCompletion({ trail, isKey }, enter, (text) =>
    shape ? newThing(trail, shape, text, clear) : [],
  );
  return html`<div class="control new">
    <input ref=${input} id=${id} aria-label=${label} placeholder=${placeholder} ...${completion.attributes}
      onInput=${({ target }) => completion.ask(target)} onClick=${({ target }) => completion.ask(target)}
      onBlur=${() => document.hasFocus() && enter()}
      onKeyDown=${(event) => event.isComposing || completion.press(event) || (event.key === "Enter" && enter())} />
    ${completion.list}
  </div>`;
}
