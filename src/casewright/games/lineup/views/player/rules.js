// The rules of machine/play.py, which is the authority: a test replays seeded plays in both and compares every state.
// A state is { dealt, faceUp, filmed, spent, cleared }: suspects and scenes are indexes, and `cleared` is whom the
// last move turned down. A move is "film SCENE CELL", "film SCENE" if the shot has no camera, or "alibi SUSPECT".

const rules = {
  /** The deal of dealing.py. */
  opening(game, seed) {
    const fold = (number) => number ^ (number >>> 16);
    const scrambled = (number) => fold(Math.imul(fold(Math.imul(fold(number), 0x45d9f3b)), 0x45d9f3b)) >>> 0;
    const rank = (place) => scrambled(scrambled(seed) + place);
    const shuffled = [...game.suspects.keys()].sort((one, other) => rank(one) - rank(other));
    const dealt = shuffled.slice(0, game.deal).sort((one, other) => one - other);
    return { dealt, faceUp: dealt, filmed: [], spent: { cost: 0, turns: 0 }, cleared: [] };
  },

  paid: (spent, price) => ({ cost: spent.cost + price.cost, turns: spent.turns + price.turns }),

  isWithinLimits(game, spent) {
    return Object.entries(game.limits).every(([account, most]) => most === null || spent[account] <= most);
  },

  status(game, state) {
    if (!this.isWithinLimits(game, state.spent)) return "lost";
    return state.filmed.length === game.film && state.faceUp.length <= 1 ? "won" : "playing";
  },

  isOver(game, state) {
    return this.status(game, state) !== "playing";
  },

  canFilm(game, state, scene) {
    const isWanted = state.filmed.length < game.film && !this.isOver(game, state);
    return isWanted && game.scenes[scene].fits && !state.filmed.includes(scene);
  },

  propsAt: (game, cell) => [game.rows[cell.row], game.columns[cell.column]],

  clearedAt(game, state, cell) {
    const found = this.propsAt(game, cell);
    return state.faceUp.filter((suspect) => game.suspects[suspect].props.some((prop) => found.includes(prop)));
  },

  /** What a move names: { suspect }, or { scene, cell }. Null if it names nothing in this pack. */
  parse(game, move) {
    const [verb, id, key] = move.split(" ");
    const index = { film: game.scenes, alibi: game.suspects }[verb]?.findIndex?.((each) => each.id === id) ?? -1;
    if (index < 0) return null;
    if (verb === "alibi") return { suspect: index };
    const { cells } = game.scenes[index];
    const cell = cells.find((each) => each.key === key);
    return cell || (!cells.length && !key) ? { scene: index, cell } : null;
  },

  /** The state after a move, or null if the move is not legal. */
  take(game, state, move) {
    const named = this.parse(game, move);
    if (!named || this.isOver(game, state)) return null;
    const { suspect, scene, cell } = named;
    if (scene === undefined) return state.faceUp.includes(suspect) ? this.clear(state, [suspect], game.alibi) : null;
    if (!this.canFilm(game, state, scene)) return null;
    const cleared = cell ? this.clearedAt(game, state, cell) : [];
    return { ...this.clear(state, cleared, game.scenes[scene].price), filmed: [...state.filmed, scene] };
  },

  clear(state, cleared, price) {
    const faceUp = state.faceUp.filter((suspect) => !cleared.includes(suspect));
    return { ...state, faceUp, cleared, spent: this.paid(state.spent, price) };
  },
};
