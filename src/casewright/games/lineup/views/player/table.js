// How a line-up looks: its suspects, its scenes, and the set on which a camera is placed.

import { all, fill, h } from "../../../../render/dom.js";
import { CHOICE_KEYS, giveKey } from "../../../../render/player/input.js";
import { ask, CASE, inline, picture, prose, say, sheet } from "../../../../render/player/parts.js";
import * as rules from "./rules.js";

/** @import { Cell, Game, Price, Puzzle, Scene, State, Suspect } from "./data.js" */
/** @import { App, Table } from "../../../../render/player/game.js" */
/** @import { Button } from "../../../../render/player/parts.js" */

const GAME = /** @type {Game} */ (CASE.game);

/** @param {Price} price */
const priceOf = (price) => say("price", { ...price });
/** @param {number[]} suspects */
const namesOf = (suspects) => suspects.map((index) => GAME.suspects[index].name).join(", ") || say("nobody");
/** @param {Cell} cell */
const foundAt = (cell) =>
  rules
    .propsAt(GAME, cell)
    .map((prop) => GAME.props[prop].name)
    .join(" + ");

/** @param {number} index */
function propSymbol(index) {
  const { name, ...prop } = GAME.props[index];
  return h("span.prop", { title: name }, picture(prop.picture, name) || name);
}

/** @param {Suspect} suspect */
function suspectContent({ text, props, ...suspect }) {
  const named = props.map((prop) => h("span", {}, propSymbol(prop), GAME.props[prop].name));
  return [picture(suspect.picture), prose(text), h("p.props", {}, named)];
}

/** @param {number} index @param {State} state */
function suspectFace(index, state) {
  const suspect = GAME.suspects[index];
  return sheet(
    [!state.faceUp.includes(index) && h("small", {}, say("is_cleared")), suspect.name],
    suspectContent(suspect),
  );
}

/** @param {Scene} scene @param {number} index */
function sceneFace(scene, index) {
  const marked = GAME.puzzles.filter(({ marks }) => marks[index]);
  return h(
    "article.card.accent",
    {},
    h("header", {}, h("h2", {}, scene.title), h("span.corner", {}, scene.name)),
    picture(scene.picture),
    h("div.shot", {}, picture(scene.shot), h("div", {}, prose(scene.text), h("p.remark", {}, scene.facts))),
    marked.map(({ ask, marks }) => h("p.marked", {}, h("span", {}, inline(ask)), h("code", {}, marks[index]))),
  );
}

/** @param {State} state @param {Price} price */
function overspending(state, price) {
  return !rules.isWithinLimits(GAME, rules.paid(state.spent, price)) && h("p.warning", {}, say("would_lose"));
}

/** @param {number} index @param {State} state @param {App} app */
function suspectTile(index, state, app) {
  const suspect = GAME.suspects[index];
  /** @type {Button} */
  const check = [`${say("alibi")} (${priceOf(GAME.alibi)})`, () => app.play(`alibi ${suspect.id}`)];
  const open = () =>
    ask(suspect.name, [suspectContent(suspect), overspending(state, GAME.alibi)], [check, [say("close")]]);
  return h(
    state.cleared.includes(index) ? "button.suspect.turning" : "button.suspect",
    { disabled: !state.faceUp.includes(index), click: open },
    h("b", {}, suspect.name),
    h("span.props", {}, suspect.props.map(propSymbol)),
  );
}

/** @param {number} index @param {State} state @param {App} app */
function sceneTile(index, state, app) {
  const scene = GAME.scenes[index];
  const tile = h(
    "button.scene",
    { "data-scene": scene.key, click: () => aim(scene, state, app) },
    picture(scene.shot),
    h("span", {}, h("b", {}, scene.title), h("small", {}, priceOf(scene.price))),
    h("span.corner", {}, scene.name),
  );
  return giveKey(tile, sceneKey(scene));
}

/**
 * A scene keeps its key all through the game: its own number if that is one digit, or else a key that is left.
 * @param {Scene} scene
 */
function sceneKey(scene) {
  const isDigit = ({ key }) => key.length === 1;
  const spare = CHOICE_KEYS.slice(9);
  return isDigit(scene) ? scene.key : spare[GAME.scenes.filter((each) => !isDigit(each)).indexOf(scene)];
}

/**
 * Asks where the camera stands. Each cell shows how many suspects it would clear.
 * @param {Scene} scene @param {State} state @param {App} app
 */
function aim(scene, state, app) {
  const outcome = h("p.outcome", { role: "status" }, say("no_camera"));
  /** @type {Cell | undefined} */
  let chosen = scene.cells[0];
  const choose = (cell) => {
    chosen = cell;
    fill(
      outcome,
      h("b", {}, foundAt(cell)),
      say("would_clear", { names: namesOf(rules.clearedAt(GAME, state, cell)) }),
    );
  };
  if (chosen) choose(chosen);
  const film = () => app.play(["film", scene.id, chosen?.key].filter(Boolean).join(" "));
  const content = [
    chosen && [h("p.remark", {}, `${say("choose_cell")} ${say("cell_counts")}`), filmSet(scene, state, choose)],
    outcome,
  ];
  ask(
    scene.title,
    [content, overspending(state, scene.price)],
    [[`${say("film")} (${priceOf(scene.price)})`, film], [say("close")]],
  );
  all("dialog :checked")[0]?.focus({ preventScroll: true });
}

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The nearest cell that way, if there is one. One in a straight line comes before any to the side.
 * @param {Cell[]} cells @param {Cell} from @param {number[]} direction
 */
