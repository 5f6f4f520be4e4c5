// Sends the writer's changes, one at a time, and keeps what was typed until it is saved.

import { batch, computed, effect, signal } from "#vendor";
import { isConnected, post, Refusal } from "./client.js";
import { at, current, data, goAndFocus, isMap, isSame, keyOf, notice, receive } from "./store.js";

/** @import { Signal } from "@preact/signals" */
/** @import { Draft, Gesture, Trail, Value } from "./types.js" */

/** By `keyOf` their trails. */
export const drafts = /** @type {Signal<Record<string, Draft>>} */ (signal({}));
const underWay = signal(0);
let queue = Promise.resolve();
const timers = new Map();
/** By draft, the latest text that is in the queue. A slow server is sent only that. */
const waiting = new Map();

/** @type {import("@preact/signals").ReadonlySignal<"failed" | "saving" | "saved">} */
export const saving = computed(() => {
  const states = Object.values(drafts.value).map((draft) => draft.state);
  if (states.includes("failed")) return "failed";
  return underWay.value || states.includes("typed") ? "saving" : "saved";
});

/**
 * Makes a request that changes the case, once the earlier ones are answered.
 * @param {() => Promise<Value>} send @returns {Promise<Value>} The answer. It throws a `Refusal`.
 */
export function change(send) {
  for (const key of timers.keys()) save(key);
  return inTurn(send);
}

/**
 * Makes gestures as one step to undo.
 * @param {Gesture[]} gestures `put` and `reorder` get their `seen` here, unless they bring one.
 * @param {string} run Calls with the same `run` are one step to undo.
 * @returns {Promise<Trail>} Where the first one's value or new thing is. It throws a `Refusal`.
 */
export async function editOrThrow(gestures, run = "") {
  const withSeen = (gesture) =>
    ["put", "reorder"].includes(gesture.do) ? { seen: seenAlong(gesture.trail), ...gesture } : gesture;
  return (await change(() => post("/edit", { steps: gestures.map(withSeen), run }))).trail;
}

/** The same, but a refusal is told to the writer and gives nothing. @param {Gesture[]} gestures */
export const edit = (gestures, run = "") => editOrThrow(gestures, run).catch(complain);

/** Gives a field a value at once. A blank deletes it. @param {Trail} trail @param {Value} value */
export const put = (trail, value, run = "") => edit([{ do: "put", trail, value }], run);

/** @param {"undo" | "redo"} way */
export async function undoOrRedo(way) {
  let label = "";
  const send = () => {
    label = current.value[way];
    return post(`/${way}`);
  };
  if ((await change(send).catch(complain)) && label) tell(`${way === "undo" ? "Undone" : "Done again"}: ${label}`);
}

/** @param {string} text */
export function tell(text) {
  notice.value = { text, isTrouble: false };
}

/** @param {Error} error @returns {undefined} */
export function complain(error) {
  if (!(error instanceof Refusal)) throw error;
  notice.value = { text: error.message, isTrouble: true };
}

/**
 * The case along a trail, by which the server tells whether a value has changed meanwhile. Lists are whole.
 * @param {Trail} trail @returns {Value}
 */
export function seenAlong(trail, value = data.value) {
  const [step, ...rest] = trail;
  return isMap(value) && trail.length ? { [step]: seenAlong(rest, at([step], value) ?? null) } : (value ?? null);
}

/** @param {() => Promise<Value>} send */
function inTurn(send) {
  underWay.value++;
  const answered = queue.then(async () => {
    const answer = await send();
    if (answer.case) receive({ case: answer.case });
    catchUp();
    return answer;
  });
  queue = answered.catch(() => {}).then(() => void underWay.value--);
  return answered;
}

// Typing

/**
 * Notes what stands in a field, and saves it after a pause. Without one, it waits for `finish`.
 * @param {Pick<Draft, "trail" | "label" | "value"> & Partial<Draft>} typed @param {number} [pause] In milliseconds.
 */
export function type(typed, pause) {
  const key = keyOf(typed.trail);
  const old = drafts.value[key];
  const { seen, run } = old ?? { seen: typed.seen ?? seenAlong(typed.trail), run: crypto.randomUUID() };
  // A clash waits for the writer's choice, and all waits for the server.
  const mustWait = old?.state === "failed" && (old.theirs !== undefined || !isConnected.value);
  keep(key, { do: "put", ...(mustWait ? old : { state: "typed" }), ...typed, seen, run });
  clearTimeout(timers.get(key));
  timers.set(key, pause === undefined ? 0 : setTimeout(save, pause, key));
}

