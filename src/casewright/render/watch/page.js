// Asks the server what is new, and loads a page again only when it has changed.

import { all, one } from "../dom.js";
import { notePlace } from "./place.js";

// A browser keeps six connections to one server, so a stream of events in each tab would starve the seventh.
const POLL_MILLISECONDS = 150;
const STOPPED = "casewright watch has stopped, so this page is no longer refreshed.";

const note = one("#note");
const buttons = all("button[data-part]");

/** @param {string | undefined} name */
function showView(name) {
  for (const button of buttons) {
    button.setAttribute("aria-current", String(button.dataset.part === name));
    one(`#${button.dataset.part}`).classList.toggle("shown", button.dataset.part === name);
  }
}

/** @param {HTMLIFrameElement | undefined} frame @param {string} version */
function refresh(frame, version) {
  if (!frame || !version || frame.dataset.version === version) return;
  // With `#live` the player replays the designer's moves in the new version without asking.
  if (frame.dataset.version) reload(frame);
  else frame.src = `${frame.id}#live`;
  frame.dataset.version = version;
}

/** @param {HTMLIFrameElement} frame */
function reload(frame) {
  const view = /** @type {Window} */ (frame.contentWindow);
  // A page that is still loading has not got back to its place yet.
  if (!frame.onload) {
    const returnToPlace = notePlace(view);
    frame.onload = () => {
      frame.onload = null;
      returnToPlace();
    };
  }
  view.location.reload();
}

/** @param {HTMLElement} lamp @param {string} state */
function light(lamp, state) {
  if (lamp.dataset.state !== state) lamp.dataset.state = lamp.title = state;
}

/** @param {string} words */
function tell(words) {
  if (note.textContent !== words) note.textContent = words;
}

/** @param {{ case: string, parts: Record<string, { state: string, version: string, note: string }> }} news */
function show({ case: watched, parts }) {
  if (watched !== document.body.dataset.case) return startAfresh();
  for (const [name, { state, version }] of Object.entries(parts)) {
    light(one(`[data-part="${name}"]`), state);
    refresh(
      all("iframe").find(({ id }) => id === name),
      version,
    );
  }
  const stale = Object.values(parts).find(({ state }) => state === "stale");
  tell(stale ? `${stale.note} ${stale.version ? "The last good version is still shown." : ""}` : "");
}

/** Another case has taken this port. The promise never settles, so nothing more is asked while the page loads. */
function startAfresh() {
  location.reload();
  return new Promise(() => {});
}

function showStopped() {
  for (const lamp of all("[data-part]")) light(lamp, "stopped");
  tell(STOPPED);
}

function poll() {
  fetch("state")
    .then((response) => response.json())
    .then(show, showStopped)
    .finally(() => setTimeout(poll, POLL_MILLISECONDS));
}

for (const button of buttons) button.onclick = () => showView(button.dataset.part);
showView("player");
poll();
