// The rules of core/play.py, which is the authority: a test replays seeded plays in both and compares every state.
// A state is { now, held, read, stopped }: `held` is in reading order, and `read` is what the last move added.
// A move is a lead's id, "wait" or "solve".

const rules = {
  opening(game) {
    const read = this.reading(game, [game.start], []);
    return { now: 0, held: read, read, stopped: false };
  },

  reading(game, cards, held) {
    const seen = new Set(held);
    const waiting = [...cards].reverse();
    while (waiting.length) {
      const card = waiting.pop();
      if (seen.has(card)) continue;
      seen.add(card);
      waiting.push(...[...game.cards[card].draws].reverse());
    }
    return [...seen].slice(held.length);
  },

  holds(need, held) {
    if (typeof need === "number") return held.includes(need);
    const isMet = (part) => this.holds(part, held);
    return need.all ? need.all.every(isMet) : need.any.some(isMet);
  },

  isOver(game, state) {
    return state.stopped || state.now >= game.last;
  },

  /** Why a lead on a held card cannot be followed, or null if it can. What is final comes first. */
  obstacle(game, state, lead) {
    if (state.held.includes(lead.target)) return "already_read";
    if (lead.until !== null && state.now > lead.until) return "too_late";
    if (this.isOver(game, state) || state.now + lead.cost > game.last) return "too_long";
    if (!this.holds(lead.requires, state.held)) return "locked";
    return state.now < lead.opens ? "too_early" : null;
  },

  /** The state after a move, or null if the move is not legal. */
  take(game, state, move) {
    if (this.isOver(game, state)) return null;
    if (move === "solve") return { ...state, read: [], stopped: true };
    if (move === "wait") return game.clocks.length ? this.advance(game, state, [], 1) : null;
    const lead = game.leads.find(({ id }) => id === move);
    if (!lead || !state.held.includes(lead.origin) || this.obstacle(game, state, lead)) return null;
    return this.advance(game, state, [lead.target], lead.cost);
  },

  advance(game, state, cards, spaces) {
    const now = state.now + spaces;
    const events = game.events.filter(({ space }) => state.now < space && space <= now);
    const read = this.reading(game, [...cards, ...events.map(({ card }) => card)], state.held);
    return { now, held: [...state.held, ...read], read, stopped: false };
  },
};
