// The map's surface: panning, zooming, selecting and dragging, by pointer and by keyboard.

import {
  batch,
  html,
  pointer,
  select,
  signal,
  useLayoutEffect,
  useRef,
  zoom,
  zoomIdentity,
  zoomTransform,
} from "#vendor";
import { canEdit } from "../store.js";
import { HEIGHT, WIDTH } from "./boxes.js";
import { visibleArea } from "./drawing.js";

/** @import { Box, Point } from "../charts.js" */
/** @import { Graph, Positions } from "./boxes.js" */

/**
 * @typedef {object} Actions
 * @property {(box: Box) => void} open
 * @property {(id: string) => void} openLine
 * @property {(from: Box, to?: Box, point?: Point) => void} link
 * @property {(point: Point) => void} create
 * @property {() => void} remove
 */

export const SMALLEST_READABLE = 0.62;
/** Below this no text is drawn. */
const FAR = 0.3;
const MARGIN = 40;
const NUDGE = 12;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEYS =
  "Arrows go from card to card, and with Shift move it. Enter opens it, L gives it a lead, Space selects several.";

/** The ids of the selected boxes. The last is where Tab comes in. */
export const selected = signal(/** @type {string[]} */ ([]));
/** The path of the lead or the frame that is being dragged. */
const sketch = signal("");
const Sketch = () => html`<path class="sketch" d=${sketch.value} />`;
const zooming = zoom().scaleExtent([0.02, 2]);
const surface = () => /** @type {SVGSVGElement} */ (document.querySelector("svg.canvas"));
const selection = () => select(/** @type {Element} */ (surface()));
/** @type {WeakMap<Positions, import("d3-zoom").ZoomTransform>} So that the map is as it was left. */
const viewpoints = new WeakMap();

/** @param {1 | -1} steps In, or out. */
export const zoomBy = (steps) => zooming.scaleBy(selection(), 1.25 ** steps);

/** Puts a point of the map in the middle. @param {number[]} point @param {number} scale */
function lookAt([x, y], scale) {
  const { clientWidth, clientHeight } = surface();
  const moved = zoomIdentity
    .translate(clientWidth / 2, clientHeight / 2)
    .scale(scale)
    .translate(-x, -y);
  zooming.transform(selection(), moved);
}

/** Shows all these boxes or, if that is smaller than `least`, the first. @param {Point[]} points */
export function showAll(points, least = 0) {
  const { clientWidth, clientHeight } = surface();
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right] = [Math.min(...xs) - MARGIN, Math.max(...xs) + WIDTH + MARGIN];
  const [top, bottom] = [Math.min(...ys) - HEIGHT - MARGIN, Math.max(...ys) + HEIGHT + MARGIN];
  const scale = Math.min(1, clientWidth / (right - left), clientHeight / (bottom - top));
  if (scale >= least) lookAt([(left + right) / 2, (top + bottom) / 2], scale);
  else lookAt([xs[0] - MARGIN + clientWidth / 2 / 0.8, ys[0]], 0.8);
}

/** Brings a box into sight, and gives it the cursor. @param {string} id @param {Positions} positions */
export function reveal(id, positions) {
  const [x, y] = positions.peek(id);
  const view = zoomTransform(surface());
  const [[left, top], [right, bottom]] = [
    view.apply([x - MARGIN, y - HEIGHT]),
    view.apply([x + WIDTH + MARGIN, y + HEIGHT]),
  ];
  const { clientWidth, clientHeight } = surface();
  const shift = (low, high, room) => (Math.max(0, -low) - Math.max(0, high - room)) / view.k;
  const [across, down] = [shift(left, right, clientWidth), shift(top, bottom, clientHeight)];
  // One that is near is only nudged in, so that the writer keeps their bearings.
  if (view.k < FAR || Math.hypot(across, down) > 2 * WIDTH)
    lookAt([x + WIDTH / 2, y], Math.max(view.k, SMALLEST_READABLE));
  else zooming.translateBy(selection(), across, down);
  /** @type {SVGElement | null} */ (surface().querySelector(`[data-id="${CSS.escape(id)}"]`))?.focus({
    preventScroll: true,
  });
}

