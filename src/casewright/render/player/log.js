// The moves and answers as plain text, which games/logs.py reads back.

import { table } from "#game";
import { CASE, plain, say } from "./parts.js";
import { lastOf } from "./progress.js";

/** @import { Progress, Question, State } from "./game.js" */

const LOG_FORMAT = 3;
export const TICK_SIGNS = { blank: "", no: "✗", yes: "✓" };

/** @param {string} text */
export const oneLine = (text) =>
  text
    .replace(/[\u2066-\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim();
/** @param {string} text */
export const comment = (text) => `# ${oneLine(text)}`;

/** @param {Progress} progress @param {State[]} states */
export function logOf(progress, states) {
  const lines = [comment(`${CASE.title} ${CASE.version} (${CASE.edition})`)];
  if (table.deal) lines.push(comment(`${say("deal")}: --seed ${progress.seed}`));
  lines.push(comment(`Log format ${LOG_FORMAT}, language ${document.documentElement.lang}`));
  const peeksAfter = (count) =>
    progress.peeks
      .filter(({ after }) => Math.min(after, progress.moves.length) === count)
      .map(({ moment }) => comment(`${moment} ${say("saw_questions")}`));
  lines.push(...peeksAfter(0));
  lines.push(...moveLines(progress.moves, states).flatMap((line, index) => [line, ...peeksAfter(index + 1)]));
  for (const { id, name } of table.hinted ?? []) {
    if (progress.hints[id]) lines.push(comment(`${name}: ${say("hints_taken", { count: progress.hints[id] })}`));
  }
  if (table.isOver(lastOf(states))) lines.push(...answerLines(progress, table.asked(lastOf(states))));
  lines.push(...tickLines(progress));
  if (progress.notes.trim())
    lines.push(comment(`${say("notebook")}:`), ...progress.notes.trim().split("\n").map(comment));
  return `${lines.join("\n")}\n`;
}

/**
 * A line for each move that was made in `states`.
 * @param {string[]} moves @param {State[]} states
 */
export function moveLines(moves, states) {
  return states.slice(1).map((after, index) => {
    const [typed, meaning] = table.describe(states[index], moves[index], after);
    return `${typed.padEnd(9)} ${comment(meaning)}`;
  });
}

/**
 * A comment for each row of the grids that has a tick.
 * @param {Progress} progress
 */
function tickLines({ ticks }) {
  const rows = new Map();
  for (const { id, row, column } of table.boxes) {
    if (ticks[id]) rows.set(row, [...(rows.get(row) ?? []), `${TICK_SIGNS[ticks[id]]} ${column}`]);
  }
  return [...rows].map(([row, marks]) => comment(`Ticks: ${row}: ${marks.join(", ")}`));
}

/** @param {Progress} progress @param {Question[]} questions */
function answerLines(progress, questions) {
  const lines = questions.flatMap(({ id, ask }) => {
    const hints = progress.hints[id] ? [comment(say("hints_taken", { count: progress.hints[id] }))] : [];
    return [comment(plain(ask)), `> ${oneLine(progress.answers[id] ?? "")}`, ...hints];
  });
  if (progress.stage !== "revealed" || !questions.length) return lines;
  const marks = questions.map(({ id, ask }) => `${progress.right[id] ? "y" : "n"} ${comment(plain(ask))}`);
  return [...lines, comment(say("score", scoreOf(questions, progress))), ...marks];
}

/** @param {Question[]} questions @param {Progress} progress */
export function scoreOf(questions, progress) {
  const total = (some) => some.reduce((sum, question) => sum + question.points, 0);
  return { score: total(questions.filter(({ id }) => progress.right[id])), most: total(questions) };
}
