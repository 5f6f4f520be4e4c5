// The mystery: its fields, beside which clue clears whom and the rival story.

import { html, useState } from "#vendor";
import { get } from "../client.js";
import { complain, edit, put } from "../editing.js";
import { Page } from "../form/fields.js";
import { counted, Mark, submitting, Trouble, useProved, Words } from "../parts.js";
import {
  at,
  canEdit,
  findings,
  forms,
  go,
  goAndFocus,
  isEditable,
  isInvestigation,
  levelOf,
  place,
  thingCalled,
  things,
  worstIn,
} from "../store.js";

/** @import { Answer, Grid } from "../charts.js" */
/** @import { Value, View } from "../types.js" */

const KEYS = ["questions", "unknowns", "cast", "facts", "given", "liars"];
const HINTS = {
  cast: "Who is who: the names that are printed, with a role or a portrait.",
  unknowns: "What players must work out, what it might be, and what it really is.",
  facts: "What each clue tells, such as `culprit != ann` or `if hour = ten then culprit != ann`.",
  given: "What players know before they begin, and who may lie to them.",
  questions: "What players are asked at the end. A question finds an unknown, or needs some clues.",
};
const TICKS = { out: "✕", helps: "●", also: "○" };

/** @type {View} */
export const mysteryView = {
  name: "Mystery",
  Component: Mystery,
  suits: () => isInvestigation.value,
  shows: ([key]) => KEYS.includes(String(key)),
};

function Mystery() {
  const pages = Object.entries(forms.value.pages).filter(([, own]) => KEYS.includes(own[0]));
  const wanted = mysteryView.shows?.(place.value.trail) ? place.value.trail[0] : "questions";
  const [heading, keys] = pages.find(([, own]) => own.includes(String(wanted))) ?? pages[0];
  const tab = ([name, own]) => {
    const worst = worstIn(own);
    return html`<button type="button" aria-current=${name === heading} onClick=${() => go([own[0]], "Mystery")}>
      ${name}<${Mark} level=${worst && levelOf(worst)} />
    </button>`;
  };
  return html`<div class="mystery">
    <div class="mystery-fields">
      <nav aria-label="Parts of the mystery">${pages.map(tab)}</nav>
      <section class="scroll ${keys.length === 1 ? "is-named" : ""}" key=${heading} aria-label=${heading}>
        <p class="aside"><${Words} text=${HINTS[keys[0]] ?? ""} /></p>
        <${Page} keys=${keys} /></section>
    </div>
    ${Object.keys(at(["unknowns"]) ?? {}).length ? html`<${Reasoning} />` : html`<${NewDeduction} />`}
  </div>`;
}

/** Makes the cast, an unknown and its question at one go. */
function NewDeduction() {
  const [suspects, setSuspects] = useState(/** @type {string[]} */ ([]));
  const list = ({ target }) =>
    setSuspects([
      ...new Set(
        target.value
          .split(/[\n;]/)
          .map((line) => line.trim())
          .filter(Boolean),
      ),
    ]);
  async function begin({ ask, truth }) {
    const cast = things.value.filter(({ trail }) => trail[0] === "cast");
    const known = (words) => cast.find(({ title }) => title.toLowerCase() === words.toLowerCase())?.name;
    const names = await Promise.all(suspects.map((words) => known(words) ?? get("/name", { trail: ["cast"], words })));
    const options = names.map((name, index) => (names.indexOf(name) < index ? `${name}-${index + 1}` : name));
    const question = ["who", "culprit", "who-did-it"].find((name) => !thingCalled(["question"], name));
    const fresh = options.flatMap((id, index) => (at(["cast", id]) ? [] : [[["cast", id], { name: suspects[index] }]]));
    /** @type {Value[]} */
    const values = [
      [["unknowns", "culprit"], { name: "The culprit", options, truth: options[truth] }],
      ...fresh,
      [["questions", question], { ask, finds: ["culprit"] }],
    ];
    if (await edit(values.map(([trail, value]) => ({ do: "put", trail, value })))) go(["facts"], "Mystery");
  }
  return html`<div class="reasoning scroll" tabindex="0" role="region" aria-label="The deduction">
    <form class="paper stack" onSubmit=${submitting((fields) => begin(fields).catch(complain))}>
      <h2>Let players work it out</h2>
      <p>This case has no deduction yet. Name the suspects, and then say what each clue tells about them. You will see who is cleared, and whether only one is left.</p>
      ${
        isEditable.value &&
        html`
        <label>The question <input name="ask" defaultValue="Who did it?" required spellcheck autocomplete="off" /></label>
        <label>The suspects, one on each line <textarea class="suspects" required onInput=${list} /></label>
        <label>Who it really was
          <select name="truth" required>${suspects.map((name, index) => html`<option key=${name} value=${index}>${name}</option>`)}</select>
        </label>
        <div class="buttons"><button class="button primary" disabled=${suspects.length < 2}>Start the deduction</button></div>`
      }
    </form>
  </div>`;
}

