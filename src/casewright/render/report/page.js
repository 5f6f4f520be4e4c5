const explorers = [...document.querySelectorAll(".explorer")].map((figure) => new Explorer(figure));

document.addEventListener("click", ({ target }) => {
  const { show, row } = target.closest("[data-show], [data-row]")?.dataset ?? {};
  const holders = explorers.filter((explorer) => explorer.nodes.has(show ?? row));
  (holders.find((explorer) => explorer.figure.contains(target)) ?? holders[0])?.visit(show ?? row);
});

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
  explorers.forEach((explorer, index) => graphs[index] && explorer.returnTo(graphs[index]));
  scrollers.forEach((each, index) => each.scrollTo(...(scrolls[index] ?? [0, 0])));
  const heading = [...document.querySelectorAll("section > h2")].find((each) => each.textContent === section);
  scrollTo(0, top + (heading?.parentElement.offsetTop ?? 0));
}
