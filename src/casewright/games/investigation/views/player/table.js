// How an investigation is played: what the last move brought, and the moves that can be made next.

import { all, fill, h } from "../../../../render/dom.js";
import { CHOICE_KEYS, giveKey } from "../../../../render/player/input.js";
import { codeMeant } from "../../../../render/player/marking.js";
import { ask, inline, ours, plain, prose, say } from "../../../../render/player/parts.js";
import { cardFace, finaleRead, GAME, isGone, LEADS, leadButton, MACHINE, moveButton, shownLeadsOn } from "./cards.js";
import * as rules from "./machine.js";
import { BOXES, notebookAids } from "./notebook.js";
import { awaited, belongings, clockFace, dayOf, IS_TIMED, momentOf, timeline, timeOf } from "./timeline.js";

/** @import { Action, Lead, State } from "./data.js" */
/** @import { App, Table } from "../../../../render/player/game.js" */
/** @import { Content } from "../../../../render/types.js" */

const JOURNEYS = MACHINE.actions.filter((action) => !("origin" in action) && action.id !== "wait");
const WAIT = MACHINE.actions.find((action) => action.id === "wait");
/** @param {State} state @param {Action} action */
const isOpen = (state, action) => !rules.obstacle(MACHINE, state, action);
/** @param {State} state */
const heldCards = (state) => state.seen.filter((card) => !isGone(state, card));
/** @param {State} state */
const leadsInHand = (state) =>
  heldCards(state)
    .flatMap(shownLeadsOn)
    .filter((lead) => rules.isInDeck(MACHINE, state, lead.target));

/**
 * The leads of earlier cards, newest first, each group under its card's title.
 * @param {State} state @param {App} app @param {Lead[]} wanted
 */
function earlierLeads(state, app, wanted) {
  const cards = state.seen.filter((card) => !state.read.includes(card)).reverse();
  return cards.flatMap((card) => {
    const leads = wanted.filter((lead) => lead.origin === card);
    const { number, title, choice } = GAME.cards[card];
    const origin = h(
      "p.origin",
      {},
      h("b", {}, number),
      " ",
      inline(title),
      choice && h("i", {}, ` · ${ours(choice)}`),
    );
    return leads.length
      ? h(
          "div.slip",
          {},
          origin,
          leads.map((lead) => leadButton(lead, state, app)),
        )
      : [];
  });
}

/**
 * Each journey says how many of the leads in hand would be open at its end.
 * @param {State} state @param {App} app
 */
function journeys(state, app) {
  const waiting = leadsInHand(state).filter((lead) => !isOpen(state, lead));
  const button = (journey) => {
    // What comes on the way is left out, since players cannot know it yet.
    const moved = structuredClone(state);
    rules.perform(MACHINE, moved, journey.effects);
    const count = waiting.filter((lead) => isOpen({ ...moved, now: state.now + journey.cost }, lead)).length;
    const remark = count > 0 && h("small", {}, say("leads_there", { count }));
    const onward = (journey.onward ?? []).map((text) => h("small.onward", {}, ours(text)));
    return moveButton(journey, state, app, h("span.label", {}, inline(journey.label), remark, onward));
  };
  const open = JOURNEYS.filter((journey) => isOpen(state, journey));
  return open.length > 0 && [h("h2.leads", {}, say("journeys")), h("div.slip", {}, open.map(button))];
}

