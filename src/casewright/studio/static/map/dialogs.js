// What the map asks before it changes the case.

import { html, useState } from "#vendor";
import { editOrThrow, tell } from "../editing.js";
import { called } from "../form/things.js";
import { EditDialog, Offering } from "../parts.js";
import { at, cardCalled, cardOffers, current, data, idOf, thingCalled, things } from "../store.js";

/** @import { Box } from "../charts.js" */
/** @import { Thing } from "../types.js" */

/** @param {{ from: Thing, to?: Box, isNew: boolean, onCard: (name: string) => void, onClose: () => void }} props */
export function NewLead({ from, to, isNew, onCard, onClose }) {
  const [isDraw, setDraw] = useState(false);
  // If the lead is refused after its card was made, a second try must not make another.
  const [made, setMade] = useState({ title: "", name: "" });
  const [run] = useState(crypto.randomUUID());
  async function act({ title, label, minutes }) {
    let name = to?.name ?? (made.title === title ? made.name : isNew ? "" : cardCalled(title)?.name);
    if (!name) {
      name = String((await editOrThrow([{ do: "create", section: "cards", title, near: from.trail }], run))[1]);
      setMade({ title, name });
      onCard(name);
    }
    const list = [...from.trail, isDraw ? "draw" : "leads"];
    const trail = [...list, at(list)?.length ?? 0];
    const value = isDraw ? name : { label, card: name, minutes };
    await editOrThrow([{ do: "put", trail, value }], run);
  }
  const title = `From ${called([from])} to ${to ? `“${to.title}”` : isNew ? "a new card" : "another card"}`;
  return html`<${EditDialog} title=${title} button=${isDraw ? "Add the draw" : "Add the lead"} act=${act} onClose=${onClose}>
    ${!to && html`<label>${isNew ? "The new card’s title" : "Leads to: a card, or the title of a new one"} <${Offering} name="title" offers=${isNew ? [] : cardOffers.value} required /></label>`}
    <div class="lead-fields" hidden=${isDraw}>
      <label>What players do <input name="label" placeholder="Question the cook" required=${!isDraw} spellcheck autocomplete="off" /></label>
      ${at(["timeline"]) && html`<label>Minutes <input name="minutes" defaultValue=${at(["timeline", "step"]) ?? 15} autocomplete="off" /></label>`}
    </div>
    <label class="option"><input type="checkbox" onChange=${({ target }) => setDraw(target.checked)} /> Players draw it at once, without a choice</label>
  <//>`;
}

/** @param {{ onCard: (name: string) => void, onClose: () => void }} props */
export function NewCard({ onCard, onClose }) {
  const act = async ({ title }) => onCard(String((await editOrThrow([{ do: "create", section: "cards", title }]))[1]));
  return html`<${EditDialog} title="A new card" button="Add the card" act=${act} onClose=${onClose}>
    <label>Its title <input name="title" required spellcheck autocomplete="off" /></label>
  <//>`;
}

/** @param {{ cards: Thing[], onClose: () => void }} props */
export function Move({ cards, onClose }) {
  const [file, choose] = useState(current.value.files.find((each) => each !== cards[0].file) ?? "");
  async function act({ words }) {
    await editOrThrow([{ do: "move", trails: cards.map(({ trail }) => trail), file: file || words }]);
    tell(`Moved ${called(cards)} to ${thingCalled(["card"], cards[0].name)?.file}.`);
  }
  return html`<${EditDialog} title="Move ${called(cards)}" button="Move" act=${act} onClose=${onClose}>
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
      known?.name ?? (words.trim() && (await editOrThrow([{ do: "create", section: "types", title: words }], run))[1]);
    const trails = cards.map(({ trail }) => [...trail, "type"]);
    await editOrThrow([{ do: "put_all", trails, value, seen, label: `Change the type of ${called(cards)}` }], run);
  }
  return html`<${EditDialog} title="The type of ${called(cards)}" button="Change the type" act=${act} onClose=${onClose}>
    <label>A type, a new one, or blank for none <${Offering} name="words" offers=${types.map(({ title, name }) => title || name)} /></label>
  <//>`;
}
