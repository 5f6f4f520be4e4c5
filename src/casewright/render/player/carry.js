// Carries a saved game over from another edition or title of the case. What cannot be carried is told.

import { table } from "#game";
import { markAnswers } from "./ending.js";
import { comment, moveLines, oneLine, TICK_SIGNS } from "./log.js";
import { CASE, plain, say } from "./parts.js";
import { lastOf, replay } from "./progress.js";

/** @import { Box, Progress } from "./game.js" */

const SEEDS_TO_TRY = 200000;

/**
 * A log has answers only once play is over.
 * @param {Progress} saved
 */
const hadEnded = ({ stage, log }) => stage === "revealed" || /^> /m.test(log);

/**
 * The progress that this edition allows, how many moves are `kept`, and `remarks` on what is not as it was.
 * @param {Progress} saved
 */
export function carriedOver(saved) {
  const remarks = [];
  /** @type {Progress} */
  const progress = { ...structuredClone(saved), edition: CASE.edition, undone: [] };
  if (table.deal && saved.stage !== "cover") {
    const seed = seedOfTheSameDeal(saved);
    if (seed === null) remarks.push(say(saved.dealt.length ? "deal_changed" : "deal_unsure"));
    progress.seed = seed ?? saved.seed;
  }
  const states = replay(progress);
  const kept = states.length - 1;
  progress.moves = saved.moves.slice(0, kept);
  progress.joined = saved.joined.filter((at) => at < kept);
  const addToNotes = (lines) => (progress.notes = [progress.notes, ...lines].filter(Boolean).join("\n"));
  const answers = carryAnswers(progress);
  if (answers.length) remarks.push(say("answer_moved"));
  addToNotes(answers);
  const ticks = carryTicks(progress);
  const lost = [say("ticks_lost", { count: ticks.length }), ticks.every(Boolean) && say("ticks_moved")];
  if (ticks.length) remarks.push(lost.filter(Boolean).join(" "));
  addToNotes(ticks);
  if (hadEnded(saved) && !table.isOver(lastOf(states))) {
    if (kept === saved.moves.length && table.take(lastOf(states), "solve")) progress.moves.push("solve");
    else {
      progress.stage = "playing";
      remarks.push(say("reopened"));
      addToNotes(
        table.questions.map(({ id, ask }) => progress.answers[id]?.trim() && `${plain(ask)} ${progress.answers[id]}`),
      );
    }
  }
  if (progress.stage === "revealed") markAnswers(progress);
  return { progress, kept, remarks };
}

/**
 * A seed deals by the suspects' places in the pack. When those move, another seed deals the same people.
 * @param {Progress} saved
 */
function seedOfTheSameDeal({ seed, dealt }) {
  const { deal } = table;
  if (!deal?.isPossible(dealt)) return null;
  const isSame = (other) => deal.dealt(table.opening(other)).every((id) => dealt.includes(id));
  if (isSame(seed)) return seed;
  for (let other = 0; other < SEEDS_TO_TRY; other++) if (isSame(other)) return other;
  return null;
}

/**
 * An answer follows a renamed question by its wording in the old log. Gives those that have no question left.
 * @param {Progress} progress
 */
function carryAnswers({ answers, right, overruled, hints, log }) {
  const unmatched = [];
  for (const [id, answer] of Object.entries(answers)) {
    if (table.questions.some((question) => question.id === id)) continue;
    const wasAsked = ({ ask }) => log.includes(`${comment(plain(ask))}\n> ${oneLine(answer)}\n`);
    const renamed = table.questions.find((question) => !(question.id in answers) && wasAsked(question));
    for (const byQuestion of [answers, right, overruled, hints]) {
      if (renamed && id in byQuestion) byQuestion[renamed.id] = byQuestion[id];
      delete byQuestion[id];
    }
    if (!renamed && answer.trim()) unmatched.push(`${say("your_answer")}: ${answer}`);
  }
  return unmatched;
}

/** @param {Box} box */
export const boxName = ({ row, column }) => `${row}: ${column}`;

/**
 * A tick follows a renamed box by its words. Gives those that have no box left, in words where they are known.
 * @param {Progress} progress
 */
function carryTicks({ ticks, tickNames }) {
  const unmatched = [];
  for (const [id, tick] of Object.entries(ticks)) {
    if (table.boxes.some((box) => box.id === id)) continue;
    const renamed = table.boxes.filter((box) => !(box.id in ticks) && boxName(box) === tickNames[id]);
    if (renamed.length === 1) ticks[renamed[0].id] = tick;
    else unmatched.push(tickNames[id] && `${tickNames[id]} ${TICK_SIGNS[tick]}`);
    delete ticks[id];
  }
  return unmatched;
}

/** @param {Progress} saved */
const loggedAsBefore = (saved) =>
  moveLines(saved.moves, replay(saved)).filter((line) => saved.log.includes(`${line}\n`));

/**
 * What a log says of each move, apart from our words: how it is typed, when it was made and what it brought.
 * @param {string[]} lines
 */
function factsOfMoves(lines) {
  return lines.flatMap((line) => {
    const [, typed, meaning] = line.match(/^([^#>]+?) +# (.*)/) ?? [];
    const outcome = meaning?.match(/.* → (.*)/)?.[1];
    return typed ? [{ typed, time: meaning.match(/\d+[:.]\d\d/)?.[0], outcome }] : [];
  });
}

/**
 * A log before format 3 has an edition that cannot be compared, so its game is held to it, move by move.
 * @param {Progress} saved
 */
export function isUnchangedEarlierGame(saved) {
  if (Number(saved.log.match(/^# Log format (\d+),/m)?.[1]) >= 3) return false;
  const states = replay(saved);
  const [then, now] = [saved.log.split("\n"), moveLines(saved.moves, states)].map(factsOfMoves);
  const isAsLogged = ({ typed, time, outcome }, at) =>
    typed === then[at]?.typed &&
    time === then[at].time &&
    [then[at].outcome, CASE.words.nobody ?? then[at].outcome].includes(outcome);
  const areAllIn = (things, record) => Object.keys(record).every((id) => things.some((thing) => thing.id === id));
  return (
    states.length > saved.moves.length &&
    now.every(isAsLogged) &&
    (!hadEnded(saved) || table.isOver(lastOf(states))) &&
    areAllIn(table.questions, saved.answers) &&
    areAllIn(table.boxes, saved.ticks) &&
    (!saved.dealt.length || saved.dealt.join() === table.deal?.dealt(states[0]).join())
  );
}

/**
 * It is taken for a game of this edition, with the moves to redo if they too can be made.
 * @param {Progress} saved
 */
export function asOfThisEdition(saved) {
  const moves = [...saved.moves, ...saved.undone.toReversed()];
  return {
    ...saved,
    edition: CASE.edition,
    undone: replay({ ...saved, moves }).length > moves.length ? saved.undone : [],
  };
}

/**
 * Whether a game that is saved under another title is one of this case.
 * @param {Progress} saved
 */
export function isOfThisCase(saved) {
  if (saved.stage === "cover") return false;
  if (!saved.savedAt) return loggedAsBefore(saved).some((line) => /^\d/.test(line));
  const shared = saved.likeness.filter((each) => CASE.likeness.includes(each));
  return shared.length > Math.min(saved.likeness.length, CASE.likeness.length) / 2;
}
