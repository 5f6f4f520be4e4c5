// A playtester's progress, and how it is stored. Every later release must still open format 1.

const PROGRESS_FORMAT = 1;
const STORAGE_KEY = `casewright:${CASE.kind}:${CASE.title}`;

function freshProgress(seed = CASE.seed) {
  return {
    format: PROGRESS_FORMAT,
    edition: CASE.edition,
    seed,
    stage: "cover", // then "playing", then "revealed"
    moves: [],
    answers: {},
    right: {},
    notes: "",
    log: "", // kept as text, so that it can still be sent when the case has changed
  };
}

/** The opening state, and one more for each move up to the first that the rules refuse. */
function replay({ seed, moves }) {
  const states = [rules.opening(GAME, seed)];
  for (const move of moves) {
    const next = rules.take(GAME, states.at(-1), move);
    if (!next) break;
    states.push(next);
  }
  return states;
}

/** What is stored, and its `trouble`: "changed", "newer", "damaged" or none. */
function storedProgress() {
  let saved;
  try {
    saved = JSON.parse(localStorage.getItem(STORAGE_KEY)) ?? freshProgress();
  } catch (error) {
    return { saved: freshProgress(), trouble: error instanceof SyntaxError ? "damaged" : null };
  }
  if (saved.format > PROGRESS_FORMAT) return { saved: freshProgress(), trouble: "newer" };
  if (!isWellFormed(saved)) return { saved: freshProgress(), trouble: "damaged" };
  if (saved.edition !== CASE.edition) return { saved, trouble: "changed" };
  return { saved, trouble: replay(saved).length > saved.moves.length ? null : "damaged" };
}

function isWellFormed(saved) {
  const kind = (value) => Object.prototype.toString.call(value);
  return (
    Object.entries(freshProgress()).every(([field, value]) => kind(saved[field]) === kind(value)) &&
    ["cover", "playing", "revealed"].includes(saved.stage) &&
    Number.isSafeInteger(saved.seed) &&
    saved.moves.every((move) => typeof move === "string") &&
    Object.values(saved.answers).every((answer) => typeof answer === "string")
  );
}

/** Progress from another edition, cut to the moves that this one allows. */
function carriedOver(saved) {
  const states = replay(saved);
  const stage = saved.stage === "revealed" && !rules.isOver(GAME, states.at(-1)) ? "playing" : saved.stage;
  return { ...saved, edition: CASE.edition, stage, moves: saved.moves.slice(0, states.length - 1) };
}

function storeProgress(progress) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(progress));
  } catch {
    if (!storeProgress.hasWarned) toast(say("not_saved"));
    storeProgress.hasWarned = true;
  }
}

/** The moves and answers as plain text, which `casewright play` can read back. */
function logOf(progress, states) {
  const oneLine = (text) => text.replace(/\s+/g, " ").trim();
  const comment = (text) => `# ${oneLine(text)}`;
  const lines = [comment(`${CASE.title} ${CASE.version} (${CASE.edition})`)];
  if (table.isDealt) lines.push(comment(`${say("deal")}: --seed ${progress.seed}`));
  progress.moves.forEach((move, index) => {
    const [typed, meaning] = table.describe(states[index], move, states[index + 1]);
    lines.push(`${typed.padEnd(9)} ${comment(meaning)}`);
  });
  if (rules.isOver(GAME, states.at(-1))) {
    const { questions } = table.ending(states.at(-1));
    for (const { id, ask } of questions) lines.push(comment(plain(ask)), `> ${oneLine(progress.answers[id] ?? "")}`);
    if (progress.stage === "revealed" && questions.length) {
      lines.push(comment(say("score", scoreOf(questions, progress))));
      lines.push(...questions.map(({ id, ask }) => `${progress.right[id] ? "y" : "n"} ${comment(plain(ask))}`));
    }
  }
  if (progress.notes.trim()) lines.push(comment(`${say("notebook")}:`), ...progress.notes.trim().split("\n").map(comment));
  return lines.join("\n") + "\n";
}
