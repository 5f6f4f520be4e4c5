"use strict";

const ZOOM_STEP = 1.35;
const CLOSEST = 2.5;
const LEGIBLE = 0.8;
const DRAG_PIXELS = 4;
const SCROLLBAR_PIXELS = 20;

const folded = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
const byData = (root, selector, key) =>
  new Map([...root.querySelectorAll(selector)].map((each) => [each.dataset[key], each]));

/** Pans by scrolling, which gives touch and the arrow keys for free, and zooms by resizing the picture. */
class Viewport {
  constructor(element) {
    this.element = element;
    this.svg = element.querySelector("svg");
    this.size = this.svg.viewBox.baseVal;
    element.parentElement.style.setProperty("--picture-height", `${this.size.height}px`);
    this.open();
    element.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    element.addEventListener("pointerdown", () => (this.travelled = 0));
    element.addEventListener("pointermove", (event) => this.drag(event));
    element.addEventListener("touchstart", () => (this.spread = null), { passive: true });
    element.addEventListener("touchmove", (event) => this.pinch(event), { passive: true });
    // A page that is opened hidden, or turned on its side, has not got its size yet.
    new ResizeObserver(() => this.isAsOpened && this.open()).observe(element, { box: "border-box" });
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
  }

  fit() {
    this.zoomTo(0);
  }

  /** The point of the screen stays over the same point of the picture. */
  zoomTo(scale, point = centreOf(this.element)) {
    const before = this.svg.getBoundingClientRect();
    this.isAsOpened = false;
    this.scale = Math.min(CLOSEST, Math.max(this.fitting, scale));
    this.svg.setAttribute("width", this.size.width * this.scale);
    this.svg.setAttribute("height", this.size.height * this.scale);
    const after = this.svg.getBoundingClientRect();
    const growth = after.width / before.width;
    this.element.scrollBy(
      after.left + (point.x - before.left) * growth - point.x,
      after.top + (point.y - before.top) * growth - point.y,
    );
  }

  zoom(way) {
    this.zoomTo({ in: this.scale * ZOOM_STEP, out: this.scale / ZOOM_STEP, fit: 0 }[way]);
  }

  reveal(node) {
    this.zoomTo(Math.max(this.scale, LEGIBLE));
    const [there, here] = [centreOf(node), centreOf(this.element)];
    this.element.scrollBy(there.x - here.x, there.y - here.y);
  }

  wheel(event) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoomTo(this.scale * Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), event);
  }

  drag(event) {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    this.travelled += Math.hypot(event.movementX, event.movementY);
    this.element.scrollBy(-event.movementX, -event.movementY);
  }

  pinch({ touches: [one, other] }) {
    if (!other) return;
    const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    const between = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
    if (this.spread) this.zoomTo((this.scale * spread) / this.spread, between);
    this.spread = spread;
  }
}

function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** A graph with its search box and its panel of details. */
class Explorer {
  constructor(figure) {
    this.figure = figure;
    this.viewport = new Viewport(figure.querySelector(".viewport"));
    this.nodes = byData(figure, "[data-node]", "node");
    this.edges = [...figure.querySelectorAll("[data-edge]")];
    this.sources = new Map([...this.nodes.keys()].map((id) => [id, []]));
    for (const { dataset } of this.edges) this.sources.get(dataset.target).push(dataset.source);
    this.details = byData(figure, "[data-detail]", "detail");
    this.tours = byData(figure, "[data-tour-detail]", "tourDetail");
    this.panel = figure.querySelector("aside");
    this.search = figure.querySelector("input");
    this.matches = [];
    [...this.nodes].forEach(([id, node], index) => {
      node.setAttribute("role", "button");
      node.setAttribute("aria-label", this.titleOf(id));
      // One stop for the Tab key. The panel's links lead on from there.
      node.setAttribute("tabindex", index ? -1 : 0);
    });
    figure.addEventListener("click", (event) => this.click(event));
    figure.addEventListener("keydown", (event) => this.key(event));
    this.search.addEventListener("input", () => this.find());
  }

  titleOf(id) {
    return this.details.get(id).querySelector("h3").textContent;
  }

  click({ target }) {
    const { zoom, tour, node } = target.closest("[data-zoom], [data-tour], [data-node]")?.dataset ?? {};
    if (zoom) this.viewport.zoom(zoom);
    else if (tour) this.showTour(tour);
    else if (!target.closest(".viewport") || this.viewport.wasDragged) return;
    else if (node) this.choose(node);
    else this.clear();
  }

