const folded = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
const byData = (root, selector, key) =>
  new Map([...root.querySelectorAll(selector)].map((each) => [each.dataset[key], each]));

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

  get place() {
    const { detail, tourDetail } = this.panel.querySelector(":scope > :not([hidden])").dataset;
    return { sought: this.search.value, detail, tourDetail, read: this.panel.scrollTop, view: this.viewport.place };
  }

  returnTo({ sought, detail, tourDetail, read, view }) {
    this.search.value = sought;
    this.find();
    if (this.details.has(detail)) this.choose(detail);
    if (this.tours.has(tourDetail)) this.showTour(tourDetail);
    this.panel.scrollTop = read;
    this.viewport.returnTo(view);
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
    const named = this.nodesCalled(wanted);
    // A number is in many times and prices too, which are not what is sought.
    const isOnlyAName = named.size > 0 && /\d/.test(wanted);
    const rank = (id) => {
      if (named.has(id)) return 1;
      if (isOnlyAName) return 0;
      if (folded(this.titleOf(id)).includes(wanted)) return 2;
      return this.wordsOf(id).includes(wanted) ? 3 : 0;
    };
    const ranks = new Map([...this.nodes.keys()].map((id) => [id, rank(id)]));
    this.matches = [...ranks.keys()].filter((id) => ranks.get(id)).sort((a, b) => ranks.get(a) - ranks.get(b));
    const list = this.panel.querySelector(".matches");
    list.querySelector("h3").textContent = this.matches.length === 1 ? "1 match" : `${this.matches.length} matches`;
    list.querySelector("ul").replaceChildren(...this.matches.map((id) => this.linkTo(id)));
    this.show(list, (node) => ranks.get(node), () => false);
  }

  /** As findings name things: "30", "card 30" or "card:30", by id or by number. A lead stands for its card. */
  nodesCalled(wanted) {
    const spelt = wanted.replace(/[`“”"#]/g, "").replace(/[\s:]+/, ":");
    const answersTo = (subject) => folded(subject) === spelt || folded(subject).endsWith(`:${spelt}`);
    const numberOf = (id) => this.titleOf(id).split(" · ")[0];
    const nodes = [...this.nodes.keys()].filter((id) => answersTo(id) || answersTo(`${id.split(":")[0]}:${numberOf(id)}`));
    const asPrinted = ({ edge, source }) => edge.replace(/^lead:.*\./, () => `lead:${numberOf(source)}.`);
    const edges = this.edges.filter(({ dataset }) => answersTo(dataset.edge) || answersTo(asPrinted(dataset)));
    return new Set([...nodes, ...edges.map(({ dataset }) => dataset.source)]);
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
    button.dir = "auto";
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