/** The box that lies most nearly in a direction. @param {Box} from @param {Point} way @param {Box[]} boxes @param {Positions} positions */
function neighbour(from, [across, down], boxes, positions) {
  const [x, y] = positions.peek(from.id);
  const distance = ({ id }) => {
    const [right, below] = [positions.peek(id)[0] - x, positions.peek(id)[1] - y];
    const [ahead, aside] = [right * across + below * down, Math.abs(right * down + below * across)];
    return ahead > 0 ? ahead + aside * (across ? 1 : 3) : Infinity;
  };
  return boxes.reduce((best, box) => (distance(box) < distance(best) ? box : best), from);
}

/** Follows the pointer until it is let go. Escape calls it off. A click is no drag. */
function follow(start, { move, drop, cancel = () => {}, click = () => {} }) {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  let hasMoved = false;
  const ending = (act) => (event) => {
    stop.abort();
    sketch.value = "";
    act(event);
  };
  const moved = (event) => {
    hasMoved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > 4;
    if (!hasMoved) return;
    surface().setPointerCapture(event.pointerId); // This spares the browser the search for what is under it.
    move(event);
  };
  addEventListener("pointermove", moved, options);
  addEventListener(
    "pointerup",
    ending((event) => (hasMoved ? drop(event) : click())),
    options,
  );
  addEventListener("pointercancel", ending(cancel), options);
  addEventListener("keydown", (event) => event.key === "Escape" && ending(cancel)(event), options);
}

const toggled = (/** @type {string} */ id) =>
  selected.value.includes(id) ? selected.value.filter((each) => each !== id) : [...selected.value, id];

