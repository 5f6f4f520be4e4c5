// A graph with its search box and its panel of details.

import { all, fill, h, one, targetOf } from "../dom.js";
import { Viewport } from "./viewport.js";

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

/** @param {Element} root @param {string} selector @param {string} key */
const byData = (root, selector, key) => new Map(all(selector, root).map((each) => [each.dataset[key] ?? "", each]));

/** @param {HTMLElement} element */
function edgeOf(element) {
  const { edge: id = "", source = "", target = "" } = element.dataset;
  return { element, id, source, target };
}

/**
 * The data of the nearest element that matches: this one, or one that holds it.
 * @param {HTMLElement} element @param {string} selector
 */
export const dataAround = (element, selector) =>
  /** @type {HTMLElement | null} */ (element.closest(selector))?.dataset ?? {};

export class Explorer {
  /** @type {Map<string, string> | undefined} */
  words;

  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    this.viewport = new Viewport(one(".viewport", figure));
    this.nodes = byData(figure, "[data-node]", "node");
    this.edges = all("[data-edge]", figure).map(edgeOf);
    /** @type {Record<string, string[]>} */
    this.sources = Object.fromEntries([...this.nodes.keys()].map((id) => [id, []]));
    for (const { source, target } of this.edges) this.sources[target].push(source);
    this.details = byData(figure, "[data-detail]", "detail");
    this.tours = byData(figure, "[data-tour-detail]", "tourDetail");
    this.panel = one("aside", figure);
    this.search = one("input", figure);
    /** @type {string[]} */
    this.matches = [];
    [...this.nodes].forEach(([id, node], index) => {
      node.setAttribute("role", "button");
      node.setAttribute("aria-label", this.titleOf(id));
      // One stop for the Tab key. The panel's links lead on from there.
      node.setAttribute("tabindex", index ? "-1" : "0");
    });
    figure.addEventListener("click", (event) => this.click(event));
    figure.addEventListener("keydown", (event) => this.key(event));
    this.search.addEventListener("input", () => this.find());
  }

  get place() {
    const { detail = "", tourDetail = "" } = one(":scope > :not([hidden])", this.panel).dataset;
    return { sought: this.search.value, detail, tourDetail, read: this.panel.scrollTop, view: this.viewport.place };
  }

  /** @param {Explorer["place"]} place */
  returnTo({ sought, detail, tourDetail, read, view }) {
    this.search.value = sought;
    this.find();
    if (this.details.has(detail)) this.choose(detail);
    if (this.tours.has(tourDetail)) this.showTour(tourDetail);
    this.panel.scrollTop = read;
    this.viewport.returnTo(view);
  }

  /** @param {string} id */
  titleOf(id) {
    return one("h3", this.details.get(id)).textContent;
  }

  /** @param {Event} event */
  click(event) {
    const target = targetOf(event);
    const { zoom, tour, node } = dataAround(target, "[data-zoom], [data-tour], [data-node]");
    if (zoom) this.viewport.zoom(zoom);
    else if (tour) this.showTour(tour);
    else if (!target.closest(".viewport") || this.viewport.wasDragged) return;
    else if (node) this.choose(node);
    else this.clear();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const [key, target] = [event.key, targetOf(event)];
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
    this.show(
      one(".welcome", this.panel),
      () => true,
      () => true,
    );
  }

  /**
   * Lights every way to a node and each step from it, and marks the route that its detail names.
   * @param {string} id
   */
  choose(id) {
    const before = new Set([id]);
    for (const each of before) for (const source of this.sources[each]) before.add(source);
    this.show(
      this.details.get(id),
      (node) => before.has(node) || this.sources[node].includes(id),
      (edge) => before.has(edge.target) || edge.source === id,
    );
    this.nodes.get(id)?.classList.add("chosen");
  }

  /** @param {string} id */
  visit(id) {
    this.choose(id);
    this.viewport.reveal(one(".chosen", this.viewport.element));
    this.viewport.element.scrollIntoView({ block: "nearest" });
    one("h3", this.details.get(id)).focus({ preventScroll: true });
  }

  /** @param {string} number */
  showTour(number) {
    this.show(
      this.tours.get(number),
      () => false,
      () => false,
    );
    this.viewport.fit();
  }

  find() {
    const wanted = folded(this.search.value.trim());
    if (!wanted) return this.clear();
    const named = this.nodesCalled(wanted);
    // A number is in many times and prices too, which are not what is sought.
    const isOnlyAName = named.size > 0 && /\d/.test(wanted);
    const rank = (id) => {
      if (named.has(id)) return 1;
      if (isOnlyAName) return 0;
      if (folded(this.titleOf(id)).includes(wanted)) return 2;
      return this.wordsOf(id).includes(wanted) ? 3 : 0;
    };
    const ranks = Object.fromEntries([...this.nodes.keys()].map((id) => [id, rank(id)]));
    this.matches = [...this.nodes.keys()].filter((id) => ranks[id]).sort((a, b) => ranks[a] - ranks[b]);
    const list = one(".matches", this.panel);
    one("h3", list).textContent = this.matches.length === 1 ? "1 match" : `${this.matches.length} matches`;
    const link = (id) => h("li", {}, h("button.link", { dir: "auto", "data-show": id }, this.titleOf(id)));
    fill(one("ul", list), this.matches.map(link));
    this.show(
      list,
      (node) => ranks[node] > 0,
      () => false,
    );
  }

  /**
   * As findings name things: "30", "card 30", "card:30" or "card safe [30]", by id or by number. A lead stands for its card.
   * @param {string} wanted
   */
  nodesCalled(wanted) {
    const spelt = wanted.replace(/[`“”"#]| \[[\d.]+\]$/g, "").replace(/[\s:]+/, ":");
    const answersTo = (subject) => folded(subject) === spelt || folded(subject).endsWith(`:${spelt}`);
    const numberOf = (id) => /(\d+)\]?$/.exec(this.titleOf(id).split(" · ")[0])?.[1];
    const nodes = [...this.nodes.keys()].filter(
      (id) => answersTo(id) || answersTo(`${id.split(":")[0]}:${numberOf(id)}`),
    );
    const asPrinted = ({ id, source }) => id.replace(/^lead:.*\./, () => `lead:${numberOf(source)}.`);
    const edges = this.edges.filter((edge) => answersTo(edge.id) || answersTo(asPrinted(edge)));
    return new Set([...nodes, ...edges.map(({ source }) => source)]);
  }

  /**
   * What a node says itself, and not what its lists say of others.
   * @param {string} id
   */
  wordsOf(id) {
    this.words ??= this.gatherWords();
    return this.words.get(id) ?? "";
  }

  gatherWords() {
    const texts = (root, selector) =>
      all(selector, root)
        .map((each) => each.textContent)
        .join(" ");
    const words = new Map();
    for (const [id, node] of this.nodes) words.set(id, [texts(node, "text"), texts(this.details.get(id), ".story")]);
    for (const { source, element } of this.edges) words.get(source).push(texts(element, "text"));
    return new Map([...words].map(([id, parts]) => [id, folded(parts.join(" "))]));
  }

  /**
   * @param {HTMLElement | undefined} page
   * @param {(id: string) => boolean} isNodeLit
   * @param {(edge: ReturnType<typeof edgeOf>) => boolean} isEdgeLit
   */
  show(page, isNodeLit, isEdgeLit) {
    for (const each of all(":scope > *", this.panel)) each.hidden = each !== page;
    this.panel.scrollTop = 0;
    const route = new Set((page?.dataset.route ?? "").split(" ").filter(Boolean));
    const mark = (element, isOnRoute, isLit) =>
      element.setAttribute("class", isOnRoute ? "on-route" : isLit ? "" : "dimmed");
    for (const [id, node] of this.nodes) mark(node, route.has(id), isNodeLit(id));
    for (const edge of this.edges) {
      const { element, id, source, target } = edge;
      mark(element, id ? route.has(id) : route.has(source) && route.has(target), isEdgeLit(edge));
    }
  }
}