function cellToward(cells, from, [down, right]) {
  const ahead = ({ row, column }) => (row - from.row) * down + (column - from.column) * right;
  const aside = ({ row, column }) => Math.abs(down ? column - from.column : row - from.row);
  return cells
    .filter((cell) => ahead(cell) > 0)
    .sort((one, other) => aside(one) - aside(other) || ahead(one) - ahead(other))[0];
}

/** @param {Scene} scene @param {State} state @param {(cell: Cell) => void} choose */
function filmSet({ cells }, state, choose) {
  const square = (row, column) => {
    const cell = cells.find((each) => each.row === row && each.column === column);
    if (!cell) return h("span.cell");
    const count = rules.clearedAt(GAME, state, cell).length;
    const name = `${foundAt(cell)}, ${say("clears", { count })}`;
    const radio = { type: "radio", name: "cell", value: cell.key, checked: cell === cells[0], "aria-label": name };
    return h("label.cell", {}, h("input", { ...radio, change: () => choose(cell) }), count);
  };
  const keydown = (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const from = cells.find(({ key }) => key === event.target.value);
    const next = from && cellToward(cells, from, ARROWS[event.key]);
    const radio = next && event.currentTarget.querySelector(`[value="${next.key}"]`);
    radio?.focus();
    radio?.click();
  };
  return h(
    "div.set",
    {
      role: "radiogroup",
      dir: "ltr",
      keydown,
      "aria-label": say("choose_cell"),
      style: `--columns: ${GAME.columns.length + 1}`,
    },
    GAME.rows.map((prop, row) => [GAME.columns.map((_, column) => square(row, column)), propSymbol(prop)]),
    GAME.columns.map(propSymbol),
  );
}

/** @param {Puzzle} puzzle */
function puzzleQuestion({ hint, code, marks, ...puzzle }) {
  const key =
    code.length > 0 &&
    h(
      "div.code",
      { dir: "ltr" },
      code.map(([sign, letter]) =>
        h("span", {}, h("code", {}, sign), h("span", { "aria-hidden": "true" }, "→"), letter),
      ),
    );
  const row = (scene, index) =>
    h(
      "tr",
      {},
      h("th", { title: scene.title }, scene.name),
      h("td", {}, h("code", {}, marks[index])),
      h("td.remark", {}, scene.facts),
    );
  const aid = [picture(puzzle.picture), prose(hint), h("table.marks", {}, GAME.scenes.map(row)), key];
  return { ...puzzle, aid };
}

/** @type {Table<State>} */
export const table = {
  questions: GAME.puzzles,
  boxes: [],
  deal: {
    dealt: (state) => state.dealt.map((suspect) => GAME.suspects[suspect].id),
    isPossible: (ids) =>
      ids.length === GAME.deal && ids.every((id) => GAME.suspects.some((suspect) => suspect.id === id)),
  },

  opening: (seed) => rules.opening(GAME, seed),
  take: (state, move) => rules.take(GAME, state, move),
  isOver: (state) => rules.isOver(GAME, state),
  asked: (state) => (rules.status(GAME, state) === "won" ? GAME.puzzles : []),
  aids: () => [],
  moment: () => "",

  status: (state) => [say("face_up"), h("strong", { id: "face-up" }, state.faceUp.length)],

  track(state) {
    const meter = (name, used, most) =>
      h(
        most !== null && used > most ? "div.meter.over" : "div.meter",
        { style: `--used: ${most ? used / most : 0}` },
        say(name),
        h("b", {}, most === null ? used : `${used}/${most}`),
      );
    return h(
      "div.meters",
      {},
      meter("scenes", state.filmed.length, GAME.film),
      meter("cost", state.spent.cost, GAME.limits.cost),
      meter("turns", state.spent.turns, GAME.limits.turns),
    );
  },

  view(state, app) {
    const scenes = [...GAME.scenes.keys()].filter((scene) => rules.canFilm(GAME, state, scene));
    const news = app.progress.moves.length
      ? say("cleared", { names: namesOf(state.cleared) })
      : `${say("first_step")} ${say("not_modelled")}`;
    const suspects = h(
      "div.lineup",
      {},
      state.dealt.map((suspect) => suspectTile(suspect, state, app)),
    );
    const next = scenes.length
      ? [h("h2", {}, say("choose_scene")), scenes.map((scene) => sceneTile(scene, state, app))]
      : h("p.news", {}, say("alibis_only"));
    return h(
      "div.pair",
      {},
      h("div.stack", {}, h("p.news", { tabindex: -1 }, news), suspects),
      h("div.stack", {}, next),
    );
  },

  cards: (state) => [...state.dealt.map((suspect) => suspectFace(suspect, state)), ...GAME.scenes.map(sceneFace)],

  ending(state) {
    const nothing = { questions: [], solution: [], ratings: [] };
    if (rules.status(GAME, state) === "lost")
      return { ...nothing, cards: sheet(say("lost"), h("p", {}, say("over_limits"))) };
    const verdict = state.faceUp.length ? say("culprit", { name: namesOf(state.faceUp) }) : say("all_guilty");
    const culprit = state.faceUp.map((suspect) => suspectContent(GAME.suspects[suspect]));
    return {
      ...nothing,
      cards: sheet(say("won"), h("p.verdict", {}, verdict), culprit),
      questions: GAME.puzzles.map(puzzleQuestion),
    };
  },

  describe(before, move, after) {
    const named = rules.parse(GAME, move);
    if (!named || "suspect" in named)
      return [`alibi ${before.dealt.indexOf(after.cleared[0]) + 1}`, namesOf(after.cleared)];
    const { scene, cell } = named;
    const { key, title } = GAME.scenes[scene];
    return cell ? [`${key} ${cell.key}`, `${title}: ${foundAt(cell)} → ${namesOf(after.cleared)}`] : [key, title];
  },
};
