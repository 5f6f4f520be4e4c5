// The cards: a list of them, and the form of one beside its printed face.

import { computed, html, useMemo, useState } from "#vendor";
import { complain, edit } from "../editing.js";
import { Control } from "../form/fields.js";
import { attach } from "../form/inputs.js";
import { ThingTools, Uses } from "../form/things.js";
import { dropping, Icon, Mark, scrollIntoView, submitting, Trouble, useAnswer } from "../parts.js";
import {
  at,
  canEdit,
  edition,
  findings,
  forms,
  go,
  goAndFocus,
  isEditable,
  keyOf,
  levelOf,
  place,
  thingAt,
  things,
  topFields,
} from "../store.js";
import { PlayFromHere } from "./play.js";

/** @import { Shape, Thing, Trail, View } from "../types.js" */

/** @type {View} */
export const cardsView = { name: "Cards", Component: Cards, shows: ([key]) => forms.value.decks.includes(String(key)) };

const cards = computed(() => things.value.filter(({ trail }) => trail.length === 2 && cardsView.shows?.(trail)));
/** By card, the severity of its gravest finding. */
export const marks = computed(() => {
  const gravestLast = findings.value.filter((each) => !each.follows).reverse();
  return Object.fromEntries(gravestLast.map((each) => [keyOf(each.trail.slice(0, 2)), levelOf(each)]));
});
const deckField = (key) => /** @type {import("../types.js").Field} */ (topFields().find((field) => field.key === key));
const sortOf = (key) => deckField(key).shape.parts[0].sorts[0];

function Cards() {
  const { trail } = place.value;
  const deck = cardsView.shows?.(trail) ? trail[0] : undefined;
  const inDeck = cards.value.filter((card) => !deck || card.trail[0] === deck);
  const chosen =
    (deck && thingAt(trail)) ||
    (deck && trail[1] ? undefined : (inDeck.find((card) => card.name === at(["start"])) ?? inDeck[0]));
  return html`<div class="split">
    <${CardList} chosen=${chosen} />
    ${chosen ? html`<${Card} key=${keyOf(chosen.trail)} card=${chosen} />` : html`<${NoCard} deck=${deck ?? forms.value.decks[0]} name=${deck && trail[1]} />`}
  </div>`;
}

/** @param {{ chosen?: Thing }} props */
function CardList({ chosen }) {
  const [sought, seek] = useState("");
  const rows = useMemo(() => {
    const found = cards.value.filter(({ title, name, number }) =>
      `${number} ${title} ${name}`.toLowerCase().includes(sought.toLowerCase()),
    );
    // One stop for Tab. The arrow keys do the rest.
    const stop = chosen && found.includes(chosen) ? chosen : found[0];
    const row = (card) => html`<li key=${card.name}>
      <button type="button" aria-current=${card === chosen} tabindex=${card === stop ? 0 : -1} ref=${card === chosen ? scrollIntoView : undefined}
        onClick=${() => go(card.trail, "Cards")}>
        <span class="number">${card.number}</span><span class="name">${card.title || html`${card.name !== String(card.number) && card.name} <small>${card.opening}</small>`}</span>
        <${Mark} level=${marks.value[keyOf(card.trail)]} />
      </button>
    </li>`;
    // By deck or, if there is only one, by file.
    const heading = ({ trail, file }) =>
      forms.value.decks.length > 1 ? deckField(trail[0]).label : file.replace(/^.*\/|\.\w+$/g, "");
    const headings = [...new Set(cards.value.map(heading))];
    return headings.map((name) => {
      const own = found.filter((card) => heading(card) === name);
      return (
        own.length > 0 && html`${headings.length > 1 && html`<h2 class="label">${name}</h2>`}<ul>${own.map(row)}</ul>`
      );
    });
  }, [cards.value, keyOf(marks.value), chosen, sought]);
  return html`<nav class="index" aria-label="Cards">
    <input type="search" aria-label="Look for a card" placeholder="Look for a card" onInput=${({ target }) => seek(target.value)} />
    <div class="scroll" onKeyDown=${stepThrough}>${rows}</div>
    ${isEditable.value && forms.value.decks.map((deck) => html`<${NewCard} deck=${deck} near=${chosen?.trail[0] === deck ? chosen.trail : []} />`)}
  </nav>`;
}

function stepThrough(event) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const next = buttons[buttons.indexOf(event.target) + { ArrowDown: 1, ArrowUp: -1 }[event.key]];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.click();
}

/** @param {{ deck: string, near?: Trail, name?: string, isLarge?: boolean }} props */
function NewCard({ deck, near = [], name = "", isLarge = false }) {
  async function create(fields, form) {
    const trail = await edit([{ do: "create", section: deck, title: fields.title, near, name }]);
    if (!trail) return;
    form.reset();
    goAndFocus([...trail, "text"], "Cards");
  }
  const label = isLarge ? `The ${sortOf(deck)}’s title` : `New ${sortOf(deck)}`;
  return html`<form class="new-card" onSubmit=${submitting(create)}>
    <input name="title" aria-label=${label} placeholder="${label}…" defaultValue=${name.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase())} required autocomplete="off" />
    ${isLarge ? html`<button class="button primary">Write it</button>` : html`<button class="round" aria-label="Add the ${sortOf(deck)}"><${Icon} name="add" /></button>`}
  </form>`;
}

export function NoCard({ deck, name }) {
  return html`<div class="empty" data-trail=${keyOf([deck])}>
    <h2>${name ? `There is no ${sortOf(deck)} “${name}”` : "A blank page"}</h2>
    <p>${name ? "It may have been renamed or deleted, or not be written yet." : forms.value.steps[deck]}</p>
    ${isEditable.value && html`<${NewCard} key=${name} deck=${deck} name=${name} isLarge />`}
  </div>`;
}

/** @param {{ card: Thing }} props */
function Card({ card }) {
  return html`<div class="desk scroll">
    <section class="paper card-form" aria-label="The card’s fields">
      <${ThingTools} thing=${card} />
      <${Control} trail=${card.trail} shape=${deckField(card.trail[0]).shape.parts[1]} label=${card.title || card.name} />
    </section>
    <div class="beside">
      <${Face} card=${card} />
      <${PlayFromHere} card=${card} />
      <${Uses} thing=${card} />
    </div>
  </div>`;
}

/** The card as it prints. A picture may be dropped on it. @param {{ card: Thing }} props */
function Face({ card }) {
  const { answer, trouble, isStale } = useAnswer("/faces", { trail: card.trail }, edition.value);
  const field = pictureIn(deckField(card.trail[0]).shape.parts[1]);
  const take = (file) => attach([...card.trail, ...(field ?? [])], file).catch(complain);
  return html`<div class="face" aria-busy=${isStale} ...${field && canEdit(card.trail) && dropping(take)}>
    ${answer?.map((address) => html`<img src=${address} decoding="sync" alt="“${card.title || at(card.trail)?.name || card.name}” as it prints" />`)}
    ${!answer && !trouble && html`<div class="blank" />`}
    ${answer?.length === 0 && html`<p class="aside">It has no card of its own.</p>`}
    <${Trouble} text=${trouble} />
  </div>`;
}

/** The steps to the first field that takes a file. @param {Shape} shape @returns {Trail | undefined} */
function pictureIn({ kind, model }) {
  if (kind === "file") return [];
  for (const { key, shape } of model ? forms.value.models[model] : []) {
    const steps = pictureIn(shape);
    if (steps) return [key, ...steps];
  }
}
