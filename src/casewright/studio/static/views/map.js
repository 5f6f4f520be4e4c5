// The map: every card and lead, with the findings and the fastest play. Its parts are in ../map/.

import { html, signal, useEffect, useLayoutEffect, useMemo, useRef, useState } from "#vendor";
import { complain } from "../editing.js";
import { Delete } from "../form/things.js";
import { boxesOf, GROUPINGS, Positions } from "../map/boxes.js";
import { Canvas, reveal, SMALLEST_READABLE, selected, showAll, zoomBy } from "../map/canvas.js";
import { Move, NewCard, NewLead, Retype } from "../map/dialogs.js";
import { MapBox, MapLine } from "../map/drawing.js";
import { counted, IconButton, Offering, submitting, Trouble, useAnswer, useProved, Words } from "../parts.js";
import {
  at,
  canEdit,
  cardCalled,
  cardOffers,
  edition,
  findings,
  go,
  goAndFocus,
  idOf,
  isEditable,
  isInvestigation,
  keyOf,
  levelOf,
  place,
  startsWith,
  thingAt,
  things,
} from "../store.js";
import { marks, NoCard } from "./card.js";
import { PlayFromHere } from "./play.js";

/** @import { Box, FastestPlay, Point } from "../charts.js" */
/** @import { Graph } from "../map/boxes.js" */
/** @import { View } from "../types.js" */

/** @type {View} */
export const mapView = { name: "Map", Component: MapView, suits: () => isInvestigation.value, shows: () => false };

const folding = signal({ by: "", folded: /** @type {string[]} */ ([]) });
const isTracing = signal(true);
/** @type {Positions | undefined} */
let unfolded;

function MapView() {
  const { answer: chart, trouble, isStale } = useAnswer("/chart", { name: "map" }, edition.value);
  // Cards that have been edited wait for their chart, or they would seem to be missing meanwhile.
  const known = useRef(things.value);
  if (!isStale) known.current = things.value;
  const { by, folded } = folding.value;
  const graph = useMemo(
    () => chart && boxesOf(chart, known.current, folding.value),
    [chart, known.current, folding.value],
  );
  const positions = useMemo(
    () => (folded.length ? new Positions(false) : (unfolded ??= new Positions(true))),
    [keyOf(folded.length && [by, folded])],
  );
  const [laidOut, setLaidOut] = useState({ trouble: "" });
  const isPlaced = useMemo(() => graph && positions.fitIn(graph), [graph, positions, laidOut]);
  const isBlank = !things.value.some(({ sort }) => sort === "card");
  useEffect(() => {
    if (graph && !isPlaced && !isBlank)
      positions.layOut(graph).then(
        () => setLaidOut({ trouble: "" }),
        (error) => setLaidOut({ trouble: error.message }),
      );
  }, [graph, positions, isBlank]);

  if (isBlank) return html`<div class="map"><${NoCard} deck="cards" /></div>`;
  return html`<div class="map">
    ${graph && html`<${Tools} graph=${graph} positions=${positions} />`}
    ${(trouble || laidOut.trouble) && html`<p class="banner"><${Words} text=${trouble || laidOut.trouble} /></p>`}
    ${isPlaced ? html`<${Board} graph=${graph} positions=${positions} />` : html`<p class="empty aside">${!trouble && "Laying out the cards…"}</p>`}
  </div>`;
}

/** The dialog that is open, with what it is given. */
const asking = signal(/** @type {{ Part: Function, [prop: string]: unknown } | null} */ (null));
const fold = (/** @type {string[]} */ folded) => (folding.value = { ...folding.value, folded });
/** The card that is to take the cursor once it is on the map. */
const awaited = signal("");

/** What to do with a card that has just been made. @param {Positions} positions @param {Point} [point] */
const placing = (positions, point) => (name) => {
  if (point) positions.set(idOf(name), point);
  positions.save();
  awaited.value = idOf(name);
};

