const explorers = [...document.querySelectorAll(".explorer")].map((figure) => new Explorer(figure));

document.addEventListener("click", ({ target }) => {
  const { show, row } = target.closest("[data-show], [data-row]")?.dataset ?? {};
  const holders = explorers.filter((explorer) => explorer.nodes.has(show ?? row));
  if (!holders.length) return;
  // A link is a step in the browser's history, so that Back returns to where it was clicked.
  history.replaceState(currentPlace().graphs, "");
  history.pushState(null, "");
  (holders.find((explorer) => explorer.figure.contains(target)) ?? holders[0]).visit(show ?? row);
  history.replaceState(currentPlace().graphs, "");
});
addEventListener("popstate", ({ state }) => state && returnGraphsTo(state));

// The bar marks the section that is being read, and on a phone scrolls to keep it in sight.
const bar = document.querySelector("nav");
function markSection() {
  const links = [...bar.children];
  const current = links.findLast((link) => document.querySelector(link.hash).getBoundingClientRect().top < innerHeight / 3);
  if (current?.ariaCurrent === "true") return;
  for (const link of links) link.ariaCurrent = link === current;
  bar.scrollTo(current ? current.offsetLeft - (bar.clientWidth - current.offsetWidth) / 2 : 0, 0);
}
if (bar) addEventListener("scroll", markSection, { passive: true });

// A copy of a picture's left edge stays in place, so that its rows keep their names when it is scrolled sideways.
for (const svg of document.querySelectorAll(".still .scroller > svg:has([data-row])")) {
  const names = Object.assign(document.createElement("div"), { className: "row-names", ariaHidden: true });
  names.append(svg.cloneNode(true));
  svg.after(names);
}

document.addEventListener("keydown", (event) => {
  if (!event.target.matches("span.link") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  event.target.click();
});

// What is wider than its box says so, since a phone shows no scroll bar.
const scrollers = [...document.querySelectorAll(".scroller")];
for (const scroller of scrollers) {
  const mark = () => {
    const beyond = scroller.scrollWidth - scroller.clientWidth;
    scroller.parentElement.classList.toggle("goes-on", beyond > 1);
    scroller.classList.toggle("is-scrolled", scroller.scrollLeft > 0);
    scroller.classList.toggle("fades", beyond - scroller.scrollLeft > 1);
  };
  new ResizeObserver(mark).observe(scroller);
  scroller.addEventListener("scroll", mark, { passive: true });
}

/** `watch` takes this before it loads the page anew, and hands it to `returnTo` afterwards. */
function currentPlace() {
  const section = [...document.querySelectorAll("section")].findLast((each) => each.offsetTop <= scrollY);
  return {
    // A finding more or less moves all that follows, so the place is kept within its section.
    section: section?.querySelector("h2").textContent,
    top: scrollY - (section?.offsetTop ?? 0),
    graphs: explorers.map((explorer) => explorer.place),
    scrolls: scrollers.map((each) => [each.scrollLeft, each.scrollTop]),
    unfolded: [...document.querySelectorAll("details")].map((each) => each.open),
  };
}

function returnTo({ section, top, graphs, scrolls, unfolded }) {
  document.querySelectorAll("details").forEach((each, index) => (each.open = unfolded[index] ?? false));
  returnGraphsTo(graphs);
  scrollers.forEach((each, index) => each.scrollTo(...(scrolls[index] ?? [0, 0])));
  const heading = [...document.querySelectorAll("section > h2")].find((each) => each.textContent === section);
  scrollTo(0, top + (heading?.parentElement.offsetTop ?? 0));
}

function returnGraphsTo(places) {
  explorers.forEach((explorer, index) => places[index] && explorer.returnTo(places[index]));
}