/** @param {State} state @param {App} app */
function codeForm(state, app) {
  const field = h("input", {
    id: "code",
    type: "text",
    required: true,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const guessed = () => {
    const meant = codeMeant(
      field.value,
      LEADS.flatMap(({ code }) => code || []),
    );
    return LEADS.find(({ code }) => code && code === meant);
  };
  const label = h(
    "label",
    { for: "code", "data-key": "/" },
    h("kbd", { "aria-hidden": "true" }, "/"),
    ` ${say("code_prompt")}`,
  );
  return guessForm(state, app, guessed, [label, h("div.buttons", {}, field, h("button", {}, say("try_code")))]);
}

/**
 * A form for each card in hand to which another may be shown, newest first.
 * @param {State} state @param {App} app
 */
function showingForms(state, app) {
  const held = heldCards(state).toSorted(
    (one, other) => Number(GAME.cards[one].number) - Number(GAME.cards[other].number),
  );
  const name = (card) => [GAME.cards[card].number, plain(GAME.cards[card].title)].filter(Boolean).join(" · ");
  const form = (receiver) => {
    const id = `show-${GAME.cards[receiver].number}`;
    const options = held
      .filter((card) => card !== receiver)
      .map((card) => h("option", { value: String(card) }, name(card)));
    const field = h("select", { id, required: true }, h("option", { value: "" }, say("pick_card")), options);
    const guessed = () => LEADS.find(({ origin, shown }) => origin === receiver && shown === Number(field.value));
    const label = h("label", { for: id }, say("show_to", { card: name(receiver) }));
    return guessForm(state, app, guessed, [label, h("div.buttons", {}, field, h("button", {}, say("show_it")))]);
  };
  return heldCards(state)
    .filter((card) => GAME.cards[card].canBeShownTo)
    .reverse()
    .map(form);
}

/**
 * Follows the hidden lead that its fields name, or else is a wrong guess.
 * @param {State} state @param {App} app @param {() => Lead | undefined} guessed @param {Content} fields
 */
function guessForm(state, app, guessed, fields) {
  const outcome = h("p.aside", { role: "status" });
  const submit = (event) => {
    event.preventDefault();
    const lead = guessed();
    const failed = lead?.guard.filter(({ condition }) => !rules.holds(MACHINE, condition, state)) ?? [];
    const reply = (text) => fill(outcome, text).scrollIntoView({ block: "nearest" });
    const isWrong = !lead || failed.some(({ isSecret }) => isSecret);
    if (isWrong && MACHINE.wrongGuess) app.play("guess");
    else if (isWrong) reply(say("no_such_code"));
    else if (failed.length) reply(say("code_is_shut", { reason: failed[0].words }));
    else app.play(lead.id);
  };
  return h("form.try", { submit }, fields, outcome);
}

/**
 * The waits until something is due, a lead opens or a day begins. It stops short of the end of play.
 * @param {State} state
 */
function longWait(state) {
  const shut = leadsInHand(state).filter((lead) => !isOpen(state, lead));
  const due = [...Object.keys(MACHINE.events).map(Number), ...awaited(state).map(([space]) => space)];
  for (let now = state.now + 1; now < MACHINE.last; now++) {
    const isNews =
      due.includes(now) || dayOf(now) > dayOf(state.now) || shut.some((lead) => isOpen({ ...state, now }, lead));
    if (isNews) return Array(now - state.now).fill("wait");
  }
  return [];
}

/** @param {State} state @param {App} app */
function waitAndSolve(state, app) {
  const solve = () =>
    ask(say("solve"), h("p", {}, say("solve_warning")), [[say("solve"), () => app.play("solve")], [say("not_yet")]]);
  const until = (spaces) =>
    say("wait_until", { time: (dayOf(state.now + spaces) > dayOf(state.now) ? momentOf : timeOf)(state.now + spaces) });
  const isNight = dayOf(state.now + 1) > dayOf(state.now);
  const wait =
    WAIT &&
    h(
      "button",
      { id: "wait", "data-key": "w", click: () => app.play(WAIT.id) },
      isNight ? until(1) : ours(`${say("wait")} · ${WAIT.price}`),
    );
  // In a case of one day with nothing to wait for but its events, there is seldom cause to wait long.
  const waits = GAME.clock.days.length || state.laid.length ? longWait(state) : [];
  return [
    h("div.buttons", {}, wait, h("button", { id: "solve", "data-key": "s", click: solve }, say("solve"))),
    waits.length > 1 &&
      h("button.quiet", { id: "wait-long", "data-key": "⇧w", click: () => app.play(...waits) }, until(waits.length)),
  ];
}

/** @type {Table<State>} */
export const table = {
  questions: GAME.questions,
  boxes: BOXES,
  hinted: GAME.cards
    .filter(({ hints }) => hints)
    .map(({ id, number }) => ({ id, name: say("card_named", { number }) })),

  opening: () => rules.opening(GAME),
  take: (state, move) => rules.take(GAME, state, move),
  isOver: (state) => rules.isOver(GAME, state),
  asked: () => GAME.questions,
  moment: (state) => momentOf(state.now),
  status: clockFace,
  track: (state) => [IS_TIMED && timeline(state), belongings(state)],
  aids: notebookAids,

  view(state, app) {
    const isEvent = (card) =>
      Object.entries(MACHINE.events).some(([space, other]) => other === card && Number(space) <= state.now);
    const news = state.read.map((card, at) => cardFace(card, state, app, state.read.slice(at + 1).filter(isEvent)));
    const leads = leadsInHand(state);
    const open = earlierLeads(
      state,
      app,
      leads.filter((lead) => isOpen(state, lead)),
    );
    const closed = earlierLeads(
      state,
      app,
      leads.filter((lead) => !isOpen(state, lead)),
    );
    const isStuck = !leads.some((lead) => isOpen(state, lead));
    const elsewhere = journeys(state, app);
    const guesses = [...showingForms(state, app), ...(LEADS.some(({ code }) => code) ? [codeForm(state, app)] : [])];
    const choices = h(
      "div.stack",
      {},
      isStuck && h("p.aside", {}, say("no_leads")),
      waitAndSolve(state, app),
      open.length > 0 && [h("h2.leads", {}, say("open_leads")), open],
      elsewhere,
      guesses,
      guesses.length > 0 && GAME.guessCost && h("p.aside", {}, ours(GAME.guessCost)),
      closed.length > 0 &&
        h("details", { open: isStuck }, h("summary", {}, say("closed_leads")), h("div.stack", {}, closed)),
    );
    const lastMove = rules.named(GAME, /** @type {State} */ (app.states.at(-2) ?? state), app.progress.moves.at(-1));
    const wasWrong = app.progress.moves.at(-1) === "guess";
    const sequel = lastMove?.sequel ? ours(lastMove.sequel) : say("nothing_new");
    const quiet =
      (wasWrong || !news.length) && h("p.aside", { tabindex: -1 }, wasWrong && `${say("no_such_code")} `, sequel);
    const layout = news.length && (open.length || closed.length || elsewhere) ? "div.pair" : "div.column";
    const view = h(layout, {}, h("div.column", {}, quiet, news), choices);
    for (const [index, button] of all(".lead.open", view).entries()) giveKey(button, CHOICE_KEYS[index]);
    return view;
  },

  cards(state, app) {
    const kept = state.seen.filter((card) => !isGone(state, card) || state.read.includes(card));
    return [...kept, ...finaleRead(state, app)].reverse().map((card) => cardFace(card, state, app));
  },

  ending(state, app) {
    const faces = (cards) => cards.map((card) => cardFace(card, state, app));
    const remark = (index) =>
      say(rules.holds(MACHINE, MACHINE.needs[index], state) ? "had_evidence" : "lacked_evidence");
    const cause = !state.stopped && h("p.aside", {}, say(state.flags.has(MACHINE.ended) ? "ended" : "time_up"));
    return {
      cards: [faces(state.read), cause, faces(MACHINE.finale)],
      outcome: faces(finaleRead(state, app).filter((card) => !MACHINE.finale.includes(card))),
      questions: GAME.questions.map((question, index) => ({
        ...question,
        aid: prose(question.order ?? []),
        remark: remark(index),
      })),
      solution: GAME.solution,
      ratings: GAME.ratings,
    };
  },

  describe(before, move, after) {
    const action = rules.named(GAME, before, move);
    const read = after.read.length ? ` → ${after.read.map((card) => GAME.cards[card].number).join(", ")}` : "";
    return [action?.move ?? move, `${momentOf(before.now)} ${action ? plain(action.label) : say(move)}${read}`];
  },
};
