// How a card looks, with its leads and all that reading it did.

import { h } from "../../../../render/dom.js";
import { hintBox } from "../../../../render/player/hints.js";
import { CASE, inline, ours, picture, plain, prose, say } from "../../../../render/player/parts.js";
import * as rules from "./machine.js";

/** @import { Action, Card, Game, Illustration, Lead, State } from "./data.js" */
/** @import { App } from "../../../../render/player/game.js" */
/** @import { Content } from "../../../../render/types.js" */

export const GAME = /** @type {Game} */ (CASE.game);
export const MACHINE = GAME.machine;
export const LEADS = MACHINE.actions.filter((action) => "origin" in action);

/**
 * A hidden lead is on no card: players must work it out.
 * @param {number} card
 */
export const shownLeadsOn = (card) => LEADS.filter((lead) => lead.origin === card && !lead.isHidden);
/** @param {number} card */
const boxed = (card) => h("span.boxed", {}, GAME.cards[card].number);
/** @param {State} state @param {number} card */
const isLaid = (state, card) => state.laid.some(([, other]) => other === card);
/** @param {State} state @param {number} card */
export const isGone = (state, card) => state.flags.has(MACHINE.cards[card].gone);

/**
 * An ending may give answers away, so it is read only once they are given.
 * @param {State} state @param {App} app
 */
export function finaleRead(state, app) {
  if (!rules.isOver(GAME, state)) return [];
  const { stage, answers } = app.progress;
  const choices = GAME.questions.map(({ id, options }) => options?.indexOf(answers[id]) ?? null);
  return stage === "revealed" || !choices.length ? rules.ending(MACHINE, state, choices) : MACHINE.finale;
}

/** @param {Action} action @param {State} state */
function isLastChance(action, state) {
  for (let now = state.now + 1; now < MACHINE.last; now++)
    if (!rules.obstacle(MACHINE, { ...state, now }, action)) return false;
  return state.now + 1 < MACHINE.last;
}

/** @param {Action} action @param {State} state @param {App} app @param {Content} content */
export function moveButton(action, state, app, content) {
  const obstacle = rules.obstacle(MACHINE, state, action);
  const isShut = Boolean(obstacle) || state.stopped;
  const kind = isShut ? "" : isLastChance(action, state) ? ".open.urgent" : ".open";
  const attributes = { disabled: isShut, "data-move": action.move, click: () => app.play(action.id) };
  return h(`button.lead${kind}`, attributes, content, action.price && h("span.cost", {}, ours(action.price)));
}

/** @param {Lead} lead @param {State} state @param {App} app */
export function leadButton(lead, state, app) {
  const obstacle = !rules.isOver(GAME, state) && rules.obstacle(MACHINE, state, lead);
  const isDone = state.flags.has(lead.target);
  const remark = isDone ? say("already_read") : ours(obstacle ? obstacle.words : lead.terms);
  const label = h(
    "span.label",
    {},
    inline(lead.label),
    Boolean(remark) && h(isDone ? "small.done" : "small", {}, remark),
  );
  return moveButton(lead, state, app, [label, boxed(lead.target)]);
}

/** @param {Illustration} illustration */
function illustration({ picture: index, fit, caption }) {
  const image = picture(index, plain(caption));
  return h(`figure.${fit}-fit`, {}, image, caption.length > 0 && h("figcaption", {}, inline(caption)));
}

/**
 * `events` are read next. They are pointed out above the leads, since on a phone they lie below the screen.
 * @param {number} index @param {State} state @param {App} app @param {number[]} events
 */
export function cardFace(index, state, app, events = []) {
  const card = GAME.cards[index];
  const taken = [...state.seen, ...finaleRead(state, app)];
  const arrow = (word, cards) =>
    cards.length > 0 && h("p.draws", {}, say(word), h("span.arrow", {}, "➜"), cards.map(boxed));
  const foot = [
    card.effects.map((text) => h("p.effect", {}, ours(text))),
    arrow(
      "draw",
      card.draws.filter((other) => taken.includes(other)),
    ),
    arrow(
      "on_its_way",
      card.draws.filter((other) => isLaid(state, other)),
    ),
    arrow("event", events),
    shownLeadsOn(index).map((lead) => leadButton(lead, state, app)),
    card.hints && h("div.hints", {}, hintBox(card, app)),
  ]
    .flat()
    .filter(Boolean);
  const heading = h("h2", {}, card.kicker && h("small", {}, card.kicker), inline(card.title));
  return h(
    card.isAccented ? "article.card.accent" : "article.card",
    { tabindex: -1, style: card.tone && `--tone: ${card.tone.colour}; --on-tone: ${card.tone.ink}` },
    h("header", {}, heading, h("span.corner", {}, card.number)),
    card.image && illustration(card.image),
    prose(card.text),
    card.paper && paper(card.paper),
    foot.length > 0 && h("footer", {}, foot),
  );
}

/**
 * A document, such as a letter. document.html has made its HTML, with the designer's text escaped.
 * @param {NonNullable<Card["paper"]>} paper
 */
function paper({ html, isHandout }) {
  const template = Object.assign(h("template"), { innerHTML: html });
  return isHandout
    ? h("details.handout", { open: true }, h("summary", {}, say("handout_label")), template.content)
    : template.content;
}
