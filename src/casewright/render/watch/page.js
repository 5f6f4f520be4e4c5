// Asks the server what is new, and loads a page again only when it has changed.
"use strict";

// A browser keeps six connections to one server, so a stream of events in each tab would starve the seventh.
const POLL_MILLISECONDS = 150;
const STOPPED = "casewright watch has stopped, so this page is no longer refreshed.";

const note = document.getElementById("note");
const buttons = [...document.querySelectorAll("button[data-part]")];

function showView(name) {
  for (const button of buttons) {
    button.setAttribute("aria-current", button.dataset.part === name);
    document.getElementById(button.dataset.part).classList.toggle("shown", button.dataset.part === name);
  }
}

function refresh(frame, version) {
  if (!frame || !version || frame.dataset.version === version) return;
  // With `#live` the player replays the designer's moves in the new version without asking.
  if (frame.dataset.version) reload(frame);
  else frame.src = `${frame.id}#live`;
  frame.dataset.version = version;
}

/** A page that knows more of its reader's place than the scroll has `currentPlace` and `returnTo`. */
function reload(frame) {
  const view = frame.contentWindow;
  // A page that is still loading has not got back to its place yet.
  if (!frame.onload) {
    const [place, top] = [view.currentPlace?.(), view.scrollY];
    frame.onload = () => {
      frame.onload = null;
      if (place) view.returnTo?.(place);
      else view.scrollTo(0, top);
    };
  }
  view.location.reload();
}

function light(lamp, state) {
  if (lamp.dataset.state !== state) lamp.dataset.state = lamp.title = state;
}

function tell(words) {
  if (note.textContent !== words) note.textContent = words;
}

function show({ case: watched, parts }) {
  if (watched !== document.body.dataset.case) return startAfresh();
  for (const [name, { state, version }] of Object.entries(parts)) {
    light(document.querySelector(`[data-part="${name}"]`), state);
    refresh(document.getElementById(name), version);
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
  for (const lamp of document.querySelectorAll("[data-part]")) light(lamp, "stopped");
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
