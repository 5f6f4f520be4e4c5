// On paper nothing scrolls or unfolds. A picture too large to read on one sheet is cut into several.

const SHEET = { width: 700, height: 960 }; // Pixels that A4 and Letter both have.
const SMALLEST_PRINT = 0.45;
const OVERLAP = { across: 240, down: 90 }; // Enough that each box and label is whole on some sheet.

/** What is printed above a picture, and must share its sheet: a heading, paragraphs, the legend and a caption. */
function heightAbove(figure) {
  const keys = [...figure.querySelectorAll(".legend svg")].map((key) => key.viewBox.baseVal.width + 13);
  let [rows, used] = [1, 0];
  for (const width of keys) [rows, used] = used + width > SHEET.width ? [rows + 1, width] : [rows, used + width];
  const paragraphs = [...figure.parentElement.querySelectorAll(":scope > p")];
  const lines = paragraphs.reduce((sum, each) => sum + Math.ceil(each.textContent.length / 90) + 1, 0);
  return 85 + rows * 27 + lines * 20;
}

function sheetsOf(svg) {
  const tall = SHEET.height - heightAbove(svg.closest("figure"));
  const { width, height } = svg.viewBox.baseVal;
  const cut = (length, room, overlap) => {
    const parts = Math.max(1, Math.ceil((length - overlap) / (room / SMALLEST_PRINT - overlap)));
    return [parts, (length - overlap) / parts + overlap];
  };
  const [columns, across] = cut(width, SHEET.width, OVERLAP.across);
  const [rows, down] = cut(height, tall, OVERLAP.down);
  const scale = Math.min(1, SHEET.width / across, tall / down);
  return Array.from({ length: rows * columns }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const piece = svg.cloneNode(true);
    piece.setAttribute("viewBox", [column * (across - OVERLAP.across), row * (down - OVERLAP.down), across, down].join(" "));
    piece.setAttribute("width", across * scale);
    piece.setAttribute("height", down * scale);
    const sheet = document.createElement("div");
    sheet.className = "sheet";
    sheet.lang = svg.parentElement.lang;
    if (rows * columns > 1) sheet.dataset.caption = `Row ${row + 1} of ${rows}, column ${column + 1} of ${columns}`;
    sheet.append(piece);
    return sheet;
  });
}

addEventListener("beforeprint", () => {
  const closed = [...document.querySelectorAll("details:not([open])")];
  for (const each of closed) each.open = true;
  for (const svg of document.querySelectorAll(".viewport > svg, .still .scroller > svg")) {
    svg.closest("figure").append(...sheetsOf(svg));
  }
  const tidy = () => {
    for (const each of closed) each.open = false;
    for (const sheet of document.querySelectorAll(".sheet")) sheet.remove();
  };
  addEventListener("afterprint", tidy, { once: true });
});