/** @param {{ graph: Graph, positions: Positions, actions: Actions, children: unknown }} props */
export function Canvas({ graph: { boxes }, positions, actions, children }) {
  const world = useRef(/** @type {SVGGElement | null} */ (null));
  const isGathering = useRef(false); // Whether Space has begun a selection.
  const boxAt = (element) => boxes.find(({ id }) => id === element?.closest("[data-id]")?.dataset.id);
  /** @returns {Point} */
  const pointOf = (event) => zoomTransform(surface()).invert(pointer(event, surface()));

  useLayoutEffect(() => {
    zooming
      .filter(
        (event) => event.type === "wheel" || !(event.button || event.shiftKey || event.target.closest("[data-id]")),
      )
      .on("zoom", ({ transform }) => {
        viewpoints.set(positions, transform);
        world.current?.setAttribute("transform", String(transform));
        const [[left, top], [right, bottom]] = [transform.invert([0, 0]), transform.invert([innerWidth, innerHeight])];
        world.current?.classList.toggle("is-far", transform.k < FAR);
        visibleArea.value = { left, top, right, bottom, isFar: transform.k < FAR };
      });
    const canvas = selection().call(zooming).on("dblclick.zoom", null);
    const earlier = viewpoints.get(positions);
    if (earlier) zooming.transform(canvas, earlier);
    else showAll(positions.of(boxes), SMALLEST_READABLE);
  }, [positions]);

  /** Gives the function that moves the selected boxes so far from where they are now. */
  function mover() {
    const starts = selected.value.map((id) => ({ id, at: positions.peek(id) }));
    return (right, down) =>
      batch(() => {
        for (const { id, at } of starts) positions.set(id, [at[0] + right, at[1] + down]);
      });
  }

  function press(event) {
    const [box, [x, y]] = [boxAt(event.target), pointOf(event)];
    if (event.button) return;
    if (box && event.target.matches(".port")) {
      const under = (now) => boxAt(document.elementFromPoint(now.clientX, now.clientY));
      follow(event, {
        move: (now) => (sketch.value = `M${x},${y}L${pointOf(now)}`),
        drop: (now) =>
          under(now) !== box &&
          surface().contains(document.elementFromPoint(now.clientX, now.clientY)) &&
          actions.link(box, under(now), pointOf(now)),
        click: () => actions.link(box),
      });
    } else if (box && (event.shiftKey || event.ctrlKey || event.metaKey)) selected.value = toggled(box.id);
    else if (box) {
      if (!selected.value.includes(box.id)) selected.value = [box.id];
      const moveBy = mover();
      follow(event, {
        move: (now) => moveBy(pointOf(now)[0] - x, pointOf(now)[1] - y),
        drop: () => positions.save(),
        cancel: () => moveBy(0, 0),
        click: () => (selected.value = [box.id]),
      });
    } else if (event.shiftKey) {
      const isFramed = ([left, middle], [right, down]) =>
        left + WIDTH > Math.min(x, right) &&
        left < Math.max(x, right) &&
        Math.abs(middle - (y + down) / 2) < (Math.abs(y - down) + HEIGHT) / 2;
      const framed = (now) => boxes.map(({ id }) => id).filter((id) => isFramed(positions.peek(id), pointOf(now)));
      follow(event, {
        move: (now) => (sketch.value = `M${x},${y}H${pointOf(now)[0]}V${pointOf(now)[1]}H${x}z`),
        drop: (now) => (selected.value = [...new Set([...selected.value, ...framed(now)])]),
      });
    } else follow(event, { move: () => {}, drop: () => {}, click: () => (selected.value = []) });
  }

  function doubleClick(event) {
    const box = boxAt(event.target);
    if (box) actions.open(box);
    else if (event.target.dataset.line) actions.openLine(event.target.dataset.line);
    else actions.create(pointOf(event));
  }

  function key(event) {
    const [box, arrow, isCommand] = [boxAt(event.target), ARROWS[event.key], event.ctrlKey || event.metaKey];
    const pressed = `${isCommand ? "Ctrl+" : ""}${event.key.toLowerCase()}`;
    const own = () => box && !selected.value.includes(box.id) && (selected.value = [box.id]);
    if (event.altKey) return;
    if (box && arrow && event.shiftKey) {
      own();
      mover()(arrow[0] * NUDGE, arrow[1] * NUDGE);
      positions.save();
    } else if (box && arrow) {
      const { id } = neighbour(box, arrow, boxes, positions);
      // Once Space has begun a selection, the arrows leave it alone.
      if (!isGathering.current && selected.value.length < 2) selected.value = [id];
      reveal(id, positions);
    } else if (box && pressed === " ") {
      selected.value = isGathering.current || selected.value.length > 1 ? toggled(box.id) : [box.id];
      isGathering.current = selected.value.length > 0;
    } else if (box && pressed === "enter") actions.open(box);
    else if (box?.thing && pressed === "l" && canEdit(box.thing.trail)) actions.link(box);
    else if (pressed === "delete" || pressed === "backspace") {
      own();
      actions.remove();
    } else if (pressed === "Ctrl+a") selected.value = boxes.map(({ id }) => id);
    else if (pressed === "escape") [selected.value, isGathering.current] = [[], false];
    else if (["+", "=", "-"].includes(pressed)) zoomBy(pressed === "-" ? -1 : 1);
    else if (pressed === "0") showAll(positions.of(boxes));
    else return;
    event.preventDefault();
  }

  // Tab may come to a box that is out of sight.
  const focused = ({ target }) => target.matches(".box:focus-visible") && reveal(target.dataset.id, positions);
  return html`<svg class="canvas" role="listbox" aria-multiselectable="true" aria-label="The map of the cards" tabindex="-1"
    data-help=${KEYS} onPointerDown=${press} onDblClick=${doubleClick} onKeyDown=${key} onFocusIn=${focused}
    onClick=${() => (isGathering.current = false)}>
    <g ref=${world}>${children}<${Sketch} /></g>
  </svg>`;
}
