// The verdict, the findings and what is still to write. It stands beside every view.

import { computed, html, useRef, useState } from "#vendor";
import { drafts } from "../editing.js";
import { Fixes, shownAtFields, Unsaved } from "../form/faults.js";
import { counted, Words } from "../parts.js";
import { at, current, data, findings, forms, go, goAndFocus, isProving, parts, proof, things } from "../store.js";

/** @import { Finding } from "../types.js" */

const FIRST_FEW = 30;
const VERDICTS = {
  solvable: ["Solvable", "It is proved that players can solve it."],
  unsolvable: ["Unsolvable", "No way of playing solves it."],
  unknown: ["Not decided", "The proof ran out of time."],
  invalid: ["A draft", "It is proved once the points below are settled."],
  unasked: ["Nothing to solve yet", "Ask a question, and it is proved whether players can answer it."],
};

export function Findings() {
  return html`<aside id="findings" aria-label="Findings">
    <${Verdict} />
    <div class="scroll" tabindex="0" role="region" aria-label="The list of findings">
      <${UnsavedElsewhere} />
      <${NextSteps} />
      <${Mistakes} />
      <${Tasks} />
      ${parts.value.imported?.remarks.length > 0 && html`<h3 class="label">From the import</h3>`}
      ${parts.value.imported?.remarks.map((remark) => html`<p class="aside"><${Words} text=${remark} /></p>`)}
      ${proof.value?.remark && html`<p class="aside">${proof.value.remark}</p>`}
    </div>
  </aside>`;
}

const mistakes = computed(() => findings.value.filter((each) => !each.isTask));

/** What is still to write, but for the first steps. A card with nothing but a title is no fault, and is listed too. */
const tasks = computed(() => {
  const isStep = ({ trail }) => trail.length === 1 && trail[0] in forms.value.steps && at(trail) === undefined;
  const isBlank = ({ sort, trail }) => sort === "card" && Object.keys(at(trail) ?? {}).join() === "title";
  const blanks = things.value
    .filter(isBlank)
    .map(({ title, trail, file }) => ({ words: `Text, in “${title}”`, trail: [...trail, "text"], file, line: 1 }));
  return [...current.value.tasks.filter((task) => !isStep(task)), ...blanks];
});

function Verdict() {
  const isUnasked = proof.value?.findings.some(({ rule }) => rule === "no-questions");
  const verdict = isUnasked && proof.value?.verdict === "solvable" ? "unasked" : proof.value?.verdict;
  const [word, meaning] = verdict ? VERDICTS[verdict] : ["Proving…", ""];
  const count = (severity) => mistakes.value.filter((each) => each.severity === severity).length;
  const tally = ["error", "warning"].filter(count).map((severity) => counted(count(severity), severity));
  if (verdict !== "invalid" && tasks.value.length) tally.push(`${tasks.value.length} still to write`);
  return html`<div class="verdict ${verdict}" role="status" aria-busy=${isProving.value}>
    <h2>${word}</h2>
    <p>${meaning}</p>
    ${tally.length > 0 && html`<p class="aside">${tally.join(", ")}</p>`}
    <p class="proving" aria-hidden="true">Proving it again…</p>
  </div>`;
}

function UnsavedElsewhere() {
  const away = Object.entries(drafts.value).filter(
    ([key, { state }]) => state === "failed" && !shownAtFields.value.includes(key),
  );
  return away.map(([key, draft]) => html`<${Unsaved} key=${key} draft=${draft} isAway />`);
}

function NextSteps() {
  const steps = data.value ? Object.entries(forms.value.steps).filter(([key]) => at([key]) === undefined) : [];
  // A finished case may well do without one of them. But the list stays for a writer who is going through it.
  const isBegun = useRef(false);
  isBegun.current ||= steps.length > 1;
  if (!steps.length || !(isBegun.current || proof.value?.verdict === "invalid")) return null;
  return html`<h3 class="label">What to do next</h3>
    <ul class="tasks">${steps.map(([key, words]) => html`<li><button type="button" class="plain" onClick=${() => goAndFocus([key])}>${words}</button></li>`)}</ul>`;
}

function Mistakes() {
  const [showsAll, showAll] = useState(false);
  const causes = mistakes.value.filter((each) => !each.follows).slice(0, FIRST_FEW);
  const shown = showsAll ? mistakes.value : causes;
  const hidden = mistakes.value.length - shown.length;
  if (!findings.value.length && !tasks.value.length && proof.value?.verdict === "solvable")
    return html`<p class="aside">There is nothing to mend.</p>`;
  return html`${shown.map((finding) => html`<${One} finding=${finding} />`)}
    ${hidden > 0 && html`<button type="button" class="link" onClick=${() => showAll(true)}>Show ${hidden} more${causes.length < FIRST_FEW ? " that only follow from others" : ""}</button>`}`;
}

/** Goes to its field or, if it has none, to its line. @param {Pick<Finding, "trail" | "file" | "line">} finding */
function visit({ trail, file, line }) {
  if (trail.length && data.value) goAndFocus(trail);
  else go([file, line], "Source");
}

/** @param {{ finding: Finding }} props */
function One({ finding }) {
  const { severity, where, file, line, cell, message, help, rule } = finding;
  return html`<article class="finding ${severity}">
    <button type="button" class="plain" onClick=${() => visit(finding)}>
      <span class="where"><b>${severity}</b> ${where || `${file}, line ${line}`}${cell && ` (${cell})`}</span>
      <span><${Words} text=${message} /></span>
    </button>
    <${Fixes} finding=${finding} />
    <details><summary>What to do</summary><p><${Words} text=${help} /> <small>${rule}</small></p></details>
  </article>`;
}

function Tasks() {
  return (
    tasks.value.length > 0 &&
    html`<h3 class="label">Still to write</h3>
      <ul class="tasks">
        ${tasks.value.map((task) => html`<li><button type="button" class="plain" onClick=${() => visit(task)}><${Words} text=${task.words} /></button></li>`)}
      </ul>`
  );
}
