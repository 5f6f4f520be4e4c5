// The player and the report: whole pages of their own, which are loaded anew at each edit and keep their place.

import { notePlace } from "#place";
import { html, useEffect, useRef } from "#vendor";
import { isConnected } from "../client.js";
import { current, edition } from "../store.js";

/** @import { View } from "../types.js" */

// With `#live` the player replays the writer's moves in each new version without asking.
/** @type {View} */
export const playView = { name: "Play", Component: () => html`<${Frame} title="Play" address="/player#live" />` };
/** @type {View} */
export const reportView = { name: "Report", Component: () => html`<${Frame} title="Report" address="/report" />` };

/** @param {{ title: string, address: string }} props */
function Frame({ title, address }) {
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
    refresh();
  }
  useEffect(refresh, [edition.value, canLoad]);
  return html`<div class="frame">
    ${!isWhole && html`<p class="banner">A file cannot be read, so this is not up to date.</p>`}
    <iframe ref=${frame} title=${title} src=${address} onLoad=${loaded} />
  </div>`;
}
