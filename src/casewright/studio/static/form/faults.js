// What is wrong at a field: its findings, and what was typed there but could not be saved.

import { computed, html, signal, useLayoutEffect } from "#vendor";
import { isConnected, post } from "../client.js";
import { change, complain, discard, drafts, saveAnyway } from "../editing.js";
import { Words } from "../parts.js";
import { at, findings, isEditable, isMap, keyOf, levelOf } from "../store.js";

/** @import { Draft, Finding, Trail, Value } from "../types.js" */

export const findingsByTrail = computed(() =>
  Object.groupBy(
    findings.value.filter((each) => !each.follows),
    (each) => keyOf(each.trail),
  ),
);

/** The keys of the failed drafts that are shown at their fields. The Findings show the others. */
export const shownAtFields = signal(/** @type {string[]} */ ([]));

/** @param {Trail} trail */
export const idOfFaults = (trail) => `faults-${encodeURIComponent(keyOf(trail))}`;

/** @param {{ trail: Trail }} props */
export function Faults({ trail }) {
  const own = findingsByTrail.value[keyOf(trail)];
  return (
    own &&
    html`<div class="faults" id=${idOfFaults(trail)}>
      ${own.map(
        (finding) => html`<div class="fault ${levelOf(finding)}">
          <${Words} text=${finding.isTask && at(trail) === undefined ? `Still to write: ${finding.where.split(", in “")[0]}` : finding.message} />
          ${!finding.isTask && !finding.fixes.length && html` <small><${Words} text=${finding.help} /></small>`}${" "}
          <${Fixes} finding=${finding} />
        </div>`,
      )}
    </div>`
  );
}

/** @param {{ finding: Finding }} props */
export function Fixes({ finding }) {
  const apply = (name) => change(() => post("/fix", { name })).catch(complain);
  return finding.fixes.map(
    ({
      name,
      before,
      after,
      where,
    }) => html`<button type="button" class="fix" disabled=${!isEditable.value} onClick=${() => apply(name)}>
      ${where ? `${where}: change ` : "Change "}${before && html`<del>${before}</del> to `}<ins>${after}</ins>
    </button>`,
  );
}

/** @param {{ trail: Trail }} props */
export function UnsavedHere({ trail }) {
  const key = keyOf(trail);
  const draft = drafts.value[key];
  const isFailed = draft?.state === "failed";
  useLayoutEffect(() => {
    if (!isFailed) return;
    shownAtFields.value = [...shownAtFields.value, key];
    return () => (shownAtFields.value = shownAtFields.value.filter((each) => each !== key));
  }, [key, isFailed]);
  return isFailed && html`<${Unsaved} draft=${draft} />`;
}

/** @param {{ draft: Draft, isAway?: boolean }} props Away from its field, it shows what was typed too. */
export function Unsaved({ draft, isAway }) {
  const isClash = draft.theirs !== undefined;
  return html`<div class="unsaved" role="alert">
    <p><b>${isAway ? `${draft.label} is not saved.` : "Not saved."}</b> <${Words} text=${draft.message} /></p>
    ${isAway && html`<${Version} name="Yours" value=${draft.value} />`}
    ${isClash && html`<${Version} name="Theirs" value=${draft.theirs} />`}
    <div class="buttons">
      <button type="button" class="button" disabled=${!isConnected.value} onClick=${() => saveAnyway(draft)}>
        ${isClash ? "Keep mine" : "Save it now"}
      </button>
      <button type="button" class="button" onClick=${() => discard(draft.trail)}>${isClash ? "Take theirs" : "Discard it"}</button>
    </div>
  </div>`;
}

const Version = ({ name, value }) =>
  html`<p class="label">${name}</p><blockquote tabindex="0">${asText(value) || html`<i>Deleted</i>`}</blockquote>`;

/** @param {Value} value @returns {string} */
export function asText(value) {
  if (isMap(value))
    return Object.entries(value)
      .map(([key, part]) => `${key}: ${asText(part)}`)
      .join(", ");
  return Array.isArray(value) ? value.map(asText).join("; ") : String(value ?? "");
}
