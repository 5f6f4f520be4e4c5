// Follows the server's events, and loads a page again only when it has changed.
"use strict";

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
  if (frame.dataset.version) frame.contentWindow.location.reload();
  else frame.src = `${frame.id}#live`;
  frame.dataset.version = version;
}

const events = new EventSource("events");
events.onmessage = ({ data }) => {
  const { parts } = JSON.parse(data);
  for (const [name, { state, version }] of Object.entries(parts)) {
    Object.assign(document.querySelector(`[data-part="${name}"]`), { title: state }).dataset.state = state;
    refresh(document.getElementById(name), version);
  }
  const stale = Object.values(parts).find(({ state }) => state === "stale");
  note.textContent = stale ? `${stale.note} ${stale.version ? "The last good version is still shown." : ""}` : "";
};
events.onerror = () => (note.textContent = "casewright watch has stopped, so this page is no longer refreshed.");

for (const button of buttons) button.onclick = () => showView(button.dataset.part);
showView("player");
