// The frame: the bar with its tabs, one view, and the findings beside it.

import { computed, effect, html, render, signal, useEffect, useLayoutEffect } from "#vendor";
import { isConnected } from "./client.js";
import { drafts, keepDrafts, saving, undoOrRedo } from "./editing.js";
import { IconButton, Words } from "./parts.js";
import { current, data, go, isEditable, keyOf, listen, notice, parts, place, wanted } from "./store.js";
import { cardsView } from "./views/card.js";
import { caseView } from "./views/case.js";
import { clockView } from "./views/clock.js";
import { Find } from "./views/find.js";
import { Findings } from "./views/findings.js";
import { mapView } from "./views/map.js";
import { mysteryView } from "./views/mystery.js";
import { playView, reportView } from "./views/play.js";
import { printView } from "./views/print.js";
import { sourceView } from "./views/source.js";
import { Start } from "./views/start.js";

/** In the order of their tabs. The first that `shows` a trail is where a finding leads. */
const VIEWS = [mapView, cardsView, clockView, mysteryView, caseView, playView, printView, reportView, sourceView];
const NOTICE_MILLISECONDS = 6000;
const SAVING = { saved: "Saved", saving: "Saving…", failed: "Not saved" };

const hasForms = computed(() => Boolean(data.value));
const views = computed(() => VIEWS.filter((each) => (hasForms.value || !each.shows) && (each.suits?.() ?? true)));
const view = computed(() => {
  const { view: name, trail } = place.value;
  const showing = trail.length ? views.value.find((each) => each.shows?.(trail)) : undefined;
  return views.value.find((each) => each.name === name) ?? showing ?? views.value.at(hasForms.value ? 0 : -1);
});
const title = computed(() => current.value.title || current.value.files[0] || "A case");
const isFinding = signal(false);
const help = signal("");

function Studio() {
  return html`<${Bar} />
    <${Banner} />
    <div id="body">
      <main id="view" tabindex="-1"><${view.value?.Component} /></main>
      <${Findings} />
    </div>
    <${Foot} />
    <${Cursor} />
    ${isFinding.value && html`<${Find} onClose=${() => (isFinding.value = false)} />`}`;
}

function Bar() {
  const { undo, redo, folder } = current.value;
  const tab = ({ name }) =>
    html`<button type="button" aria-current=${name === view.value?.name} onClick=${() => go(place.value.trail.slice(0, 2), name)}>${name}</button>`;
  return html`<header id="bar">
    <h1 title=${folder}>${title}</h1>
    <nav aria-label="Views">${views.value.map(tab)}</nav>
    <div class="tools">
      <span id="saving" class=${saving.value} role="status">${isEditable.value ? SAVING[saving.value] : "Watching"}</span>
      ${isEditable.value && html`<${IconButton} icon="undo" label="Undo${undo && `: ${undo}`}" aria-disabled=${!undo} onClick=${() => undoOrRedo("undo")} />`}
      ${isEditable.value && html`<${IconButton} icon="redo" label="Redo${redo && `: ${redo}`}" aria-disabled=${!redo} onClick=${() => undoOrRedo("redo")} />`}
      <${IconButton} icon="find" label="Find and replace" disabled=${!hasForms.value} onClick=${() => (isFinding.value = true)} />
    </div>
  </header>`;
}

function Banner() {
  const stopped = "casewright has stopped. Start it again, and open the address that it prints. What you type is kept.";
  const text = isConnected.value ? current.value.trouble : stopped;
  return html`<div role="alert">${text && html`<p class="banner"><${Words} text=${text} /></p>`}</div>`;
}

/** What the field with the cursor is for, or else a notice. One of trouble stays until it is closed. */
function Foot() {
  const { text, isTrouble } = notice.value;
  const clear = () => (notice.value = { text: "", isTrouble: false });
  useEffect(() => {
    const timer = text && !isTrouble ? setTimeout(clear, NOTICE_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [notice.value]);
  return html`<footer id="foot">
    <p><${Words} text=${help.value || current.value.whyLocked} /></p>
    <div id="notice" role="status" class=${isTrouble ? "error" : ""}>
      ${text && html`<p><${Words} text=${text} /></p><${IconButton} icon="close" label="Close the notice" onClick=${clear} />`}
    </div>
  </footer>`;
}

/** Puts the cursor into the field that is `wanted`, or into the nearest that holds it. */
function Cursor() {
  const trail = wanted.value;
  useLayoutEffect(() => {
    if (!trail) return;
    const timer = setTimeout(() => {
      const holders = trail.map((_, cut) =>
        document.querySelector(`[data-trail="${CSS.escape(keyOf(trail.slice(0, trail.length - cut)))}"]`),
      );
      const holder = holders.find(Boolean);
      const control =
        holder?.querySelector("textarea, select, input:not([type=file], [type=color])") ??
        holder?.querySelector("button");
      /** @type {HTMLElement} */ (control ?? document.getElementById("view")).focus({ preventScroll: true });
      control?.scrollIntoView({ block: "center" });
      wanted.value = null;
    });
    return () => clearTimeout(timer);
  }, [trail]);
  return null;
}

/** @param {KeyboardEvent} event */
function press(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const key = event.key.toLowerCase();
  if (event.key === "F6") {
    const next = target.closest("#findings")
      ? "#bar nav button"
      : target.closest("#view")
        ? "#findings .scroll"
        : "#view";
    /** @type {HTMLElement} */ (document.querySelector(next)).focus();
  } else if (event.defaultPrevented || event.altKey || !(event.ctrlKey || event.metaKey)) return;
  else if (key === "f" && hasForms.value) isFinding.value = true;
  else if ((key === "z" || key === "y") && isEditable.value && !isTypingIn(target))
    undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo");
  else if (key !== "s") return; // All is saved already.
  event.preventDefault();
}

/** While words are being typed, the field's own undo takes them back one by one. @param {HTMLElement} target */
function isTypingIn(target) {
  if (target.matches("dialog input, .new input, .new-card input"))
    return /** @type {HTMLInputElement} */ (target).value !== "";
  return String(target.closest("[data-trail]")?.getAttribute("data-trail")) in drafts.value;
}

/** @param {Event} event */
function explain({ target }) {
  help.value = /** @type {Element} */ (target).closest("[data-help]")?.getAttribute("data-help") ?? "";
}

function launch() {
  keepDrafts();
  effect(() => void (document.title = `${title.value} · casewright`));
  addEventListener("keydown", press);
  addEventListener("focusin", explain);
  render(html`<${Studio} />`, document.body);
}

// A file that is dropped beside its target must not replace the page.
for (const name of ["dragover", "drop"])
  addEventListener(
    name,
    (event) => /** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files") && event.preventDefault(),
  );

const stopWaiting = effect(() => {
  if (!current.value && !parts.value.start) return;
  queueMicrotask(() => {
    stopWaiting();
    if (current.value) launch();
    else render(html`<${Start} />`, document.body);
  });
});
listen();
