// The player and the report: whole pages of their own, which are loaded anew at each edit and keep their place.

import { notePlace, startAfter } from "#place";
import { html, signal, useEffect, useLayoutEffect, useRef, useState } from "#vendor";
import { isConnected } from "../client.js";
import { Offering, submitting, useAnswer, Words } from "../parts.js";
import { cardCalled, cardOffers, current, edition, go, isInvestigation } from "../store.js";

/** @import { Thing, View } from "../types.js" */

/** @type {View} */
export const playView = { name: "Play", Component: Play };
/** @type {View} */
export const reportView = { name: "Report", Component: () => html`<${Frame} title="Report" address="/report" />` };

/** The card at which the next game is to start. */
const startAt = signal("");

/** @param {{ card: Thing }} props */
export function PlayFromHere({ card }) {
  function start() {
    startAt.value = card.name;
    go(card.trail, "Play");
  }
  return isInvestigation.value && html`<button type="button" class="button" onClick=${start}>Play from here</button>`;
}

function Play() {
  const [loaded, setLoaded] = useState(/** @type {{ view?: Window, edition?: number }} */ ({}));
  const [outcome, setOutcome] = useState({ words: "", isRefused: false });
  const [attempt, setAttempt] = useState(0);
  const { answer, trouble, isStale } = useAnswer(startAt.value && "/way", { card: startAt.value }, [
    edition.value,
    attempt,
  ]);
  useEffect(() => () => void (startAt.value = ""), []);
  // A later effect could find a card that this answer is not about.
  useLayoutEffect(() => {
    // The way and the player must be of the same edition.
    if (!startAt.value || isStale || !(trouble || (loaded.view && answer.edition === loaded.edition))) return;
    const moves = !trouble && answer.moves;
    const isStarted = moves && loaded.view && startAfter(loaded.view, moves);
    const words = trouble || (moves && !isStarted ? "The case has changed meanwhile. Try again." : answer.words);
    setOutcome({ words, isRefused: !isStarted });
    setAttempt(attempt + 1);
    startAt.value = "";
  }, [answer, trouble, isStale, loaded]);

  const start = ({ words }) => (startAt.value = cardCalled(words)?.name ?? words);
  // With `#live` the player replays the writer's moves in each new version without asking.
  return html`<${Frame} title="Play" address="/player#live" onLoaded=${setLoaded}>
    ${
      isInvestigation.value &&
      html`<form class="play-from" onSubmit=${submitting(start)}>
      <${Offering} name="words" offers=${cardOffers.value} aria-label="The card to play from" placeholder="Start at any card…" required />
      <button class="button">Play from here</button>
      <p role="status" class=${outcome.isRefused && !startAt.value ? "fault error" : "aside"}><${Words} text=${startAt.value ? "Looking for the way there…" : outcome.words} /></p>
    </form>`
    }
  <//>`;
}

/** @param {{ title: string, address: string, onLoaded?: (loaded: { view?: Window, edition: number }) => void, children?: unknown }} props */
function Frame({ title, address, onLoaded, children }) {
  const frame = useRef(/** @type {HTMLIFrameElement | null} */ (null));
  const loading = useRef({ edition: edition.value, isBusy: true, returnToPlace: () => {} });
  const { isWhole, trouble } = current.value;
  const canLoad = isWhole && !trouble && isConnected.value;

  function refresh() {
    const view = frame.current?.contentWindow;
    if (!view || !canLoad || loading.current.isBusy || loading.current.edition === edition.value) return;
    loading.current = { edition: edition.value, isBusy: true, returnToPlace: notePlace(view) };
    view.location.reload();
  }
  function loaded() {
    loading.current.isBusy = false;
    loading.current.returnToPlace();
    onLoaded?.({ view: frame.current?.contentWindow ?? undefined, edition: loading.current.edition });
    refresh();
  }
  useEffect(refresh, [edition.value, canLoad]);
  return html`<div class="frame">
    ${!isWhole && html`<p class="banner">A file cannot be read, so this is not up to date.</p>`}
    ${children}
    <iframe ref=${frame} title=${title} src=${address} onLoad=${loaded} />
  </div>`;
}
