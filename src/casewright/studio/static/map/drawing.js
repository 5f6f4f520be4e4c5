// Draws the boxes and the lines of the map. They only show: canvas.js listens.

import { computed, html, signal, useMemo } from "#vendor";
import { HEIGHT, WIDTH } from "./boxes.js";

/** @import { Box, Point } from "../charts.js" */
/** @import { Graph, Positions } from "./boxes.js" */

const TOP = -HEIGHT / 2;
const BAND = `M0,${TOP + 19}v-13a6,6 0 0 1 6,-6h${WIDTH - 12}a6,6 0 0 1 6,6v13z`;
const WHOLE = `M0,${TOP}h${WIDTH}v${HEIGHT}H0z`;
const HEAD = 7;
const SWING = 36;

/** The part of the map that is near the screen. Beyond it a box is drawn bare, which keeps a large map quick. */
export const visibleArea = signal({ left: 0, top: 0, right: 0, bottom: 0, isFar: false });

/** @param {Point} point @returns {"none" | "colour" | "all"} */
function detailAt([x, y]) {
  const { left, top, right, bottom, isFar } = visibleArea.value;
  if (x + WIDTH < left || x > right || y + HEIGHT < top || y - HEIGHT > bottom) return "none";
  return isFar ? "colour" : "all";
}

/** Whether white can be read on it. @param {string} colour */
function isDark(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue <= 150;
}

/**
 * @param {{ box: Box, positions: Positions, mark?: string, step?: number, isRead: boolean, isSelected: boolean,
 *   isTabStop: boolean }} props `mark` is the gravest finding's severity, and `step` its place in the fastest play.
 */
export function MapBox({ box, positions, mark, step, isRead, isSelected, isTabStop }) {
  const [x, y] = positions.get(box.id);
  const detail = useMemo(() => computed(() => detailAt(positions.get(box.id))), [positions]).value;
  const isMissing = !box.thing && !box.group;
  const role = isMissing ? "to write" : box.role;
  const clues = box.clues.join(" and ");
  const label = [box.title, role, clues && `reveals ${clues}`, mark && "has findings", isRead && "in the fastest play"];
  const kind = box.group ? "group" : isMissing ? "missing" : "";
  return html`<g class="box ${kind} ${isRead ? "is-read" : ""}" data-id=${box.id} transform="translate(${x} ${y})"
    role="option" aria-selected=${isSelected} tabindex=${isTabStop ? 0 : -1}>
    <title>${label.filter(Boolean).join(", ")}</title>
    ${box.group && [8, 4].map((by) => html`<rect class="under" x=${by} y=${TOP + by} width=${WIDTH} height=${HEIGHT} rx="6" />`)}
    ${(detail !== "none" || isSelected || isTabStop) && html`<rect class="sheet" y=${TOP} width=${WIDTH} height=${HEIGHT} rx="6" />`}
    ${detail !== "none" && !isMissing && html`<path class="band" d=${detail === "all" ? BAND : WHOLE} style=${box.colour && { fill: box.colour }} />`}
    ${detail === "all" && html`<${Lettering} box=${box} role=${role} step=${step} />`}
    ${detail !== "none" && mark && html`<g class="flag ${mark}" transform="translate(${WIDTH} ${TOP}) scale(${detail === "all" ? 1 : 5})"><circle r="9" /><text y="4.5">${mark === "task" ? "…" : "!"}</text></g>`}
  </g>`;
}

/** @param {{ box: Box, role: string, step?: number }} props */
function Lettering({ box, role, step }) {
  return html`<g class=${box.colour && !isDark(box.colour) ? "heading on-light" : "heading"}>
      <text x="9" y=${TOP + 14}>${box.thing && box.number}${box.clues.length > 0 && " ◆"}</text>
      <text x=${WIDTH - 9} y=${TOP + 14} class="role">${(role || box.type).slice(0, 18)}</text>
    </g>
    ${box.lines.map((line, at) => html`<text class="title" x=${WIDTH / 2} y=${TOP + 53 - 8 * box.lines.length + 16 * at}>${line}</text>`)}
    ${step && html`<g class="step" transform="translate(0 ${-TOP})"><circle r="10" /><text y="4">${step}</text></g>`}
    ${box.thing && !box.thing.cell && html`<circle class="port" cx=${WIDTH} r="7" />`}`;
}

/** From the right of one box to the left of another. One that runs back goes round them. @param {Point} from @param {Point} to */
function curve([left, top], [x, y]) {
  const [start, end] = [left + WIDTH, x - HEAD];
  if (end > start) return `M${start},${top}C${(start + end) / 2},${top} ${(start + end) / 2},${y} ${end},${y}`;
  const lane = Math.abs(y - top) > 2 * HEIGHT ? (y + top) / 2 : Math.max(y, top) + HEIGHT * 0.7;
  const [out, back] = [start + SWING, end - SWING];
  return `M${start},${top}C${out},${top} ${out},${lane} ${start},${lane}H${end}C${back},${lane} ${back},${y} ${end},${y}`;
}

/** The head is a part of the path, since markers are slow. @param {{ line: Graph["lines"][0], positions: Positions, look: string }} props */
export function MapLine({ line, positions, look }) {
  const [from, to] = [positions.get(line.from), positions.get(line.to)];
  const words = line.ways.map(({ kind, words }) => (kind === "draw" ? `Drawn ${words || "at once"}` : words));
  return html`<path class="line ${look}" data-line=${line.id} d="${curve(from, to)}h${HEAD - 1}m-6,-4l6,4l-6,4">
    <title>${words.join("\n")}</title>
  </path>`;
}