/** @param {{ graph: Graph, positions: Positions }} props */
function Tools({ graph, positions }) {
  const { by, folded } = folding.value;
  const [isLost, setLost] = useState(false);
  const fit = (least = 0) => showAll(positions.of(graph.boxes), least);
  function seek({ words }, form) {
    const card =
      cardCalled(words) ?? things.value.find(({ sort, title }) => sort === "card" && idOf(title).includes(idOf(words)));
    const box = graph.boxes.find(({ members }) => members.some(({ name }) => name === card?.name));
    setLost(!box);
    if (!box) return;
    form.reset();
    awaited.value = box.id;
  }
  const chip = (group) => {
    const others = folded.filter((each) => each !== group);
    return html`<button type="button" class="chip" aria-pressed=${folded.includes(group)}
      onClick=${() => fold(folded.includes(group) ? others : [...others, group])}>${group}</button>`;
  };
  return html`<div class="map-tools">
    ${isEditable.value && html`<button type="button" class="button" onClick=${() => (asking.value = { Part: NewCard, onCard: placing(positions) })}>New card</button>`}
    <form onSubmit=${submitting(seek)}>
      <${Offering} name="words" offers=${cardOffers.value} aria-label="Look for a card" placeholder="Look for a card" required aria-invalid=${isLost} />
    </form>
    <select aria-label="Fold groups" value=${by} onChange=${({ target }) => (folding.value = { by: target.value, folded: [] })}>
      <option value="">No groups</option>
      ${Object.keys(GROUPINGS).map((each) => html`<option value=${each}>Fold by ${each}</option>`)}
    </select>
    <label class="option"><input type="checkbox" checked=${isTracing.value} onChange=${({ target }) => (isTracing.value = target.checked)} /> Fastest play</label>
    <span class="gap" />
    <button type="button" class="link" data-help="Lays out all the cards anew." onClick=${() => positions.layOut(graph).then(() => fit(SMALLEST_READABLE), complain)}>Tidy up</button>
    <button type="button" class="link" onClick=${() => fit()}>Show all</button>
    <${IconButton} icon="less" label="Zoom out" onClick=${() => zoomBy(-1)} />
    <${IconButton} icon="add" label="Zoom in" onClick=${() => zoomBy(1)} />
    ${isLost && html`<div class="groups"><${Trouble} text="No card is called that." /></div>`}
    ${
      by &&
      html`<div class="groups" role="group" aria-label="Folded groups">
      <button type="button" class="link" onClick=${() => fold(folded.length ? [] : graph.groups)}>${folded.length ? "Unfold all" : "Fold all"}</button>
      ${graph.groups.map(chip)}
    </div>`
    }
  </div>`;
}

/** @param {{ graph: Graph, positions: Positions }} props */
function Board({ graph, positions }) {
  const { answer, isStale } = useProved("map");
  /** @type {FastestPlay | undefined} */
  const play = isTracing.value ? answer : undefined;
  const chosen = graph.boxes.filter(({ id }) => selected.value.includes(id));
  const cards = chosen.flatMap(({ members }) => members);

  // The chosen card is the same in every view.
  useLayoutEffect(() => {
    const thing = thingAt(place.value.trail);
    if (thing?.sort === "card") awaited.value ||= idOf(thing.name);
  }, []);
  useLayoutEffect(() => {
    if (chosen.length === 1 && chosen[0].thing) place.value = { view: "Map", trail: chosen[0].thing.trail };
  }, [selected.value]);
  // A later effect could run while a dialog is closing, when nothing else can take the cursor.
  useLayoutEffect(() => {
    const id = awaited.value;
    if (asking.value || !graph.boxes.some((box) => box.id === id)) return;
    [selected.value, awaited.value] = [[id], ""];
    reveal(id, positions);
  }, [awaited.value, asking.value, graph]);

  /** @type {import("../map/canvas.js").Actions} */
  const actions = {
    open: ({ group, thing, name }) =>
      group
        ? fold(folding.value.folded.filter((each) => each !== group))
        : goAndFocus(thing?.trail ?? ["cards", name], "Cards"),
    openLine(id) {
      const { from, kind, subject } = /** @type {Graph["lines"][0]} */ (graph.lines.find((line) => line.id === id))
        .ways[0];
      const steps = kind === "lead" ? ["leads", Number(subject.split(".").at(-1)) - 1] : ["draw"];
      if (kind === "answer") go(["questions"]);
      else
        goAndFocus([
          ...(graph.boxes.flatMap(({ members }) => members).find(({ name }) => idOf(name) === idOf(from))?.trail ?? []),
          ...steps,
        ]);
    },
    link(from, to, point) {
      const target = to?.group ? undefined : to;
      const spot =
        (!to && point) ||
        positions.after(
          from.id,
          graph.boxes.map(({ id }) => id),
        );
      asking.value = {
        Part: NewLead,
        from: from.thing,
        to: target,
        isNew: Boolean(point && !to),
        onCard: placing(positions, spot),
      };
    },
    create: (point) => isEditable.value && (asking.value = { Part: NewCard, onCard: placing(positions, point) }),
    remove() {
      const things = graph.boxes.filter(({ id }) => selected.value.includes(id)).flatMap(({ members }) => members);
      if (things.length && isEditable.value) asking.value = { Part: Delete, things };
    },
  };
  const { Part, ...asked } = asking.value ?? {};
  return html`<div class="board ${play?.read.length ? "is-tracing" : ""} ${isEditable.value ? "" : "is-locked"}" aria-busy=${isStale}>
      <${Canvas} graph=${graph} positions=${positions} actions=${actions}><${Drawing} graph=${graph} positions=${positions} play=${play} /><//>
      ${play && html`<p class="fastest" role="status">${isStale ? "Looking for the fastest play…" : play.words}</p>`}
    </div>
    <${Selection} chosen=${chosen} cards=${cards} actions=${actions} />
    ${Part && html`<${Part} ...${asked} onClose=${() => (asking.value = null)} />`}`;
}

