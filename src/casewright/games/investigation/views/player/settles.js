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
  const watchers = Array.from({ length: 2 * size + 1 }, () => []);
  const values = new Int8Array(2 * size + 1);
  const levels = new Int32Array(size + 1);
  const causes = new Array(size + 1).fill(null);
  const activity = new Float64Array(size + 1);
  const lastValue = Int32Array.from({ length: size + 1 }, (_, variable) => -variable);
  /** @type {number[]} */
  const trail = [];
  /** @type {number[]} */
  const decisions = [];
  let done = 0;
  let bump = 1;

  const value = (literal) => values[size + literal];

  function assign(literal, cause) {
    values[size + literal] = 1;
    values[size - literal] = -1;
    levels[Math.abs(literal)] = decisions.length;
    causes[Math.abs(literal)] = cause;
    trail.push(literal);
  }

  function watch(clause) {
    watchers[size + clause[0]].push(clause);
    watchers[size + clause[1]].push(clause);
  }

  function backTo(level) {
    if (decisions.length <= level) return;
    for (const literal of trail.splice(decisions[level])) {
      values[size + literal] = values[size - literal] = 0;
      lastValue[Math.abs(literal)] = literal;
    }
    decisions.length = level;
    done = trail.length;
  }

  // Assigns all that is forced. Gives a clause that has become false, if one has.
  function propagate() {
    while (done < trail.length) {
      const lost = -trail[done++];
      const waiting = watchers[size + lost];
      watchers[size + lost] = [];
      /** @type {number[] | null} */
      let broken = null;
      for (const clause of waiting) {
        if (clause[0] === lost) [clause[0], clause[1]] = [clause[1], lost];
        const isDecided = broken || value(clause[0]) > 0;
        const other = isDecided ? -1 : clause.findIndex((literal, at) => at > 1 && value(literal) >= 0);
        if (other > 0) {
          [clause[1], clause[other]] = [clause[other], lost];
          watchers[size + clause[1]].push(clause);
          continue;
        }
        watchers[size + lost].push(clause);
        if (isDecided) continue;
        if (value(clause[0]) < 0) broken = clause;
        else assign(clause[0], clause);
      }
      if (broken) return broken;
    }
    return null;
  }

  // Traces a false clause back until just one of its literals is of the last level, and takes that one back.
  function learn(broken) {
    const seen = new Set();
    const earlier = [];
    let pending = 0;
    let at = trail.length;
    let clause = broken;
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
      clause = causes[Math.abs(trail[at])];
      pending -= 1;
    } while (pending);
    earlier.sort((a, b) => levels[Math.abs(b)] - levels[Math.abs(a)]);
    const learnt = [-trail[at], ...earlier];
    backTo(earlier.length ? levels[Math.abs(earlier[0])] : 0);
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
    return lastValue[best];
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

  // The truth fits the clauses themselves, so a dead end always lies under an assumption or a guess.
  return (assumed) => {
    backTo(0);
    for (;;) {
      const broken = propagate();
      if (broken) {
        learn(broken);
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
