// What the notebook holds besides the notes: the cast, what is known from the start, and the grids to tick.

import { fill, h } from "../../../../render/dom.js";
import { TICK_SIGNS } from "../../../../render/player/log.js";
import { hasPicture, picture, say, sheet } from "../../../../render/player/parts.js";
import { GAME, MACHINE } from "./cards.js";
import * as rules from "./machine.js";

/** @import { Grid, Member, State } from "./data.js" */
/** @import { App, Tick } from "../../../../render/player/game.js" */

/** @type {Record<string, Tick | "blank">} */
const NEXT_TICK = { blank: "no", no: "yes", yes: "blank" };
/** @param {string} grid @param {string} row @param {string} column */
const boxId = (grid, row, column) => `${grid} ${row} ${column}`;

/** Every box of the grids, with the words for its row and for its column. */
export const BOXES = GAME.briefing.grids.flatMap(({ id, title, rows, columns }) =>
  (rows.length ? rows : [{ id: "", name: "" }]).flatMap((row) =>
    columns.map((column) => ({
      id: boxId(id, row.id, column.id),
      row: [title, row.name].filter(Boolean).join(", "),
      column: column.name,
    })),
  ),
);

/** @param {State[]} states @param {App} app */
export function notebookAids(states, app) {
  const { cast, givens, grids } = GAME.briefing;
  const isMet = ({ introduced }) => states.some((state) => rules.holds(MACHINE, introduced, state));
  const met = cast.filter(isMet);
  const strangers = cast.filter((member) => !isMet(member)).map(({ id }) => id);
  const known = (headings) => headings.filter(({ id }) => !strangers.includes(id));
  const tables = grids.map((grid) =>
    gridToTick(
      { ...grid, hasMembers: grid.rows.length > 0, rows: known(grid.rows), columns: known(grid.columns) },
      app,
    ),
  );
  return [
    grids.length > 0 &&
      sheet(
        say("notebook_grid"),
        h("p.remark", {}, say("grid_help")),
        givens.map((text) => h("p.given", {}, text)),
        tables,
      ),
    met.length > 0 &&
      sheet(
        say("cast_list"),
        [...new Set(met.map(({ group }) => group))].map((title) => castGroup(title, met)),
      ),
  ];
}

/** @param {string} title @param {Member[]} cast */
function castGroup(title, cast) {
  const members = cast.filter(({ group }) => group === title);
  const hasPortrait = (member) => hasPicture(member.picture);
  const caption = ({ name, role }) => [name, Boolean(role) && h("small.role", {}, role)];
  const portrait = (member) => h("figure", {}, picture(member.picture), h("figcaption", {}, caption(member)));
  const rest = members.filter((member) => !hasPortrait(member));
  const others = rest.filter(({ role }) => !role).map(({ name }) => name);
  const portraits = h("div.cast", {}, members.filter(hasPortrait).map(portrait));
  return h(
    "div.group",
    {},
    Boolean(title) && h("h3", {}, title),
    portraits,
    rest.filter(({ role }) => role).map((member) => h("p", {}, caption(member))),
    others.length > 0 && h("p.remark", {}, others.join(" · ")),
  );
}

/** @param {Grid & { hasMembers: boolean }} grid @param {App} app */
function gridToTick({ id, title, rows, columns, hasMembers }, app) {
  const cell = (row, column) =>
    tickButton(boxId(id, row.id, column.id), [row.name, column.name].filter(Boolean).join(", "), app);
  const heading =
    (scope) =>
    ({ name }) =>
      h("th", { scope }, h("span", {}, name));
  const table = () => {
    const row = (each) =>
      h(
        "tr",
        {},
        heading("row")(each),
        columns.map((column) => h("td", {}, cell(each, column))),
      );
    return h("div.wide", {}, h("table", {}, h("tr", {}, h("td"), columns.map(heading("col"))), rows.map(row)));
  };
  const list = () =>
    h(
      "div.single",
      {},
      columns.map((column) => h("label", {}, cell({ id: "" }, column), column.name)),
    );
  return h("div.grid", {}, h("h3", {}, title), hasMembers ? table() : list());
}

/** @param {string} id @param {string} name @param {App} app */
function tickButton(id, name, app) {
  const current = () => (app.progress.ticks[id] in TICK_SIGNS ? app.progress.ticks[id] : "blank");
  const show = () => {
    fill(button, TICK_SIGNS[current()]).className = `tick ${current()}`;
    button.ariaLabel = `${name} ${TICK_SIGNS[current()]}`;
  };
  const click = () => {
    const next = NEXT_TICK[current()];
    app.note(({ ticks }) => (next === "blank" ? delete ticks[id] : (ticks[id] = next)));
    show();
  };
  const button = h("button", { click });
  show();
  return button;
}