function Reasoning() {
  const { answer, trouble, isStale } = useProved("mystery");
  const { questions = [], grids = [], isDraft, isComplete, moreTerms } = answer ?? {};
  const hasFaultyFacts = findings.value.some(
    ({ trail, severity }) => severity === "error" && ["facts", "given"].includes(String(trail[0])),
  );
  const say = (words) => html`<p class="aside">${words}</p>`;
  return html`<div class="reasoning scroll" tabindex="0" role="region" aria-label="The deduction" aria-busy=${isStale}>
    <${Trouble} text=${trouble} />
    ${!answer && !trouble && say("Working it out…")}
    ${isDraft && say("It is a draft, so nothing is proved yet. This is what follows from the sound part of it.")}
    ${hasFaultyFacts && say("Facts that are false, or on no card, are left out here. Mend those first.")}
    ${answer && isComplete && !grids.length && say("Give an unknown its options and its truth, to see who is cleared.")}
    ${grids.length > 0 && !questions.length && say("No question finds an unknown yet. Say which in a question’s “Finds the unknown”.")}
    ${questions.length > 0 && html`<section class="paper stack proved">${questions.map((each) => html`<${Question} key=${each.name} ...${each} isDraft=${isDraft} />`)}</section>`}
    ${grids.map((grid) => html`<${FactGrid} key=${grid.term} ...${grid} />`)}
    ${moreTerms > 0 && say(`The questions find ${counted(moreTerms, "more unknown")}.`)}
    ${answer && !isComplete && say("Time ran out before all of it was worked out.")}
  </div>`;
}

/** @param {Answer & { isDraft: boolean }} props */
function Question({ ask, answer, rival, steps, isDraft }) {
  return html`<article class="answer ${rival ? "error" : isDraft ? "task" : "settled"}">
    <h3>${ask}</h3>
    ${
      rival
        ? html`<p><b>A rival story fits every clue too:</b></p>
          <blockquote>${rival.join(". ")}.</blockquote>
          <p class="aside">The true answer is: ${answer}. Let a clue rule the rival out.</p>`
        : html`<details>
          <summary>${isDraft ? "So far, the facts leave" : "The facts leave one answer:"} <b>${answer}</b></summary>
          <ol>${steps.map((step) => html`<li>${step}</li>`)}</ol>
        </details>`
    }
  </article>`;
}

/** @param {Grid} grid */
function FactGrid({ term, heading, options, truth, rows, meanings, note }) {
  const truthTrail = [
    ...(thingCalled(["unknown"], term.split(".")[0])?.trail ?? []),
    "truth",
    ...term.split(".").slice(1),
  ];
  const tick = (name) =>
    html`<td class=${name}>${TICKS[name] && html`<span role="img" aria-label=${meanings[name]} title=${meanings[name]}>${TICKS[name]}</span>`}</td>`;
  const used = Object.keys(TICKS).filter((name) => rows.some(({ ticks }) => ticks.includes(name)));
  return html`<section class="paper stack clearing" aria-label=${heading}>
    <header>
      <h3>${heading}</h3>
      ${
        typeof at(truthTrail) === "string" &&
        html`<label>In truth
        <select value=${truth} disabled=${!canEdit(truthTrail)} onChange=${({ target }) => put(truthTrail, target.value)}>
          ${options.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
        </select>
      </label>`
      }
    </header>
    <table class="proved ${options.length > 6 ? "is-wide" : ""}">
      <thead><tr><th scope="col" class="label">Which clue clears whom</th>${options.map(({ name }) => html`<th scope="col"><span>${name}</span></th>`)}</tr></thead>
      <tbody><tr class="outcome">
        <th scope="row">With all the clues</th>
        ${options.map(({ id, isLeft }) => html`<td class=${id === truth ? "settled" : isLeft ? "error" : ""}>${id === truth ? "true" : isLeft ? "still open" : "cleared"}</td>`)}
      </tr></tbody>
      <tbody>${rows.map(
        ({ clue, fact, cards, ticks }) => html`<tr>
        <th scope="row"><button type="button" class="plain" onClick=${() => goAndFocus(["facts", clue])}>${fact} <small>${clue}, ${cards}</small></button></th>
        ${ticks.map(tick)}
      </tr>`,
      )}</tbody>
    </table>
    ${used.length > 0 && html`<p class="aside">${used.map((name) => `${TICKS[name]} ${meanings[name]}`).join("  ·  ")}</p>`}
    ${note && html`<p class="aside"><${Words} text=${note} /></p>`}
    ${isEditable.value && options.length > 1 && html`<${NewFact} term=${term} others=${options.filter(({ id }) => id !== truth)} />`}
  </section>`;
}

/** Lets a clue clear someone: one that there is, or a new one on a card. @param {{ term: string, others: Grid["options"] }} props */
function NewFact({ term, others }) {
  const clues = things.value.filter(({ sort, trail }) => sort === "clue" && trail[0] === "cards");
  const cards = things.value.filter(({ sort, trail }) => sort === "card" && canEdit(trail));
  const appending = (list, value) => ({ do: "put", trail: [...list, at(list)?.length ?? 0], value });
  function add({ source, option }) {
    const [sort, name] = source.split(":");
    const card = sort === "card" && thingCalled(["card"], name);
    let clue = card ? `clears-${option.replace(":", "")}` : name;
    while (card && thingCalled(["card", "clue"], clue)) clue += "-too";
    const key = Object.keys(at(["facts"]) ?? {}).find((each) => each.toLowerCase() === clue.toLowerCase()) ?? clue;
    const fact = appending(["facts", key], `${term} != ${option}`);
    edit(card ? [fact, appending([...card.trail, "reveals"], clue)] : [fact]);
  }
  const offer = ({ sort, name, title }) => html`<option key=${name} value="${sort}:${name}">${title || name}</option>`;
  return html`<form class="clears" onSubmit=${submitting(add)}>
    <select name="source" aria-label="The clue" required>
      <option value="">A clue or a card…</option>
      ${clues.length > 0 && html`<optgroup label="A clue">${clues.map(offer)}</optgroup>`}
      <optgroup label="A new clue, on the card">${cards.map(offer)}</optgroup>
    </select>
    clears
    <select name="option" aria-label="Whom it clears">${others.map(({ id, name }) => html`<option key=${id} value=${id}>${name}</option>`)}</select>
    <button class="button">Add the fact</button>
  </form>`;
}
