// The studio loads a page anew at every edit. With these, the designer stays where they were in it.

const ASKING = "casewright-ask-place";
const RETURNING = "casewright-return-to-place";
const STARTING = "casewright-start-after";

/** @param {Event} event */
const detailOf = (event) => /** @type {CustomEvent} */ (event).detail;

/**
 * Called by a page that knows more of its reader's place than how far it is scrolled.
 * @template Place
 * @param {() => Place} currentPlace @param {(place: Place) => void} returnTo
 */
export function keepPlace(currentPlace, returnTo) {
  addEventListener(ASKING, (event) => Object.assign(detailOf(event), { place: currentPlace() }));
  addEventListener(RETURNING, (event) => returnTo(detailOf(event).place));
}

/**
 * Notes the place in a frame's page, and gives the function that returns to it once the page is loaded again.
 * @param {Window} view
 */
export function notePlace(view) {
  const detail = { place: null, top: view.scrollY };
  view.dispatchEvent(new CustomEvent(ASKING, { detail }));
  return () =>
    detail.place ? view.dispatchEvent(new CustomEvent(RETURNING, { detail })) : view.scrollTo(0, detail.top);
}

/** Called by a page that can start a game with some moves made. @param {(moves: string[]) => boolean} start */
export function offerStart(start) {
  addEventListener(STARTING, (event) => (detailOf(event).isStarted = start(detailOf(event).moves)));
}

/** Says whether the game in a frame could start so. @param {Window} view @param {string[]} moves */
export function startAfter(view, moves) {
  const detail = { moves, isStarted: false };
  view.dispatchEvent(new CustomEvent(STARTING, { detail }));
  return detail.isStarted;
}