  key(event) {
    const { key, target } = event;
    const zoom = { "+": "in", "=": "in", "-": "out", 0: "fit" }[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Escape") this.clear();
    else if (target === this.search && key === "Enter" && this.matches.length) this.visit(this.matches[0]);
    else if (target.dataset.node && (key === "Enter" || key === " ")) this.visit(target.dataset.node);
    else if (zoom && target.closest(".viewport")) this.viewport.zoom(zoom);
    else return;
    event.preventDefault();
  }

  clear() {
    if (this.panel.contains(document.activeElement)) this.viewport.element.focus({ preventScroll: true });
    this.search.value = "";
    this.show(this.panel.querySelector(".welcome"), () => true, () => true);
  }

  /** Lights every way to a node and each step from it, and marks the route that its detail names. */
  choose(id) {
    const before = new Set([id]);
    for (const each of before) this.sources.get(each).forEach((source) => before.add(source));
    this.show(
      this.details.get(id),
      (node) => before.has(node) || this.sources.get(node).includes(id),
      (edge) => before.has(edge.target) || edge.source === id,
    );
    this.nodes.get(id).classList.add("chosen");
  }

  visit(id) {
    this.choose(id);
    this.viewport.reveal(this.nodes.get(id));
    this.viewport.element.scrollIntoView({ block: "nearest" });
    this.details.get(id).querySelector("h3").focus({ preventScroll: true });
  }

  showTour(number) {
    this.show(this.tours.get(number), () => false, () => false);
    this.viewport.fit();
  }

  find() {
    const wanted = folded(this.search.value.trim());
    if (!wanted) return this.clear();
    const rank = (id) => {
      const title = folded(this.titleOf(id));
      if (title.startsWith(`${wanted} `) || folded(id).endsWith(`:${wanted}`)) return 1;
      if (title.includes(wanted)) return 2;
      return this.wordsOf(id).includes(wanted) ? 3 : 0;
    };
    const ranks = new Map([...this.nodes.keys()].map((id) => [id, rank(id)]));
    this.matches = [...ranks.keys()].filter((id) => ranks.get(id)).sort((a, b) => ranks.get(a) - ranks.get(b));
    const list = this.panel.querySelector(".matches");
    list.querySelector("h3").textContent = this.matches.length === 1 ? "1 match" : `${this.matches.length} matches`;
    list.querySelector("ul").replaceChildren(...this.matches.map((id) => this.linkTo(id)));
    this.show(list, (node) => ranks.get(node), () => false);
  }

  /** What a node says itself, and not what its lists say of others. */
  wordsOf(id) {
    this.words ??= this.gatherWords();
    return this.words.get(id);
  }

  gatherWords() {
    const texts = (root, selector) =>
      [...root.querySelectorAll(selector)].map((each) => each.textContent).join(" ");
    const words = new Map();
    for (const [id, node] of this.nodes) words.set(id, [texts(node, "text"), texts(this.details.get(id), ".story")]);
    for (const edge of this.edges) words.get(edge.dataset.source).push(texts(edge, "text"));
    return new Map([...words].map(([id, parts]) => [id, folded(parts.join(" "))]));
  }

  linkTo(id) {
    const button = document.createElement("button");
    button.className = "link";
    button.textContent = this.titleOf(id);
    button.dataset.show = id;
    const item = document.createElement("li");
    item.append(button);
    return item;
  }

  show(page, isNodeLit, isEdgeLit) {
    for (const each of this.panel.children) each.hidden = each !== page;
    this.panel.scrollTop = 0;
    const route = new Set((page.dataset.route ?? "").split(" ").filter(Boolean));
    const mark = (element, isOnRoute, isLit) =>
      element.setAttribute("class", isOnRoute ? "on-route" : isLit ? "" : "dimmed");
    for (const [id, node] of this.nodes) mark(node, route.has(id), isNodeLit(id));
    for (const edge of this.edges) {
      const { edge: id, source, target } = edge.dataset;
      mark(edge, id ? route.has(id) : route.has(source) && route.has(target), isEdgeLit(edge.dataset));
    }
  }
}

const explorers = [...document.querySelectorAll(".explorer")].map((figure) => new Explorer(figure));

document.addEventListener("click", ({ target }) => {
  const { show, row } = target.closest("[data-show], [data-row]")?.dataset ?? {};
  const holders = explorers.filter((explorer) => explorer.nodes.has(show ?? row));
  (holders.find((explorer) => explorer.figure.contains(target)) ?? holders[0])?.visit(show ?? row);
});
