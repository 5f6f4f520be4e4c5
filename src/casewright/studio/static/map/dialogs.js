// What the map asks before it changes the case. A refusal stays in the dialog, with what was typed.

import { html, useId, useState } from "#vendor";
import { post } from "../client.js";
import { change, seenAlong, tell } from "../editing.js";
import { counted, Dialog, Trouble, useAnswer } from "../parts.js";
import { at, current, data, startsWith, thingCalled, things } from "../store.js";
import { idOf } from "./boxes.js";

/** @import { Box } from "../charts.js" */
/** @import { Gesture, Thing, Trail, Value } from "../types.js" */

/** @param {Gesture[]} steps @returns {Promise<Trail>} */
const send = async (steps, run = "") => (await change(() => post("/edit", { steps, run }))).trail;
const called = (/** @type {Thing[]} */ cards) =>
  cards.length === 1 ? `“${cards[0].title || cards[0].name}”` : counted(cards.length, "card");

/** @param {{ title: string, button: string, act: (fields: Value) => Promise<unknown>, onClose: () => void, children: unknown, isDanger?: boolean }} props */
function Asking({ title, button, act, onClose, children, isDanger }) {
  const [state, setState] = useState({ isBusy: false, trouble: "" });
  function submit(fields) {
    if (state.isBusy) return;
    setState({ isBusy: true, trouble: "" });
    act(fields).then(onClose, (error) => setState({ isBusy: false, trouble: error.message }));
  }
  return html`<${Dialog} title=${title} onClose=${onClose} onSubmit=${submit}>
    ${children}
    <${Trouble} text=${state.trouble} />
    <div class="buttons">
      <button class="button ${isDanger ? "danger" : "primary"}">${button}</button>
      <button type="button" class="button" autofocus=${isDanger} onClick=${onClose}>Cancel</button>
    </div>
  <//>`;
}

/** A field that offers some words, and takes others too. */
function Offering({ label, offers, ...rest }) {
  const id = useId();
  return html`<label>${label} <input list=${id} autocomplete="off" ...${rest} /></label>
    <datalist id=${id}>${offers.map((offer) => html`<option value=${offer} />`)}</datalist>`;
}

/** By its title, its name or its number. @param {string} words */
export function cardCalled(words) {
  const cards = things.value.filter(({ sort }) => sort === "card");
  const by = (key) => cards.find((card) => card[key] && idOf(card[key]) === idOf(words.trim()));
  return by("title") ?? by("name") ?? by("number");
}

/** What `cardCalled` takes for each card: its title or, if another has that too, its name. */
export function cardOffers() {
  const seen = new Set([""]);
  const offer = ({ title, name }) => (seen.has(idOf(title)) ? name : seen.add(idOf(title)) && title);
  return things.value.filter(({ sort }) => sort === "card").map(offer);
}

/** @param {{ from: Thing, to?: Box, isNew: boolean, onCard: (name: string) => void, onClose: () => void }} props */
export function NewLead({ from, to, isNew, onCard, onClose }) {
  const [isDraw, setDraw] = useState(false);
  // If the lead is refused after its card was made, a second try must not make another.
  const [made, setMade] = useState({ title: "", name: "" });
  const [run] = useState(crypto.randomUUID());
  async function act({ title, label, minutes }) {
    let name = to?.name ?? (made.title === title ? made.name : isNew ? "" : cardCalled(title)?.name);
    if (!name) {
      name = String((await send([{ do: "create", section: "cards", title, near: from.trail }], run))[1]);
      setMade({ title, name });
      onCard(name);
    }
    const list = [...from.trail, isDraw ? "draw" : "leads"];
    const trail = [...list, at(list)?.length ?? 0];
    const value = isDraw ? name : { label, card: name, minutes };
    await send([{ do: "put", trail, value, seen: seenAlong(trail) }], run);
  }
  const title = `From ${called([from])} to ${to ? `“${to.title}”` : isNew ? "a new card" : "another card"}`;
  return html`<${Asking} title=${title} button=${isDraw ? "Add the draw" : "Add the lead"} act=${act} onClose=${onClose}>
    ${!to && html`<${Offering} name="title" label=${isNew ? "The new card’s title" : "Leads to: a card, or the title of a new one"} offers=${isNew ? [] : cardOffers()} required />`}
    <div class="lead-fields" hidden=${isDraw}>
      <label>What players do <input name="label" placeholder="Question the cook" required=${!isDraw} spellcheck autocomplete="off" /></label>
      ${at(["timeline"]) && html`<label>Minutes <input name="minutes" defaultValue=${at(["timeline", "step"]) ?? 15} autocomplete="off" /></label>`}
    </div>
    <label class="option"><input type="checkbox" onChange=${({ target }) => setDraw(target.checked)} /> Players draw it at once, without a choice</label>
  <//>`;
}

