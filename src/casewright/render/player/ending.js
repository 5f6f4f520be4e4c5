// When play is over: the questions, and only then the solution.

import { table } from "#game";
import { fill, h } from "../dom.js";
import { hintBox } from "./hints.js";
import { scoreOf } from "./log.js";
import { verdictOn } from "./marking.js";
import { ask, inline, ours, plain, prose, say, sheet } from "./parts.js";

/** @import { App, Ending, Progress, Question } from "./game.js" */

/** @param {Question} question @param {Progress} progress */
const verdictOf = ({ id, marking }, { answers }) => (marking ? verdictOn(marking, answers[id] ?? "") : null);

/**
 * Marks the answers that are sure, but for those on which the playtester has had the last word.
 * @param {Progress} progress
 */
export function markAnswers(progress) {
  for (const question of table.questions) {
    const verdict = verdictOf(question, progress);
    if (verdict !== null && !progress.overruled[question.id]) progress.right[question.id] = verdict;
  }
}

/** @param {Ending} ending @param {App} app */
export function endingView(ending, app) {
  const isRevealed = app.progress.stage === "revealed";
  const hasSecrets = ending.questions.length > 0 || ending.solution.length > 0;
  if (isRevealed) return h("div.column", {}, ending.outcome, solutionSheets(ending, app), lastButtons(app));
  if (!hasSecrets) return h("div.column", {}, ending.cards, ending.outcome, lastButtons(app));
  return h("div.column", {}, ending.cards, ending.outcome, questionSheet(ending, app));
}

/** @param {Ending} ending @param {App} app */
function questionSheet({ questions }, app) {
  const field = (question, index) =>
    h(
      "div.question",
      {},
      questionLine(question, index),
      question.aid,
      answerField(question, app),
      hintBox(question, app),
    );
  const reveal = () =>
    app.change((progress) => {
      Object.assign(progress, { stage: "revealed", right: {}, overruled: {} });
      markAnswers(progress);
    });
  const confirm = () =>
    ask(say("reveal"), h("p", {}, say("reveal_warning")), [[say("not_yet")], [say("reveal"), reveal]]);
  const button = h("button.primary", { id: "reveal", click: confirm }, say("reveal"));
  return questions.length ? sheet(say("questions"), questions.map(field), h("div.stack", {}, button)) : button;
}

/** @param {Question} question @param {App} app */
function answerField({ id, ask, options }, app) {
  const given = app.progress.answers[id];
  const input = (event) => app.note(({ answers }) => (answers[id] = event.target.value));
  const shared = { "aria-label": plain(ask), input };
  if (!options) return h("textarea", { ...shared, rows: 2, placeholder: say("your_answer") }, given);
  const radio = (option) =>
    h("label.mark", {}, h("input", { type: "radio", name: id, value: option, checked: option === given }), option);
  // An answer that was typed before the question had these options stays in view.
  const typed = given?.trim() && !options.includes(given) ? [given] : [];
  return h("div.options", { ...shared, role: "radiogroup" }, [...options, ...typed].map(radio));
}

/** @param {Question} question @param {number} index */
function questionLine({ ask, points, isBonus }, index) {
  const worth = [isBonus && say("bonus"), `${points} ${say("points")}`].filter(Boolean).join(", ");
  return h("span.ask", {}, h("span", {}, `${index + 1}. `, inline(ask)), h("span.points", {}, ours(worth)));
}

/** @param {Ending} ending @param {App} app */
function solutionSheets({ questions, solution, ratings }, app) {
  const result = h("p.result", { role: "status" });
  const showResult = () => {
    const tally = scoreOf(questions, app.progress);
    const rank = ratings.findLast(([lowest]) => lowest <= tally.score);
    fill(result, say("score", tally), rank && h("strong", {}, inline(rank[1])));
  };
  const marked = (question, index) => {
    const given = app.progress.answers[question.id]?.trim() ?? "";
    const verdict = verdictOf(question, app.progress);
    const mark = h("b");
    const showMark = () => {
      const word = app.progress.right[question.id] ? "right" : "wrong";
      const isOpen = verdict === null && !(question.id in app.progress.right);
      fill(mark, say(isOpen ? "mark_it" : `marked_${word}`)).className = isOpen ? "unmarked" : word;
    };
    const change = ({ target }) => {
      app.note(({ right, overruled }) => {
        right[question.id] = target.checked;
        overruled[question.id] = target.checked !== (verdict ?? false);
      });
      showMark();
      showResult();
    };
    const box = h("input", { type: "checkbox", checked: app.progress.right[question.id] === true, change });
    showMark();
    return h(
      "div.question",
      {},
      questionLine(question, index),
      h("p.given", {}, say("your_answer"), `: ${given || "—"} `, mark),
      h("div.answer", {}, prose(question.answer)),
      question.remark && h("p.remark", {}, question.remark),
      h("label.mark", {}, box, say("i_was_right")),
    );
  };
  showResult();
  return [
    solution.length > 0 && sheet(say("solution"), prose(solution)),
    questions.length > 0 && sheet(say("answers"), questions.map(marked), result),
  ];
}

/** @param {App} app */
function lastButtons(app) {
  return h(
    "div.stack",
    {},
    h("button.primary", { click: () => app.copyLog() }, say("copy")),
    h("button", { click: () => app.confirmRestart() }, say("restart")),
  );
}