/** @param {{ graph: Graph, positions: Positions, play?: FastestPlay }} props */
function Drawing({ graph, positions, play }) {
  const chosen = new Set(selected.value);
  const stop = graph.boxes.findLast(({ id }) => chosen.has(id)) ?? graph.boxes[0];
  const read = new Set(play?.read.map(idOf));
  const faults = new Map(
    findings.value
      .filter((each) => !each.isTask && !each.follows)
      .reverse()
      .map((each) => [each.subject, each.severity]),
  );
  const isTaken = ({ from, to }) =>
    read.has(idOf(from)) && read.has(idOf(to)) && (at([to], play?.sources)?.includes(from) ?? true);
  const steps = new Map();
  const lines = graph.lines.map((line) => {
    const [{ kind, isHidden }] = line.ways;
    const step = line.ways.map(({ subject }) => play?.steps[subject]).find(Boolean);
    const isDrawn = line.ways.some((way) => way.kind !== "lead" && isTaken(way));
    const fault = line.ways.map(({ subject }) => subject && faults.get(subject)).find(Boolean);
    if (step) steps.set(line.to, step.number);
    const looks = [
      kind,
      isHidden && "is-hidden",
      (step || isDrawn) && "is-followed",
      fault,
      chosen.size < 9 && (chosen.has(line.from) || chosen.has(line.to)) && "is-near",
    ];
    return html`<${MapLine} key=${line.id} line=${line} positions=${positions} look=${looks.filter(Boolean).join(" ")} />`;
  });
  const boxes = graph.boxes.map((box) => {
    const own = box.members.map(({ trail }) => marks.value[keyOf(trail)]);
    return html`<${MapBox} key=${box.id} box=${box} positions=${positions} mark=${["error", "warning", "task"].find((each) => own.includes(each))}
      step=${box.group ? undefined : steps.get(box.id)} isRead=${box.members.some(({ name }) => read.has(idOf(name)))}
      isSelected=${chosen.has(box.id)} isTabStop=${box === stop} />`;
  });
  return html`<g aria-hidden="true">${lines}</g>${boxes}`;
}

/** What can be done with the selected boxes, or else how to use the map. @param {{ chosen: Box[], cards: Box["members"], actions: import("../map/canvas.js").Actions }} props */
function Selection({ chosen, cards, actions }) {
  const one = chosen.length === 1 ? chosen[0] : undefined;
  const button = (words, onClick) => html`<button type="button" class="button" onClick=${onClick}>${words}</button>`;
  const finding = one?.thing && findings.value.find(({ trail }) => startsWith(trail, cards[0].trail));
  const hint =
    "Drag from the dot on a card to another, or into the open, to make a lead. Shift and drag selects several. A dashed line is a draw, a dotted one a hidden lead, and ◆ a clue.";
  return html`<div class="selection" role="group" aria-label="The selection">
    <p>
      ${chosen.length ? html`<b>${one?.title ?? counted(cards.length, "card")}</b>` : isEditable.value && hint}
      ${finding && html` <span class="fault ${levelOf(finding)}"><${Words} text=${finding.message} /></span>`}
    </p>
    ${one && button(one.group ? "Unfold" : one.thing ? "Open" : "Write it", () => actions.open(one))}
    ${one?.thing && html`<${PlayFromHere} card=${one.thing} />`}
    ${one?.thing && canEdit(one.thing.trail) && button("Add a lead", () => actions.link(one))}
    ${
      cards.length > 0 &&
      isEditable.value && [
        button("Type", () => (asking.value = { Part: Retype, cards })),
        button("Move to a file", () => (asking.value = { Part: Move, cards })),
        button("Delete", actions.remove),
      ]
    }
  </div>`;
}
