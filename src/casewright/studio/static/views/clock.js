// The clock: each window and event as a bar that can be dragged, with what is proved of it. See also ../clock/.

import { html, useRef, useState } from "#vendor";
import { spoken, useDragged } from "../clock/dragging.js";
import {
  clamped,
  daysOf,
  hasHalf,
  leftOf,
  momentOf,
  openEnd,
  share,
  shifted,
  slotOf,
  withBothMoved,
  withEndMoved,
  written,
} from "../clock/times.js";
import { edit, seenAlong } from "../editing.js";
import { Page } from "../form/fields.js";
import { submitting, Trouble, useAnswer, useProved, Words } from "../parts.js";
import {
  at,
  canEdit,
  data,
  edition,
  findings,
  goAndFocus,
  idOf,
  isEditable,
  isInvestigation,
  startsWith,
  thingCalled,
} from "../store.js";

/** @import { Clock, Moment, Window } from "../charts.js" */
/** @import { Chart } from "../clock/dragging.js" */
/** @import { Trail, Value, View } from "../types.js" */

/** @type {View} */
export const clockView = {
  name: "Clock",
  Component: ClockView,
  suits: () => isInvestigation.value,
  shows: ([key]) => key === "timeline",
};

function ClockView() {
  const { answer: clock, trouble, isStale } = useAnswer("/chart", { name: "clock" }, edition.value);
  const proved = useProved("clock");
  if (!at(["timeline"])) return html`<${Untimed} />`;
  return html`<div class="clock scroll" aria-busy=${proved.isStale}>
    <section class="paper stack" aria-labelledby="clock-heading">
      <header>
        <h2 id="clock-heading">The clock</h2>
        <p role="status" class="proved">${proved.answer?.words}</p>
      </header>
      <${Trouble} text=${trouble} />
      ${clock?.hours.length > 0 && html`<${Timetable} clock=${clock} proved=${proved.answer} isFresh=${!isStale} />`}
    </section>
    <section class="paper is-named" aria-label="The timeline’s fields"><${Page} keys=${["timeline"]} /></section>
  </div>`;
}

function Untimed() {
  const field = (name, label, value) =>
    html`<label>${label} <input name=${name} defaultValue=${value} required /></label>`;
  /** A clock needs the minutes of every lead, so those that have none get one space. */
  function start(timeline) {
    const trails = Object.entries(at(["cards"]) ?? {})
      .flatMap(([name, card]) => [...(card?.leads?.keys?.() ?? [])].map((index) => ["cards", name, "leads", index]))
      .filter((lead) => canEdit(lead) && at([...lead, "card"]) && !at([...lead, "minutes"]))
      .map((lead) => [...lead, "minutes"]);
    const minutes = { do: "put_all", trails, value: timeline.step, seen: data.value, label: "" };
    edit([{ do: "put", trail: ["timeline"], value: timeline }, ...(trails.length ? [minutes] : [])]);
  }
  return html`<div class="empty untimed" data-trail='["timeline"]'>
    <h2>No clock is ticking</h2>
    <p>Players may take as long as they like. With a clock, each lead costs minutes, doors close, and things happen on time.</p>
    ${
      isEditable.value &&
      html`<form onSubmit=${submitting(start)}>
      ${field("start", "The day starts", "9:00")}${field("end", "The day ends", "13:00")}${field("step", "Minutes a space", "15")}
      <button class="button primary">Set the clock</button>
    </form>`
    }
  </div>`;
}

/** @param {Chart} chart */
function Timetable(chart) {
  const { clock } = chart;
  const leads = clock.leads.map((lead) => ({ lead, trail: trailOf(lead) }));
  const hasWindow = ({ trail }) => trail && (at([...trail, "from"]) || at([...trail, "until"]));
  // Without any window, there would be no bar to drag.
  const [showsAll, showAll] = useState(!leads.some(hasWindow));
  const shown = showsAll ? leads : leads.filter(hasWindow);
  const events = useRef(eventsOf(clock));
  if (chart.isFresh) events.current = eventsOf(clock);
  return html`<div class="timetable">
    <${Days} ...${chart} />
    ${events.current.length > 0 && html`<h3 class="label">Events</h3>`}
    ${events.current.map((event) => html`<${Event} key=${event.id} chart=${chart} event=${event} />`)}
    <h3 class="label">Leads</h3>
    ${shown.map(({ lead, trail }) => html`<${Lead} key=${lead.subject} chart=${chart} lead=${lead} trail=${trail} />`)}
  </div>
  ${!leads.some(hasWindow) && html`<p class="aside">No lead has a window yet. To give it one, drag an end of a lead’s bar.</p>`}
  <footer>
    <label class="option"><input type="checkbox" checked=${showsAll} onChange=${({ target }) => showAll(target.checked)} /> Show every lead</label>
    <span class="aside"><i class="earliest" /> the earliest that players can be ready</span>
    <span class="aside"><i class="taken" /> when the fastest play goes there</span>
    <span class="aside"><i class="finish" /> when it ends</span>
  </footer>`;
}

