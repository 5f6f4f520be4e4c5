// The interpreter of machine/play.py, which is the authority: a test replays seeded plays in both and compares every
// state. A state is { now, flags, counters, laid, seen, read, stopped }: `seen` has the cards in reading order, and
// `read` those of the last move. A move is an action's id, or "solve".

const COMPARE = {
  "=": (one, other) => one === other,
  "!=": (one, other) => one !== other,
  "<": (one, other) => one < other,
  "<=": (one, other) => one <= other,
  ">": (one, other) => one > other,
  ">=": (one, other) => one >= other,
};

const rules = {
  opening({ machine }) {
    const state = { now: 0, flags: new Set(), counters: [...machine.counters], laid: [], seen: [], read: [], stopped: false };
    this.perform(machine, state, [{ take: machine.start }]);
    return state;
  },

  holds(machine, condition, state) {
    const isMet = (part) => this.holds(machine, part, state);
    if ("flag" in condition) return state.flags.has(condition.flag);
    if ("not" in condition) return !isMet(condition.not);
    if ("atLeast" in condition) return condition.of.filter(isMet).length >= condition.atLeast;
    if ("exactly" in condition) return condition.of.filter(isMet).length === condition.exactly;
    if ("sign" in condition) return COMPARE[condition.sign](state.counters[condition.counter], condition.number);
    if ("during" in condition) return condition.during.some(([first, last]) => first <= state.now && state.now <= last);
    const known = Object.keys(condition.clues).filter((clue) => condition.clues[clue].some((flag) => state.flags.has(flag)));
    machine.settles ??= settler(machine.settling);
    return machine.settles(condition.settles, known);
  },

  isOver({ machine }, state) {
    return state.stopped || state.now >= machine.last || state.flags.has(machine.ended);
  },

  /** The part of an action's guard that shuts it, if any does. */
  obstacle(machine, state, action) {
    return action.guard.find(({ condition }) => !this.holds(machine, condition, state));
  },

  isInDeck(machine, state, index) {
    const { laid, gone } = machine.cards[index];
    return ![index, laid, gone].some((flag) => state.flags.has(flag));
  },

  /** The legal action that a move names. */
  named({ machine }, state, move) {
    return machine.actions.find((action) => action.id === move && !this.obstacle(machine, state, action));
  },

  /** The state after a move, or null if the move is not legal. */
  take(game, before, move) {
    if (this.isOver(game, before)) return null;
    if (move === "solve") return { ...before, read: [], stopped: true };
    const { machine } = game;
    const action = this.named(game, before, move);
    if (!action) return null;
    const state = { ...structuredClone(before), read: [] };
    this.perform(machine, state, action.effects);
    while (state.now < before.now + action.cost) this.step(machine, state);
    return state;
  },

  step(machine, state) {
    state.now += 1;
    if (state.now in machine.events) this.perform(machine, state, [{ take: machine.events[state.now] }]);
    const due = state.laid.filter(([space]) => space === state.now);
    state.laid = state.laid.filter((each) => !due.includes(each));
    for (const [, card] of due) {
      if (!state.flags.has(machine.cards[card].gone)) this.perform(machine, state, this.reading(machine, state, card));
    }
  },

  /** Does effects in order, and those of a card that is read before the next: draws go depth first. */
  perform(machine, state, effects) {
    const waiting = [...effects].reverse();
    while (waiting.length) waiting.push(...[...this.apply(machine, state, waiting.pop())].reverse());
  },

  /** Does one effect, and gives those that follow from it. */
  apply(machine, state, effect) {
    if ("if" in effect) return this.holds(machine, effect.if, state) ? effect.then : effect.otherwise;
    if ("raise" in effect) state.flags.add(effect.raise);
    else if ("add" in effect) state.counters[effect.counter] = Math.max(0, state.counters[effect.counter] + effect.add);
    else if ("put" in effect) state.counters[effect.counter] = effect.put;
    else if (this.isInDeck(machine, state, effect.take)) {
      if (!effect.delay) return this.reading(machine, state, effect.take);
      state.flags.add(machine.cards[effect.take].laid);
      state.laid.push([state.now + effect.delay, effect.take]);
    }
    return [];
  },

  reading(machine, state, card) {
    state.seen.push(card);
    state.read.push(card);
    return machine.cards[card].effects;
  },

  /** The cards of the finale that are read if play ends here. Every test sees just `state`. */
  ending(machine, state) {
    const read = new Set();
    const waiting = machine.finale.map((take) => ({ take })).reverse();
    while (waiting.length) {
      const effect = waiting.pop();
      if ("if" in effect) waiting.push(...[...this.apply(machine, state, effect)].reverse());
      if (!("take" in effect) || read.has(effect.take)) continue;
      read.add(effect.take);
      waiting.push(...[...machine.cards[effect.take].effects].reverse());
    }
    return [...read];
  },
};
