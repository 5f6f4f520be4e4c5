// The clock: each window and event as a bar that can be dragged, with what is proved of it.

import { html, signal, useEffect, useRef, useState } from "#vendor";
import { edit, put, seenAlong } from "../editing.js";
import { Page } from "../form/fields.js";
import { idOf } from "../map/boxes.js";
import { submitting, Trouble, useAnswer, useProved, Words } from "../parts.js";
import {
  at,
  canEdit,
  data,
  edition,
  findings,
  goAndFocus,
  isEditable,
  isInvestigation,
  startsWith,
  thingCalled,
} from "../store.js";

/** @import { Arrivals, Clock, Moment, Window } from "../charts.js" */
/** @import { Gesture, Trail, Value, View } from "../types.js" */
/** @typedef {{ clock: Clock, proved?: Arrivals, isFresh: boolean }} Chart It `isFresh` if it shows the latest edit. */

/** @type {View} */
export const clockView = {
  name: "Clock",
  Component: ClockView,
  suits: () => isInvestigation.value,
  shows: ([key]) => key === "timeline",
};

const KEY_PAUSE_MILLISECONDS = 350;
const KEYS = "Drag it, or press the left and right arrows. Page Up and Page Down move it by four spaces.";
const STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -4, PageUp: 4 };
const showsAll = signal(false);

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
  return html`<div class="empty untimed" data-trail='["timeline"]'>
    <h2>No clock is ticking</h2>
    <p>Players may take as long as they like. With a clock, each lead costs minutes, doors close, and things happen on time.</p>
    ${
      isEditable.value &&
      html`<form onSubmit=${submitting((fields) => put(["timeline"], fields))}>
      ${field("start", "The day starts", "9:00")}${field("end", "The day ends", "13:00")}${field("step", "Minutes a space", "15")}
      <button class="button primary">Set the clock</button>
    </form>`
    }
  </div>`;
}

// A track shows each day with some room after its end. A `slot` is a place on it, and a `space` one of the timeline.

const slotOf = (/** @type {Clock} */ clock, /** @type {Moment} */ { day, hour }) =>
  ((day ?? 1) - 1) * clock.hours.length + hour;
const momentOf = (/** @type {Clock} */ { end }, /** @type {number} */ space) => ({
  day: Math.floor(space / (end + 1)) + 1,
  hour: space % (end + 1),
});
const spaceOf = (/** @type {Clock} */ { end }, /** @type {Moment} */ { day, hour }) =>
  ((day ?? 1) - 1) * (end + 1) + hour;
const share = (/** @type {Clock} */ clock, /** @type {number} */ slots) =>
  `${(100 * slots) / (clock.days * clock.hours.length)}%`;
const leftOf = (/** @type {Clock} */ clock, /** @type {Moment} */ moment) => ({
  left: share(clock, slotOf(clock, moment)),
});
const daysOf = (/** @type {Clock} */ clock) => Array.from({ length: clock.days }, (_, index) => index + 1);
const clamped = (value, least, most) => Math.max(least, Math.min(most, value));

/** In the style of the time that it replaces. @param {Clock} clock @param {Moment} moment */
function written(clock, { day, hour }, old = "") {
  return `${day ? `day ${day} ` : ""}${clock.hours[hour][/[ap]\.? ?m/i.test(old) ? "withHalf" : "plain"]}`;
}

/** So many slots later. Only a time that names its day can leave it. @param {Clock} clock @param {Moment} moment @returns {Moment} */
function shifted(clock, moment, slots, isByKey = false) {
  if (!moment.day) return { day: null, hour: clamped(moment.hour + slots, 0, clock.end) };
  if (isByKey) return momentOf(clock, clamped(spaceOf(clock, moment) + slots, 0, clock.days * (clock.end + 1) - 1));
  const slot = clamped(slotOf(clock, moment) + slots, 0, clock.days * clock.hours.length - 1);
  return { day: Math.floor(slot / clock.hours.length) + 1, hour: Math.min(slot % clock.hours.length, clock.end) };
}

/**
 * A value that is dragged, or nudged by key. It is shown where it was put until the chart has caught up.
 * @template Shown
 * @param {Chart} chart @param {Shown} saved @param {(value: Shown, seen: Value) => Gesture[]} gestures
 * @returns {[Shown, (move: (from: Shown, slots: number, isByKey: boolean) => Shown) => object]} And a handle's attributes.
 */
function useDragged({ clock, isFresh }, saved, gestures) {
  const [moved, setMoved] = useState(/** @type {{ value: Shown, isSaved?: boolean } | null} */ (null));
  const work = useRef({ timer: 0, queue: Promise.resolve(), gestures });
  work.current.gestures = gestures;
  useEffect(() => void (moved?.isSaved && isFresh && setMoved(null)), [moved, isFresh]);
  const value = moved?.value ?? saved;

  function save(mine, seen = undefined) {
    work.current.queue = work.current.queue.then(async () => {
      const steps = work.current.gestures(mine.value, seen ?? data.value);
      if (steps.length) await edit(steps);
      setMoved((now) => (now === mine ? { ...mine, isSaved: true } : now));
    });
  }
  const handle = (move) => ({
    role: "slider",
    tabindex: 0,
    "data-help": KEYS,
    onKeyDown(event) {
      if (!(event.key in STEPS) || event.altKey) return;
      event.preventDefault();
      const mine = { value: move(value, STEPS[event.key], true) };
      setMoved(mine);
      clearTimeout(work.current.timer);
      work.current.timer = setTimeout(save, KEY_PAUSE_MILLISECONDS, mine);
    },
    onPointerDown({ currentTarget: element, clientX, pointerId, button }) {
      if (button) return;
      const slotWidth = element.closest(".track").clientWidth / (clock.days * clock.hours.length);
      const seen = moved ? undefined : data.value;
      let mine;
      element.setPointerCapture(pointerId);
      element.onpointermove = (now) => {
        const slots = Math.round((now.clientX - clientX) / slotWidth);
        if (slots || mine) setMoved((mine = { value: move(value, slots, false) }));
      };
      element.onlostpointercapture = () => {
        element.onpointermove = null;
        if (mine) save(mine, seen);
      };
    },
  });
  return [value, handle];
}

