// What the page knows: the case as the server last told it, and where the writer is. Only `receive` changes the case.

import { batch, computed, signal } from "#vendor";
import { get, isConnected } from "./client.js";

/** @import { Signal } from "@preact/signals" */
/** @import { Case, Field, Finding, Forms, Place, Proof, Thing, Trail, Value } from "./types.js" */

const RETRY_MILLISECONDS = 500;

/** All that the server has published, by name. A part that has not changed is the same object as before. */
export const parts = /** @type {Signal<Record<string, Value>>} */ (signal({}));
export const current = computed(() => /** @type {Case} */ (parts.value.case));
export const forms = computed(() => /** @type {Forms} */ (parts.value.forms));
/** It may be of an earlier edition: see `isProving`. */
export const proof = computed(() => /** @type {Proof | undefined} */ (parts.value.proof));

export const edition = computed(() => current.value.edition);
export const data = computed(() => current.value.data);
export const things = computed(() => current.value.things);
export const isProving = computed(() => proof.value?.edition !== edition.value);
export const isInvestigation = computed(() => forms.value?.kind === "investigation");
export const isEditable = computed(() => !current.value.whyLocked);

/** How grave a finding is, and the class that colours it. @param {Finding} finding */
export const levelOf = ({ isTask, severity }) => (isTask ? "task" : severity);

/** Those of the last proof stay until the next is done, so that the list does not flicker. */
export const findings = computed(() => {
  /** @type {Finding[]} */
  const all = [current.value, proof.value, parts.value.print].flatMap((part) => part?.findings ?? []);
  const rank = (finding) => 4 * finding.follows + ["error", "warning", "task", "note"].indexOf(levelOf(finding));
  return all.sort((one, other) => rank(one) - rank(other));
});

// Trails

export const keyOf = (/** @type {Value} */ value) => JSON.stringify(value ?? null);
export const isSame = (/** @type {Value} */ one, /** @type {Value} */ other) => keyOf(one) === keyOf(other);
export const isMap = (/** @type {Value} */ value) => value?.constructor === Object;

/** @param {Trail} trail @param {Trail} start */
export const startsWith = (trail, start) => start.every((step, index) => step === trail[index]);

/** @param {Trail} trail @param {Value} value @returns {Value} */
export function at(trail, value = data.value) {
  const step = (holder, key) => (holder instanceof Object && Object.hasOwn(holder, key) ? holder[key] : undefined);
  return trail.reduce(step, value);
}

const thingsByTrail = computed(() => new Map(things.value.map((thing) => [keyOf(thing.trail), thing])));

/** The card, question or the like in which a value lies. @param {Trail} trail */
export const thingAt = (trail) => thingsByTrail.value.get(keyOf(trail.slice(0, 2)));

/** @param {string[]} sorts @param {string} name @returns {Thing | undefined} */
export function thingCalled(sorts, name) {
  return things.value.find((thing) => sorts.includes(thing.sort) && idOf(thing.name) === idOf(name));
}

/** Names are the same in any letter case. */
export const idOf = (/** @type {unknown} */ name) => String(name).toLowerCase();

const cards = computed(() => things.value.filter(({ sort }) => sort === "card"));

/** By its title, its name or its number. @param {string} words */
export function cardCalled(words) {
  const by = (key) => cards.value.find((card) => card[key] && idOf(card[key]) === idOf(words.trim()));
  return by("title") ?? by("name") ?? by("number");
}

/** What `cardCalled` takes for each card: its title or, if an earlier one has that too, its name. */
export const cardOffers = computed(() => {
  const seen = new Set([""]);
  return cards.value.map(({ title, name }) => (seen.has(idOf(title)) ? name : seen.add(idOf(title)) && title));
});

/** The gravest finding in these fields of the case that does not only follow from another. @param {string[]} keys */
export const worstIn = (keys) =>
  findings.value.find(({ trail, follows }) => !follows && keys.includes(String(trail[0])));

/** @param {Trail} trail */
export const canEdit = (trail) => isEditable.value && !thingAt(trail)?.cell;

/** The fields at the top of the case. @returns {Field[]} */
export const topFields = () => forms.value.models[String(forms.value.root.model)];

// Where the writer is

export const place = signal(placeInAddress());
/** The field that is to take the cursor as soon as it is drawn. */
export const wanted = /** @type {Signal<Trail | null>} */ (signal(null));
/** A passing word at the foot of the page. */
export const notice = signal({ text: "", isTrouble: false });

/** Shows a thing or a field, in the view that has it unless one is named. @param {Trail} trail */
export function go(trail, view = "") {
  if (!isSame({ view, trail }, place.value))
    history.pushState(null, "", `#${encodeURIComponent(keyOf([view, ...trail]))}`);
  place.value = { view, trail };
}

/** Like `go`, and puts the cursor there. @param {Trail} trail */
export function goAndFocus(trail, view = "") {
  go(trail, view);
  wanted.value = trail;
}

/** @returns {Place} */
function placeInAddress() {
  try {
    const [view, ...trail] = JSON.parse(decodeURIComponent(location.hash.slice(1)));
    return { view, trail };
  } catch {
    return { view: "", trail: [] };
  }
}

addEventListener("popstate", () => (place.value = placeInAddress()));

// News

/** @param {Record<string, Value>} news */
export function receive(news) {
  const newer = Object.entries(news).filter(([name, part]) => !(part.version <= parts.value[name]?.version));
  if (newer.length) parts.value = reusing(parts.value, { ...parts.value, ...Object.fromEntries(newer) });
}

/** The new value, made of the old one's objects wherever they are equal, so that little is drawn again. */
function reusing(old, now) {
  if (old === now || !(now instanceof Object) || old?.constructor !== now.constructor) return now;
  const [keys, oldKeys] = [Object.keys(now), Object.keys(old)];
  for (const key of keys) now[key] = reusing(old[key], now[key]);
  const isEqual =
    keys.length === oldKeys.length && keys.every((key, at) => key === oldKeys[at] && now[key] === old[key]);
  return isEqual ? old : now;
}

/** Runs for good. The server holds each request until it has news, but briefly: all tabs share six connections. */
export async function listen() {
  for (;;) {
    const known = Object.entries(parts.value).map(([name, part]) => [name, part.version]);
    const news = await get("/state", { ...Object.fromEntries(known), patience: document.hidden ? 0 : 0.5 }).catch(
      () => {},
    );
    if (current.value && (news?.start || (news?.case && news.case.identity !== current.value.identity)))
      return location.reload();
    if (news?.case && parts.value.start) return location.reload();
    if (news)
      batch(() => {
        isConnected.value = true;
        receive(news);
      });
    if (!news || document.hidden) await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}
