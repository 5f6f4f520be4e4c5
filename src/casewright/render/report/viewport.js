// A picture that can be moved and zoomed within its box.

import { one, parentOf } from "../dom.js";

const ZOOM_STEP = 1.35;
const CLOSEST = 2.5;
const LEGIBLE = 0.8;
const DRAG_PIXELS = 4;
const SCROLLBAR_PIXELS = 20;

/** Pans by scrolling, which gives touch and the arrow keys for free, and zooms by resizing the picture. */
export class Viewport {
  scale = 1;
  /** How far the mouse has dragged since its button went down. */
  travelled = 0;
  /** How far apart the fingers of a pinch last were. */
  spread = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.svg = one("svg", element);
    this.size = this.svg.viewBox.baseVal;
    parentOf(element).style.setProperty("--picture-height", `${this.size.height}px`);
    this.open();
    element.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    element.addEventListener("pointerdown", () => (this.travelled = 0));
    element.addEventListener("pointermove", (event) => this.drag(event));
    element.addEventListener("touchstart", () => (this.spread = 0), { passive: true });
    element.addEventListener("touchmove", (event) => this.pinch(event), { passive: true });
    // A page that is opened hidden, or turned on its side, has not got its size yet.
    const reopen = () => this.isAsOpened && this.openedAt !== this.box && this.open();
    new ResizeObserver(reopen).observe(element, { box: "border-box" });
  }

  get box() {
    return `${this.element.offsetWidth} ${this.element.offsetHeight}`;
  }

  get fitting() {
    const { offsetWidth, offsetHeight } = this.element;
    return Math.max(0.001, Math.min((offsetWidth - 4) / this.size.width, (offsetHeight - 4) / this.size.height, 1.2));
  }

  get wasDragged() {
    return this.travelled > DRAG_PIXELS;
  }

  /** A tall picture opens as wide as there is room, and any other whole. */
  open() {
    const across = Math.min(1, (this.element.offsetWidth - SCROLLBAR_PIXELS) / this.size.width);
    this.zoomTo(across > 1.5 * this.fitting ? across : 0);
    this.element.scrollTo(0, 0);
    this.isAsOpened = true;
    this.openedAt = this.box;
  }

  get place() {
    const { scrollLeft, scrollTop } = this.element;
    return { scale: this.isAsOpened ? null : this.scale, scrollLeft, scrollTop };
  }

  /** @param {Viewport["place"]} place */
  returnTo({ scale, scrollLeft, scrollTop }) {
    if (scale) this.zoomTo(scale);
    this.element.scrollTo(scrollLeft, scrollTop);
  }

  fit() {
    this.zoomTo(0);
  }

  /**
   * The point of the screen stays over the same point of the picture.
   * @param {number} scale @param {{ x: number, y: number }} point
   */
  zoomTo(scale, point = centreOf(this.element)) {
    const before = this.svg.getBoundingClientRect();
    this.isAsOpened = false;
    this.scale = Math.min(CLOSEST, Math.max(this.fitting, scale));
    this.svg.setAttribute("width", String(this.size.width * this.scale));
    this.svg.setAttribute("height", String(this.size.height * this.scale));
    const after = this.svg.getBoundingClientRect();
    const growth = after.width / before.width;
    this.element.scrollBy(
      after.left + (point.x - before.left) * growth - point.x,
      after.top + (point.y - before.top) * growth - point.y,
    );
  }

  /** @param {string} way */
  zoom(way) {
    this.zoomTo({ in: this.scale * ZOOM_STEP, out: this.scale / ZOOM_STEP, fit: 0 }[way]);
  }

  /** @param {Element} node */
  reveal(node) {
    this.zoomTo(Math.max(this.scale, LEGIBLE));
    const [there, here] = [centreOf(node), centreOf(this.element)];
    this.element.scrollBy(there.x - here.x, there.y - here.y);
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoomTo(this.scale * Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), event);
  }

  /** @param {PointerEvent} event */
  drag(event) {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    this.travelled += Math.hypot(event.movementX, event.movementY);
    this.element.scrollBy(-event.movementX, -event.movementY);
  }

  /** @param {TouchEvent} event */
  pinch({ touches: [first, second] }) {
    if (!second) return;
    const spread = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY);
    const between = { x: (first.clientX + second.clientX) / 2, y: (first.clientY + second.clientY) / 2 };
    if (this.spread) this.zoomTo((this.scale * spread) / this.spread, between);
    this.spread = spread;
  }
}

/** @param {Element} element */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