/** The writer has left the field. @param {Trail} trail */
export async function finish(trail) {
  const key = keyOf(trail);
  save(key);
  await queue;
  if (drafts.value[key]?.state === "saved") discard(trail);
}

/** Saves a failed draft after all, in a clash over the other value. @param {Draft} draft */
export function saveAnyway(draft) {
  const now = draft.do === "write" ? draft.theirs : seenAlong(draft.trail);
  const seen = draft.theirs === undefined ? draft.seen : now;
  keep(keyOf(draft.trail), { ...draft, seen, state: "typed", theirs: undefined });
  finish(draft.trail);
}

/** @param {Trail} trail */
export function discard(trail) {
  const { [keyOf(trail)]: _, ...others } = drafts.value;
  drafts.value = others;
  localStorage.removeItem(storagePrefix() + keyOf(trail));
}

/** @param {string} key */
function save(key) {
  clearTimeout(timers.get(key));
  timers.delete(key);
  if (drafts.value[key]?.state !== "typed") return;
  keep(key, { ...drafts.value[key], state: "sent" });
  const hasTurn = waiting.has(key);
  waiting.set(key, drafts.value[key].value);
  if (hasTurn) return;
  const send = async () => {
    const value = waiting.get(key);
    waiting.delete(key);
    if (!drafts.value[key] || drafts.value[key].theirs !== undefined) return {};
    const { do: gesture, trail, seen, run } = drafts.value[key];
    const answer = await post("/edit", { steps: [{ do: gesture, trail, value, seen }], run });
    batch(() => {
      receive({ case: answer.case });
      saved(key, value, answer.trail);
    });
    return answer;
  };
  inTurn(send).catch(({ message, theirs }) => {
    if (drafts.value[key]) keep(key, { ...drafts.value[key], state: "failed", message, theirs });
  });
}

/** The draft stays, since the server trims and tidies what is still being typed. */
function saved(key, value, trail) {
  const draft = drafts.value[key];
  if (!draft) return;
  const seen = draft.do === "write" ? value || "\n" : seenAlong(trail);
  /** @type {Draft} */
  const now = { ...draft, trail, seen, state: draft.state === "sent" && draft.value === value ? "saved" : draft.state };
  discard(draft.trail);
  keep(keyOf(trail), now);
  if (keyOf(trail) === key) return;
  // Someone else has moved its item in a list.
  goAndFocus(trail);
  if (now.state !== "saved") type({ ...now, state: "typed" }, 0);
}

/** After a change of our own, the other drafts have seen it too, unless it is to their very value. */
function catchUp() {
  for (const [key, draft] of Object.entries(drafts.value)) {
    const isWaiting = draft.do === "put" && draft.state !== "failed";
    if (isWaiting && isCurrent(draft)) keep(key, { ...draft, seen: seenAlong(draft.trail) });
  }
}

const isCurrent = (/** @type {Draft} */ { trail, seen }) => isSame(at(trail, seen), at(trail));

// The browser's storage holds what could not be saved, across a reload or a restart.

const storagePrefix = () => `casewright-unsaved:${current.value.identity}:`;

/** @param {string} key @param {Draft} draft */
function keep(key, draft) {
  drafts.value = { ...drafts.value, [key]: draft };
  if (draft.state === "failed") store(draft);
}

/** @param {Draft} draft */
const store = (draft) => localStorage.setItem(storagePrefix() + keyOf(draft.trail), JSON.stringify(draft));

/** Once the case is known: offers what an earlier page left unsaved, and guards what this one has. */
export function keepDrafts() {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(storagePrefix()))) {
    /** @type {Draft} */
    const draft = JSON.parse(String(localStorage.getItem(key)));
    if (at(draft.trail) === draft.value.trim()) discard(draft.trail);
    else keep(keyOf(draft.trail), { ...draft, state: "failed", message: "You typed this earlier.", theirs: undefined });
  }
  const unsaved = () => Object.values(drafts.peek()).filter((draft) => draft.state !== "saved");
  addEventListener("pagehide", () => unsaved().forEach(store));
  // A field whose saved value changes, by an undo or from outside, shows the new one.
  effect(() => {
    if (!data.value) return;
    for (const draft of Object.values(drafts.peek()))
      if (draft.do === "put" && draft.state === "saved" && !isCurrent(draft)) queueMicrotask(() => forget(draft));
  });
}

/** @param {Draft} draft */
function forget({ trail }) {
  if (drafts.value[keyOf(trail)]?.state === "saved") discard(trail);
}
