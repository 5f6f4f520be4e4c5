// The report's links, its bar of sections and its boxes that scroll.

import { all, h, one, parentOf, targetOf } from "../dom.js";
import { keepPlace } from "../place.js";
import { dataAround, Explorer } from "./explorer.js";
import { layOutForPrint } from "./print.js";

const explorers = all(".explorer").map((figure) => new Explorer(figure));

document.addEventListener("click", (event) => {
  const target = targetOf(event);
  const { show, row = "" } = dataAround(target, "[data-show], [data-row]");
  const holders = explorers.filter((explorer) => explorer.nodes.has(show ?? row));
  if (!holders.length) return;
  // A link is a step in the browser's history, so that Back returns to where it was clicked.
  history.replaceState(currentPlace().graphs, "");
  history.pushState(null, "");
  (holders.find((explorer) => explorer.figure.contains(target)) ?? holders[0]).visit(show ?? row);
  history.replaceState(currentPlace().graphs, "");
});
addEventListener("popstate", ({ state }) => state && returnGraphsTo(state));

/**
 * Marks the section that is being read, and on a phone scrolls the bar to keep it in sight.
 * @param {HTMLElement} bar
 */
function markSection(bar) {
  const links = all("a", bar);
  const current = links.findLast((link) => one(link.hash).getBoundingClientRect().top < innerHeight / 3);
  if (current?.ariaCurrent === "true") return;
  for (const link of links) link.ariaCurrent = String(link === current);
  bar.scrollTo(current ? current.offsetLeft - (bar.clientWidth - current.offsetWidth) / 2 : 0, 0);
}
for (const bar of all("nav")) addEventListener("scroll", () => markSection(bar), { passive: true });

// A copy of a picture's left edge stays in place, so that its rows keep their names when it is scrolled sideways.
for (const svg of all(".still .scroller > svg:has([data-row])")) {
  svg.after(h("div.row-names", { "aria-hidden": "true" }, svg.cloneNode(true)));
}

document.addEventListener("keydown", (event) => {
  if (!targetOf(event).matches("span.link") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  targetOf(event).click();
});

// What is wider than its box says so, since a phone shows no scroll bar.
const scrollers = all(".scroller");
for (const scroller of scrollers) {
  const mark = () => {
    const beyond = scroller.scrollWidth - scroller.clientWidth;
    parentOf(scroller).classList.toggle("goes-on", beyond > 1);
    scroller.classList.toggle("is-scrolled", scroller.scrollLeft > 0);
    scroller.classList.toggle("fades", beyond - scroller.scrollLeft > 1);
  };
  new ResizeObserver(mark).observe(scroller);
  scroller.addEventListener("scroll", mark, { passive: true });
}

addEventListener("beforeprint", layOutForPrint);
keepPlace(currentPlace, returnTo);

function currentPlace() {
  const section = all("section").findLast((each) => each.offsetTop <= scrollY);
  return {
    // A finding more or less moves all that follows, so the place is kept within its section.
    section: section && one("h2", section).textContent,
    top: scrollY - (section?.offsetTop ?? 0),
    graphs: explorers.map((explorer) => explorer.place),
    scrolls: scrollers.map((each) => ({ left: each.scrollLeft, top: each.scrollTop })),
    unfolded: all("details").map((each) => each.open),
  };
}

/** @param {ReturnType<typeof currentPlace>} place */
function returnTo({ section, top, graphs, scrolls, unfolded }) {
  for (const [index, each] of all("details").entries()) each.open = unfolded[index] ?? false;
  returnGraphsTo(graphs);
  for (const [index, each] of scrollers.entries()) each.scrollTo(scrolls[index] ?? { left: 0, top: 0 });
  const heading = all("section > h2").find((each) => each.textContent === section);
  scrollTo(0, top + (heading ? parentOf(heading).offsetTop : 0));
}

/** @param {Explorer["place"][]} places */
function returnGraphsTo(places) {
  for (const [index, place] of places.entries()) explorers[index]?.returnTo(place);
}