/** @param {Clock} clock @param {Moment} moment @param {string} label */
const spoken = (clock, moment, label) => ({
  "aria-label": label,
  "aria-valuemin": 0,
  "aria-valuemax": clock.days * clock.hours.length,
  "aria-valuenow": slotOf(clock, moment),
  "aria-valuetext": written(clock, moment),
});

/** @param {Chart} chart */
function Timetable(chart) {
  const { clock } = chart;
  const leads = clock.leads.map((lead) => ({ lead, trail: trailOf(lead) }));
  const shown = leads.filter(
    ({ trail }) => showsAll.value || (trail && (at([...trail, "from"]) || at([...trail, "until"]))),
  );
  const events = useRef(eventsOf(clock));
  if (chart.isFresh) events.current = eventsOf(clock);
  return html`<div class="timetable">
    <${Days} ...${chart} />
    ${events.current.length > 0 && html`<h3 class="label">Events</h3>`}
    ${events.current.map((event) => html`<${Event} key=${event.id} chart=${chart} event=${event} />`)}
    <h3 class="label">Leads</h3>
    ${shown.map(({ lead, trail }) => html`<${Lead} key=${lead.subject} chart=${chart} lead=${lead} trail=${trail} />`)}
  </div>
  ${shown.length === 0 && html`<p class="aside">No lead has a window yet. Show every lead, and drag an end of its bar.</p>`}
  <footer>
    <label class="option"><input type="checkbox" checked=${showsAll.value} onChange=${({ target }) => (showsAll.value = target.checked)} /> Show every lead</label>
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
    const value = clock.hours[hour][/[ap]\.? ?m/i.test(at(trail) ?? "") ? "withHalf" : "asEnd"];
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
  const key = useRef(name);
  if (chart.isFresh) key.current = name;
  const [moment, handle] = useDragged(chart, event.at, (now) => {
    const [old, fresh] = [String(key.current), written(clock, now, key.current)];
    key.current = fresh in at(["timeline", "events"]) ? old : fresh;
    return fresh === old ? [] : [{ do: "rekey", trail: ["timeline", "events", old], key: fresh }];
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
  /** Where an end stands that is not written. It names its day unless the other end holds on each. */
  const edge = (key) => {
    const other = now[key === "from" ? "until" : "from"];
    const day = clock.days > 1 && (!other || other.day) ? (key === "from" ? 1 : clock.days) : null;
    return { day, hour: key === "from" ? 0 : clock.end };
  };
  const grip = (key, words) => {
    const move = (ends, slots, isByKey) => {
      const moment = shifted(clock, ends[key] ?? edge(key), slots, isByKey);
      const other = ends[key === "from" ? "until" : "from"];
      const isCrossed =
        other &&
        !other.day === !moment.day &&
        (key === "from" ? 1 : -1) * (slotOf(clock, moment) - slotOf(clock, other)) > 0;
      // Dragged all the way out, it is no limit any more.
      return {
        ...ends,
        [key]: isCrossed
          ? { ...other }
          : slotOf(clock, moment) === slotOf(clock, edge(key)) && (!moment.day || moment.day === (edge(key).day ?? 1))
            ? null
            : moment,
      };
    };
    const moment = now[key] ?? edge(key);
    return html`<span class="grip ${key} ${now[key] ? "" : "is-open"}" style=${leftOf(clock, moment)}
      ...${isMovable && { ...handle(move), ...spoken(clock, moment, `${lead.label}: ${words}`) }}><span>${now[key] && clock.hours[moment.hour]?.plain}</span></span>`;
  };
  const moveBoth = ({ from, until }, slots, isByKey) => {
    const length = spaceOf(clock, until) - spaceOf(clock, from);
    const last = shifted(clock, shifted(clock, from, slots, isByKey), length, true);
    return { from: shifted(clock, last, -length, true), until: last };
  };
  const isWhole = isMovable && now.from && now.until && !now.from.day === !now.until.day;
  const attributes = isWhole
    ? { ...handle(moveBoth), ...spoken(clock, /** @type {Moment} */ (now.from), `${lead.label}: the whole window`) }
    : {};
  return html`<${Row} chart=${chart} subject=${lead.subject} trail=${trail} title=${lead.label} detail=${thingCalled(["card"], lead.card)?.title || lead.card}>
    <${Bars} clock=${clock} ...${now} look=${isWhole ? "is-whole" : now.from || now.until ? "" : "is-open"} attributes=${attributes} />
    ${grip("from", "open from")}${grip("until", "open until")}
  <//>`;
}