/** The hours behind all rows, and the row of the end of the day. @param {Chart} chart */
function Days(chart) {
  const { clock, proved } = chart;
  const trail = ["timeline", "end"];
  const [end, handle] = useDragged(chart, clock.end, (hour, seen) => {
    const value = clock.hours[hour][hasHalf(at(trail)) ? "withHalf" : "asEnd"];
    return [{ do: "put", trail, value, seen: seenAlong(trail, seen) }];
  });
  const moveEnd = (from, slots) => clamped(from + slots, 1, clock.hours.length - 1);
  const ending = { day: null, hour: end };
  return html`<div class="backdrop" aria-hidden="true"><div class="track">
      ${daysOf(clock).map((day) => html`<${Day} clock=${clock} day=${day} end=${end} />`)}
      ${Number.isInteger(proved?.finish) && html`<i class="finish proved" style=${leftOf(clock, momentOf(clock, Number(proved?.finish)))} />`}
    </div></div>
    <div class="timing">
      <b>The end of the day</b>
      <div class="track"><span class="handle end" style=${leftOf(clock, ending)}
        ...${isEditable.value && { ...handle(moveEnd), ...spoken(clock, ending, "The end of the day") }}>${written(clock, ending)}</span></div>
      <span class="label">Earliest, and slack</span>
    </div>`;
}

/** One whose time is not on the timeline stands at the end of its day, from where it can be dragged. @param {Clock} clock */
function eventsOf(clock) {
  return Object.entries(at(["timeline", "events"]) ?? {}).map(([key, card], index) => {
    const day = clock.days > 1 ? clamped(Number(/day\s*(\d+)/i.exec(key)?.[1] ?? 1), 1, clock.days) : null;
    return { key, card: String(card), id: index, at: clock.events[key] ?? { day, hour: clock.end } };
  });
}

/** Its hours, and the night after it. @param {{ clock: Clock, day: number, end: number }} props */
function Day({ clock, day, end }) {
  const least = (clock.days * clock.hours.length) / 11;
  const minutes = clock.hours.map(({ plain }) => plain.split(":").reduce((sum, part) => sum * 60 + Number(part), 0));
  const step = (minutes[1] - minutes[0] + 1440) % 1440;
  const pitch = [5, 10, 15, 30, 60, 120, 180, 240, 360, 720].find((each) => each >= least * step && each % step === 0);
  const isTick = (hour) =>
    pitch && minutes.some((each) => each % pitch === 0) ? minutes[hour] % pitch === 0 : hour % Math.ceil(least) === 0;
  return html`${clock.days > 1 && html`<b style=${leftOf(clock, { day, hour: 0 })}>Day ${day}</b>`}
    <i class="night" style=${{ ...leftOf(clock, { day, hour: end }), width: share(clock, clock.hours.length - end) }} />
    ${clock.hours.map(({ plain }, hour) => hour <= end && isTick(hour) && html`<span class="tick" style=${leftOf(clock, { day, hour })}><span>${plain}</span></span>`)}`;
}

/** @param {Window} lead @returns {Trail | undefined} */
function trailOf({ card, position, target }) {
  const list = ["cards", at(["cards", card]) ? card : (thingCalled(["card"], card)?.trail[1] ?? ""), "leads"];
  const index = at(list)?.findIndex((lead, own) => own >= position && idOf(lead.card) === idOf(target));
  return index >= 0 ? [...list, index] : undefined;
}

/** One line: what it is, its track, and what is proved of it. A finding stands in for that. */
function Row({ chart: { clock, proved }, subject, trail, title, detail, children }) {
  const row = proved?.rows[subject];
  const step = proved?.steps[subject];
  const fault =
    trail && findings.value.find((each) => each.severity === "error" && !each.isTask && startsWith(each.trail, trail));
  const mark = (name, space) =>
    Number.isInteger(space) && html`<i class="${name} proved" style=${leftOf(clock, momentOf(clock, space))} />`;
  return html`<div class="timing ${row?.isDead || fault ? "is-dead" : ""}">
    <button type="button" class="plain" title="${title} · ${detail}" onClick=${() => trail && goAndFocus(trail)}>${title} <small>${detail}</small></button>
    <div class="track">${children}${mark("earliest", row?.earliest)}${mark("taken", step?.space)}</div>
    <span class="remark proved" title=${fault?.message}>${fault && !row?.isDead ? html`<${Words} text=${fault.message} />` : row?.words}</span>
  </div>`;
}

