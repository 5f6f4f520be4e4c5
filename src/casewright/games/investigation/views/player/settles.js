// Some clues settle a question if no world fits them and gives a wrong answer. `data` comes from web.py.
function settler(data) {
  const clues = new Map(Object.entries(data.clues));
  const rivals = new Map(Object.entries(data.rivals));
  const answers = new Map();
  let someWorldFits = null;
  return (question, known) => {
    const facts = [...known].filter((clue) => clues.has(clue)).map((clue) => clues.get(clue));
    const assumed = [rivals.get(question), ...facts.sort((a, b) => a - b)];
    const key = assumed.join();
    someWorldFits ??= worldSearch(data);
    if (!answers.has(key)) answers.set(key, !someWorldFits(assumed));
    return answers.get(key);
  };
}

// A search that learns a clause from each dead end, and keeps it for later questions.
// Arrays by literal are offset by `size`, since literals may be negative.
function worldSearch({ variables: size, clauses }) {
  const watchers = Array.from({ length: 2 * size + 1 }, () => []);
  const values = new Int8Array(2 * size + 1);
  const levels = new Int32Array(size + 1);
  const causes = new Array(size + 1).fill(null);
  const activity = new Float64Array(size + 1);
  const lastValue = Int32Array.from({ length: size + 1 }, (_, variable) => -variable);
  const trail = [];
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
      const staying = (watchers[size + lost] = []);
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
        staying.push(clause);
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
      activity.forEach((each, variable) => (activity[variable] = each / bump));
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
