// How a card looks, with its leads and all that reading it did.

const MACHINE = GAME.machine;
const LEADS = MACHINE.actions.filter((action) => "origin" in action);
/** A lead with a code is on no card: players must work it out. */
const shownLeadsOn = (card) => LEADS.filter((lead) => lead.origin === card && !lead.code);
const boxed = (card) => h("span.boxed", {}, GAME.cards[card].number);
const isLaid = (state, card) => state.laid.some(([, other]) => other === card);
const isGone = (state, card) => state.flags.has(MACHINE.cards[card].gone);

/** What the finale draws may give answers away, so it is read only once they are given. */
function finaleRead(state, app) {
  if (!rules.isOver(GAME, state)) return [];
  return app.progress.stage === "revealed" || !GAME.questions.length ? rules.ending(MACHINE, state) : MACHINE.finale;
}

function isLastChance(action, state) {
  for (let now = state.now + 1; now < MACHINE.last; now++) if (!rules.obstacle(MACHINE, { ...state, now }, action)) return false;
  return state.now + 1 < MACHINE.last;
}

function moveButton(action, state, app, content) {
  const obstacle = rules.obstacle(MACHINE, state, action);
  const isShut = Boolean(obstacle) || state.stopped;
  const kind = isShut ? "" : isLastChance(action, state) ? ".open.urgent" : ".open";
  const attributes = { disabled: isShut, "data-move": action.move, click: () => app.play(action.id) };
  return h(`button.lead${kind}`, attributes, content, action.price && h("span.cost", {}, ours(action.price)));
}

function leadButton(lead, state, app) {
  const obstacle = !rules.isOver(GAME, state) && rules.obstacle(MACHINE, state, lead);
  const isDone = state.flags.has(lead.target);
  const remark = isDone ? say("already_read") : ours(obstacle ? obstacle.words : lead.terms);
  const label = h("span.label", {}, inline(lead.label), Boolean(remark) && h(isDone ? "small.done" : "small", {}, remark));
  return moveButton(lead, state, app, [label, boxed(lead.target)]);
}

function illustration({ picture: index, fit, caption }) {
  const image = picture(index, plain(caption));
  return h(`figure.${fit}-fit`, {}, image, caption.length > 0 && h("figcaption", {}, inline(caption)));
}

/** `events` are read next. They are pointed out above the leads, since on a phone they lie below the screen. */
function cardFace(index, state, app, events = []) {
  const card = GAME.cards[index];
  const taken = [...state.seen, ...finaleRead(state, app)];
  const arrow = (word, cards) => cards.length > 0 && h("p.draws", {}, say(word), h("span.arrow", {}, "➜"), cards.map(boxed));
  const foot = [
    card.effects.map((text) => h("p.effect", {}, ours(text))),
    arrow("draw", card.draws.filter((other) => taken.includes(other))),
    arrow("on_its_way", card.draws.filter((other) => isLaid(state, other))),
    arrow("event", events),
    shownLeadsOn(index).map((lead) => leadButton(lead, state, app)),
  ].flat().filter(Boolean);
  const heading = h("h2", {}, card.kicker && h("small", {}, card.kicker), inline(card.title));
  return h(
    card.isAccented ? "article.card.accent" : "article.card",
    { tabindex: -1, style: toned(card.tone) },
    h("header", {}, heading, h("span.corner", {}, card.number)),
    card.image && illustration(card.image),
    prose(card.text),
    card.paper && paper(card.paper),
    foot.length > 0 && h("footer", {}, foot),
  );
}
