// Whether clues settle a question: they do if no world fits them and gives a wrong answer.

/** @import { Settling } from "./data.js" */

/** @type {WeakMap<Settling, { isSatisfiable: ReturnType<typeof solver>, answers: Map<string, boolean> }>} */
const searches = new WeakMap();

/**
 * Memoised for each formula.
 * @param {Settling} formula @param {string} question @param {string[]} known
 */
export function settles(formula, question, known) {
  const search = searches.get(formula) ?? { isSatisfiable: solver(formula), answers: new Map() };
  searches.set(formula, search);
  const facts = known.filter((clue) => Object.hasOwn(formula.clues, clue)).map((clue) => formula.clues[clue]);
  const assumed = [formula.rivals[question], ...facts.sort((a, b) => a - b)];
  const key = assumed.join();
  if (!search.answers.has(key)) search.answers.set(key, !search.isSatisfiable(assumed));
  return search.answers.get(key) === true;
}

/**
 * A SAT solver with conflict-driven clause learning, which keeps its learnt clauses between sets of assumptions.
 * Arrays by literal are offset by `size`, since literals may be negative.
 * @param {Settling} formula @returns {(assumed: number[]) => boolean}
 */
function solver({ variables: size, clauses }) {
  /** @type {number[][][]} */
  const watches = Array.from({ length: 2 * size + 1 }, () => []);
  const values = new Int8Array(2 * size + 1);
  const levels = new Int32Array(size + 1);
  const reasons = new Array(size + 1).fill(null);
  const activity = new Float64Array(size + 1);
  const savedPhase = Int32Array.from({ length: size + 1 }, (_, variable) => -variable);
  /** @type {number[]} */
  const trail = [];
  /** @type {number[]} */
  const decisions = [];
  let propagated = 0;
  let bump = 1;

  const value = (literal) => values[size + literal];

  function assign(literal, reason) {
    values[size + literal] = 1;
    values[size - literal] = -1;
    levels[Math.abs(literal)] = decisions.length;
    reasons[Math.abs(literal)] = reason;
    trail.push(literal);
  }

  function watch(clause) {
    watches[size + clause[0]].push(clause);
    watches[size + clause[1]].push(clause);
  }

  function backjump(level) {
    if (decisions.length <= level) return;
    for (const literal of trail.splice(decisions[level])) {
      values[size + literal] = values[size - literal] = 0;
      savedPhase[Math.abs(literal)] = literal;
    }
    decisions.length = level;
    propagated = trail.length;
  }

  // Unit propagation, with two watched literals. Gives a clause that has become false, if one has.
  function propagate() {
    while (propagated < trail.length) {
      const falsified = -trail[propagated++];
      const waiting = watches[size + falsified];
      watches[size + falsified] = [];
      /** @type {number[] | null} */
      let conflict = null;
      for (const clause of waiting) {
        if (clause[0] === falsified) [clause[0], clause[1]] = [clause[1], falsified];
        const isDecided = conflict || value(clause[0]) > 0;
        const other = isDecided ? -1 : clause.findIndex((literal, at) => at > 1 && value(literal) >= 0);
        if (other > 0) {
          [clause[1], clause[other]] = [clause[other], falsified];
          watches[size + clause[1]].push(clause);
          continue;
        }
        watches[size + falsified].push(clause);
        if (isDecided) continue;
        if (value(clause[0]) < 0) conflict = clause;
        else assign(clause[0], clause);
      }
      if (conflict) return conflict;
    }
    return null;
  }

  // Learns the clause of the first unique implication point, and backjumps to where that is unit.
  function learn(conflict) {
    const seen = new Set();
    const earlier = [];
    let pending = 0;
    let at = trail.length;
    let clause = conflict;
    do {
      for (const literal of clause) {
        const variable = Math.abs(literal);
        if (seen.has(variable) || !levels[variable]) continue;
        seen.add(variable);
        activity[variable] += bump;
        if (levels[variable] === decisions.length) pending += 1;
        else earlier.push(literal);
      }
      do at -= 1;
      while (!seen.has(Math.abs(trail[at])));
      clause = reasons[Math.abs(trail[at])];
      pending -= 1;
    } while (pending);
    earlier.sort((a, b) => levels[Math.abs(b)] - levels[Math.abs(a)]);
    const learnt = [-trail[at], ...earlier];
    backjump(earlier.length ? levels[Math.abs(earlier[0])] : 0);
    if (earlier.length) watch(learnt);
    assign(learnt[0], learnt);
    bump *= 1.05;
    if (bump > 1e100) {
      for (const variable of activity.keys()) activity[variable] /= bump;
      bump = 1;
    }
  }

  function mostActive() {
    let best = 0;
    for (let variable = 1; variable <= size; variable++) {
      if (!value(variable) && (!best || activity[variable] > activity[best])) best = variable;
    }
    return savedPhase[best];
  }

  let clause = [];
  for (const literal of clauses) {
    if (literal) {
      clause.push(literal);
      continue;
    }
    if (clause.length > 1) watch(clause);
    else if (!value(clause[0])) assign(clause[0], null);
    clause = [];
  }

  // The truth fits the clauses themselves, so a conflict always lies under an assumption or a decision.
  return (assumed) => {
    backjump(0);
    for (;;) {
      const conflict = propagate();
      if (conflict) {
        learn(conflict);
        continue;
      }
      const next = assumed.find((literal) => value(literal) <= 0) ?? mostActive();
      if (!next) return true;
      if (value(next) < 0) return false;
      decisions.push(trail.length);
      assign(next, null);
    }
  };
}