/** @param {{ chart: Chart, event: ReturnType<typeof eventsOf>[0] }} props */
function Event({ chart, event }) {
  const [{ clock }, name] = [chart, event.key];
  const [moment, handle] = useDragged(chart, event.at, (now) => {
    // An earlier step may have been saved since the chart was drawn.
    const old = Object.keys(at(["timeline", "events"]) ?? {})[event.id] ?? name;
    const fresh = written(clock, now, old);
    return at(["timeline", "events", fresh]) ? [] : [{ do: "rekey", trail: ["timeline", "events", old], key: fresh }];
  });
  // Nobody lands on the first space.
  const move = (from, slots, isByKey) => {
    const now = shifted(clock, from, slots, isByKey);
    return slotOf(clock, now) ? now : { ...now, hour: 1 };
  };
  const card = thingCalled(["card"], event.card);
  const title = card?.title || event.card;
  return html`<${Row} chart=${chart} subject="card:${card?.name}" trail=${["timeline", "events", name]} title=${title} detail="">
    <${Bars} clock=${clock} from=${moment} until=${null} look="after" />
    <span class="handle event" style=${leftOf(clock, moment)}
      ...${isEditable.value && { ...handle(move), ...spoken(clock, moment, `The time of ${title}`) }}>${clock.hours[moment.hour]?.plain}</span>
  <//>`;
}

/** A bar on each day that a window is open. The first takes the `attributes`. */
function Bars({ clock, from, until, look = "", attributes = /** @type {Value} */ ({}) }) {
  const spans = daysOf(clock).flatMap((day) => {
    const bound = (moment, open) =>
      !moment ? open : (moment.day ?? day) === day ? moment.hour : moment.day < day ? -1 : clock.end + 1;
    const [first, last] = [Math.max(bound(from, 0), 0), Math.min(bound(until, clock.end), clock.end)];
    return first <= last ? [{ ...leftOf(clock, { day, hour: first }), width: share(clock, last - first) }] : [];
  });
  return spans.map(
    (style, index) =>
      html`<span class="bar ${look}" style=${style} ...${index ? { onPointerDown: attributes.onPointerDown } : attributes} />`,
  );
}

/** @param {{ chart: Chart, lead: Window, trail?: Trail }} props */
function Lead({ chart, lead, trail }) {
  const { clock } = chart;
  const [now, handle] = useDragged(chart, { from: lead.from, until: lead.until }, (ends, seen) =>
    Object.entries(ends).flatMap(([key, moment]) => {
      const own = [...(trail ?? []), key];
      // An end that has not been moved is left as it is written.
      const value = moment && written(clock, moment, at(own));
      return moment === lead[key] || value === (at(own) ?? null)
        ? []
        : [{ do: "put", trail: own, value, seen: seenAlong(own, seen) }];
    }),
  );
  const isMovable = trail && canEdit(trail);
  const grip = (key, words) => {
    const move = (ends, slots, isByKey) => withEndMoved(clock, ends, key, slots, isByKey);
    const moment = now[key] ?? openEnd(clock, now, key);
    return html`<span class="grip ${key} ${now[key] ? "" : "is-open"}" style=${leftOf(clock, moment)}
      ...${isMovable && { ...handle(move), ...spoken(clock, moment, `${lead.label}: ${words}`) }}><span>${now[key] && clock.hours[moment.hour]?.plain}</span></span>`;
  };
  const moveBoth = (ends, slots, isByKey) => withBothMoved(clock, ends, slots, isByKey);
  const isWhole = isMovable && now.from && now.until && !now.from.day === !now.until.day;
  const attributes = isWhole
    ? { ...handle(moveBoth), ...spoken(clock, /** @type {Moment} */ (now.from), `${lead.label}: the whole window`) }
    : {};
  return html`<${Row} chart=${chart} subject=${lead.subject} trail=${trail} title=${lead.label} detail=${thingCalled(["card"], lead.card)?.title || lead.card}>
    <${Bars} clock=${clock} ...${now} look=${isWhole ? "is-whole" : now.from || now.until ? "" : "is-open"} attributes=${attributes} />
    ${grip("from", "open from")}${grip("until", "open until")}
  <//>`;
}
