// How an investigation looks: its cards, its leads and its timeline.

const IS_TIMED = GAME.clocks.length > 0;
const leadsOn = (card) => GAME.leads.filter((lead) => lead.origin === card);
const minutesOf = (spaces) => `${spaces * GAME.step} ${say("min")}`;
const boxed = (card) => h("span.boxed", {}, GAME.cards[card].number);

function leadButton(lead, state, app) {
  const obstacle = rules.obstacle(GAME, state, lead);
  const isLastChance = !obstacle && lead.until === state.now;
  const remark = obstacle && !state.stopped ? say(obstacle, lead.facts) : lead.terms;
  const click = () => app.play(lead.id);
  return h(
    `button.lead.${obstacle ?? "open"}${isLastChance ? ".urgent" : ""}`,
    { disabled: obstacle !== null, "data-move": lead.move, click },
    h("span.label", {}, inline(lead.label), remark && h("small", {}, remark)),
    boxed(lead.target),
    IS_TIMED && h("span.cost", {}, minutesOf(lead.cost)),
  );
}

/** `events` are read next. They are pointed out above the leads, since on a phone they lie below the screen. */
function cardFace(index, state, app, events = []) {
  const { number, kicker, title, text, draws, ...card } = GAME.cards[index];
  const leads = leadsOn(index).map((lead) => leadButton(lead, state, app));
  const arrow = (word, cards) => (cards.length ? [h("p.draws", {}, say(word), h("span.arrow", {}, "➜"), cards.map(boxed))] : []);
  const foot = [...arrow("draw", draws), ...arrow("event", events), ...leads];
  return h(
    kicker ? "article.card.accent" : "article.card",
    { tabindex: -1 },
    h("header", {}, h("h2", {}, kicker && h("small", {}, kicker), inline(title)), h("span.corner", {}, number)),
    picture(card.picture),
    prose(text),
    foot.length > 0 && h("footer", {}, foot),
  );
}

/** The leads of earlier cards, newest first, each group under its card's title. */
function earlierLeads(state, app, isWanted) {
  const cards = state.held.filter((card) => !state.read.includes(card)).reverse();
  return cards.flatMap((card) => {
    const leads = leadsOn(card).filter((lead) => isWanted(rules.obstacle(GAME, state, lead)));
    const { number, title } = GAME.cards[card];
    const origin = h("p.origin", {}, h("b", {}, number), " ", inline(title));
    return leads.length ? h("div.slip", {}, origin, leads.map((lead) => leadButton(lead, state, app))) : [];
  });
}

function actions(app) {
  const solve = () => ask(say("solve"), h("p", {}, say("solve_warning")), [[say("solve"), () => app.play("solve")], [say("not_yet")]]);
  return h(
    "div.buttons",
    {},
    IS_TIMED && h("button", { id: "wait", "data-key": "w", click: () => app.play("wait") }, `${say("wait")} · ${minutesOf(1)}`),
    h("button", { id: "solve", "data-key": "s", click: solve }, say("solve")),
  );
}

function giveKeys(view) {
  [...view.querySelectorAll(".lead.open")].forEach((button, index) => giveKey(button, CHOICE_KEYS[index]));
  return view;
}

const table = {
  isDealt: false,
  questions: GAME.questions,

  moment: (state) => GAME.clocks[state.now] ?? "",

  status(state) {
    if (!IS_TIMED) return say("cards_read", { count: state.held.length });
    const left = (GAME.last - state.now) * GAME.step;
    const [hours, minutes] = [Math.floor(left / 60), left % 60];
    const parts = [hours && say("hours", { hours }), (minutes || !hours) && `${minutes} ${say("min")}`];
    const span = parts.filter(Boolean).join(" ");
    return [say("time_left", { span }), h("strong", { id: "clock" }, GAME.clocks[state.now])];
  },

  track(state) {
    const at = (space) => ({ style: `--at: ${space / GAME.last}` });
    const event = ({ space }) =>
      h(space <= state.now ? "span.event.past" : "span.event", { ...at(space), title: `${say("event")} ${GAME.clocks[space]}` });
    const coming = GAME.events.find(({ space }) => space > state.now);
    const rail = h(
      "div.rail",
      { style: `--spaces: ${Math.min(GAME.last, 96)}; --now: ${state.now / GAME.last}` },
      GAME.events.map(event),
      coming && h("span.coming", at(coming.space), GAME.clocks[coming.space]),
      h("span.pawn", at(state.now)),
    );
    return IS_TIMED && h("div.timeline", { role: "group", dir: "ltr", "aria-label": say("timeline") }, GAME.clocks[0], rail, GAME.clocks.at(-1));
  },

  view(state, app) {
    const isEvent = (card) => GAME.events.some((event) => event.card === card && event.space <= state.now);
    const news = state.read.map((card, at) => cardFace(card, state, app, state.read.slice(at + 1).filter(isEvent)));
    const open = earlierLeads(state, app, (obstacle) => obstacle === null);
    const closed = earlierLeads(state, app, (obstacle) => obstacle !== null && obstacle !== "already_read");
    const isStuck = GAME.leads.every((lead) => !state.held.includes(lead.origin) || rules.obstacle(GAME, state, lead));
    const choices = h(
      "div.stack",
      {},
      isStuck && h("p.aside", {}, say("no_leads")),
      actions(app),
      open.length > 0 && [h("h2.leads", {}, say("open_leads")), open],
      closed.length > 0 && h("details", { open: isStuck }, h("summary", {}, say("closed_leads")), h("div.stack", {}, closed)),
    );
    const quiet = h("p.aside", { tabindex: -1 }, say("nothing_new"));
    const layout = open.length || closed.length ? "div.pair" : "div.column";
    return giveKeys(h(layout, {}, h("div.column", {}, news.length ? news : quiet), choices));
  },

  cards(state, app) {
    const finale = rules.isOver(GAME, state) ? GAME.finale : [];
    return [...state.held, ...finale].reverse().map((card) => cardFace(card, state, app));
  },

  ending(state) {
    const faces = (cards) => cards.map((card) => cardFace(card, state));
    const remark = ({ needs }) => say(rules.holds(needs, state.held) ? "had_evidence" : "lacked_evidence");
    return {
      cards: [faces(state.read), !state.stopped && h("p.aside", {}, say("time_up")), faces(GAME.finale)],
      questions: GAME.questions.map((question) => ({ ...question, remark: remark(question) })),
      solution: GAME.solution,
      ratings: GAME.ratings,
    };
  },

  /** A move as the terminal takes it, and as a reader does. */
  describe(before, move, after) {
    const lead = GAME.leads.find(({ id }) => id === move);
    const read = after.read.length ? ` → ${after.read.map((card) => GAME.cards[card].number).join(", ")}` : "";
    return [lead?.move ?? move, `${GAME.clocks[before.now] ?? ""} ${lead ? plain(lead.label) : say(move)}${read}`];
  },
};
