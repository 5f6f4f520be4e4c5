// All of the case that no other view has, a page at a time.

import { html } from "#vendor";
import { Page } from "../form/fields.js";
import { Mark } from "../parts.js";
import { forms, go, levelOf, place, topFields, worstIn } from "../store.js";
import { clockView } from "./clock.js";
import { mysteryView } from "./mystery.js";

/** @import { View } from "../types.js" */

/** @type {View} */
export const caseView = { name: "Case", Component: Case, shows: () => true };

const isElsewhere = (keys) => [clockView, mysteryView].some((view) => view.suits?.() && view.shows?.(keys));

function Case() {
  const pages = Object.entries(forms.value.pages).filter(([, own]) => !isElsewhere(own));
  const [heading, keys] = pages.find(([, own]) => own.includes(String(place.value.trail[0]))) ?? pages[0];
  const row = ([name, own]) => {
    const worst = worstIn(own);
    return html`<li>
      <button type="button" aria-current=${name === heading} onClick=${() => go([own[0]], "Case")}>
        <span class="name">${name}</span>
        <${Mark} level=${worst && levelOf(worst)} />
      </button>
    </li>`;
  };
  return html`<div class="split">
    <nav class="index" aria-label="Parts of the case"><ul class="scroll">${pages.map(row)}</ul></nav>
    <div class="desk scroll" key=${heading}>
      <section class="paper page ${topFields().find(({ key }) => key === keys[0])?.label === heading ? "is-named" : ""}" aria-labelledby="page-heading">
        <h2 id="page-heading">${heading}</h2>
        <${Page} keys=${keys} hasRest=${heading === pages[0][0]} />
      </section>
    </div>
  </div>`;
}