/** @param {{ near: Trail, onCard: (name: string) => void, onClose: () => void }} props */
export function NewCard({ near, onCard, onClose }) {
  const act = async ({ title }) => onCard(String((await send([{ do: "create", section: "cards", title, near }]))[1]));
  return html`<${Asking} title="A new card" button="Add the card" act=${act} onClose=${onClose}>
    <label>Its title <input name="title" required spellcheck autocomplete="off" /></label>
  <//>`;
}

/** @param {{ cards: Thing[], onClose: () => void }} props */
export function Move({ cards, onClose }) {
  const [file, choose] = useState(current.value.files.find((each) => each !== cards[0].file) ?? "");
  async function act({ words }) {
    await send([{ do: "move", trails: cards.map(({ trail }) => trail), file: file || words }]);
    tell(`Moved ${called(cards)} to ${thingCalled(["card"], cards[0].name)?.file}.`);
  }
  return html`<${Asking} title="Move ${called(cards)}" button="Move" act=${act} onClose=${onClose}>
    <label>To the file
      <select value=${file} onChange=${({ target }) => choose(target.value)}>
        ${current.value.files.map((each) => html`<option value=${each}>${each}</option>`)}
        <option value="">A new file…</option>
      </select>
    </label>
    ${!file && html`<label>The new file’s name <input name="words" placeholder="The harbour" required autocomplete="off" /></label>`}
  <//>`;
}

/** @param {{ cards: Thing[], onClose: () => void }} props */
export function Retype({ cards, onClose }) {
  const [seen] = useState(data.value);
  const types = things.value.filter(({ trail }) => trail[0] === "types");
  async function act({ words }) {
    const run = crypto.randomUUID();
    const known = types.find(({ title, name }) =>
      [title, name].some((each) => each && idOf(each) === idOf(words.trim())),
    );
    const value =
      known?.name ?? (words.trim() && (await send([{ do: "create", section: "types", title: words }], run))[1]);
    const trails = cards.map(({ trail }) => [...trail, "type"]);
    await send([{ do: "put_all", trails, value, seen, label: `Change the type of ${called(cards)}` }], run);
  }
  return html`<${Asking} title="The type of ${called(cards)}" button="Change the type" act=${act} onClose=${onClose}>
    <${Offering} name="words" label="A type, a new one, or blank for none" offers=${types.map(({ title, name }) => title || name)} />
  <//>`;
}

/** @param {{ cards: Thing[], onClose: () => void }} props */
export function Delete({ cards, onClose }) {
  const [seen] = useState(data.value);
  const { answer } = useAnswer("/pointing", { names: cards.map(({ name }) => name) });
  /** @type {{ trail: Trail, where: string }[]} */
  const uses = (answer ?? []).filter((use) => !cards.some(({ trail }) => startsWith(use.trail, trail)));
  const places = [...new Set(uses.map(({ where }) => where))];
  const leads = uses.map(({ trail }) => trail).filter((trail) => trail[2] === "leads" && trail[4] === "card");
  async function act({ withLeads }) {
    // A list that loses all its leads goes too.
    const isEmptied = (list) => leads.filter((trail) => startsWith(trail, list)).length === at(list, seen).length;
    const going = leads.map((trail) => trail.slice(0, isEmptied(trail.slice(0, 3)) ? 3 : 4));
    const trails = [...(withLeads ? going : []), ...cards.map(({ trail }) => trail)];
    await send([{ do: "put_all", trails, value: null, seen, label: `Delete ${called(cards)}` }]);
    tell(`Deleted ${called(cards)}. Undo brings ${cards.length > 1 ? "them" : "it"} back.`);
  }
  return html`<${Asking} title="Delete ${called(cards)}?" button="Delete" isDanger act=${act} onClose=${onClose}>
    ${answer && html`<p class="label">${uses.length ? `Named in ${counted(uses.length, "other place")}` : "Nothing else points here"}</p>`}
    <ul>${places.slice(0, 8).map((where) => html`<li>${where}</li>`)}${places.length > 8 && html`<li>…</li>`}</ul>
    ${leads.length > 0 && html`<label class="option"><input type="checkbox" name="withLeads" defaultChecked /> Delete the ${leads.length > 1 ? `${leads.length} leads that go` : "lead that goes"} there too</label>`}
  <//>`;
}
