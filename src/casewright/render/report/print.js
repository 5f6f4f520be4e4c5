// On paper nothing scrolls or unfolds. A picture too large to read on one sheet is cut into several.

import { all, h, parentOf } from "../dom.js";

const SHEET = { width: 700, height: 960 }; // Pixels that A4 and Letter both have.
const SMALLEST_PRINT = 0.45;
const OVERLAP = { across: 240, down: 90 }; // Enough that each box and label is whole on some sheet.

/**
 * What is printed above a picture, and must share its sheet: a heading, paragraphs, the legend and a caption.
 * @param {HTMLElement} figure
 */
function heightAbove(figure) {
  const keys = all(".legend svg", figure).map((key) => key.viewBox.baseVal.width + 13);
  let [rows, used] = [1, 0];
  for (const width of keys) [rows, used] = used + width > SHEET.width ? [rows + 1, width] : [rows, used + width];
  const paragraphs = all(":scope > p", parentOf(figure));
  const lines = paragraphs.reduce((sum, each) => sum + Math.ceil(each.textContent.length / 90) + 1, 0);
  return 85 + rows * 27 + lines * 20;
}

/** @param {SVGSVGElement} svg @param {HTMLElement} figure */
function sheetsOf(svg, figure) {
  const tall = SHEET.height - heightAbove(figure);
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
    const piece = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
    piece.setAttribute(
      "viewBox",
      [column * (across - OVERLAP.across), row * (down - OVERLAP.down), across, down].join(" "),
    );
    piece.setAttribute("width", String(across * scale));
    piece.setAttribute("height", String(down * scale));
    const caption = rows * columns > 1 && `Row ${row + 1} of ${rows}, column ${column + 1} of ${columns}`;
    return h("div.sheet", { lang: parentOf(svg).lang, "data-caption": caption }, piece);
  });
}

/** Unfolds and cuts up the page until it has been printed. */
export function layOutForPrint() {
  const closed = all("details:not([open])");
  for (const each of closed) each.open = true;
  for (const figure of all("figure")) {
    for (const svg of all(".viewport > svg, .still .scroller > svg", figure)) figure.append(...sheetsOf(svg, figure));
  }
  const tidy = () => {
    for (const each of closed) each.open = false;
    for (const sheet of all(".sheet")) sheet.remove();
  };
  addEventListener("afterprint", tidy, { once: true });
}
