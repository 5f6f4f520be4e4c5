// When play is over: the questions, and only then the solution.

function scoreOf(questions, progress) {
  const total = (some) => some.reduce((sum, question) => sum + question.points, 0);
  return { score: total(questions.filter(({ id }) => progress.right[id])), most: total(questions) };
}

function endingView(ending, app) {
  const isRevealed = app.progress.stage === "revealed";
  const hasSecrets = ending.questions.length > 0 || ending.solution.length > 0;
  if (isRevealed) return h("div.column", {}, solutionSheets(ending, app), partingButtons(app));
  return h("div.column", {}, ending.cards, hasSecrets ? questionSheet(ending, app) : partingButtons(app));
}

function questionSheet({ questions }, app) {
  const field = (question, index) => {
    const input = (event) => app.note(({ answers }) => (answers[question.id] = event.target.value));
    const answer = h("textarea", { rows: 2, dir: "auto", placeholder: say("your_answer"), input }, app.progress.answers[question.id]);
    return h("label.question", {}, questionLine(question, index), question.aid, answer);
  };
  const reveal = () => app.change((progress) => (progress.stage = "revealed"));
  const confirm = () => ask(say("reveal"), h("p", {}, say("reveal_warning")), [[say("not_yet")], [say("reveal"), reveal]]);
  const button = h("button.primary", { id: "reveal", click: confirm }, say("reveal"));
  return questions.length ? sheet(say("questions"), questions.map(field), h("div.stack", {}, button)) : button;
}

function questionLine({ ask, points, isBonus }, index) {
  const worth = h("span.points", {}, isBonus && `${say("bonus")}, `, `${points} ${say("points")}`);
  return h("span.ask", {}, h("span", {}, `${index + 1}. `, inline(ask)), worth);
}

function solutionSheets({ questions, solution, ratings }, app) {
  const result = h("p.result", { role: "status" });
  const showResult = () => {
    const tally = scoreOf(questions, app.progress);
    const rank = ratings.findLast(([lowest]) => lowest <= tally.score);
    fill(result, say("score", tally), rank && h("strong", {}, inline(rank[1])));
  };
  const marked = (question, index) => {
    const change = (event) => {
      app.note(({ right }) => (right[question.id] = event.target.checked));
      showResult();
    };
    const box = h("input", { type: "checkbox", checked: app.progress.right[question.id] === true, change });
    return h(
      "div.question",
      {},
      questionLine(question, index),
      h("p.given", {}, `${say("your_answer")}: ${app.progress.answers[question.id]?.trim() || "—"}`),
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

function partingButtons(app) {
  return h(
    "div.stack",
    {},
    h("button.primary", { click: () => app.copyLog() }, say("copy")),
    h("button", { click: () => app.confirmRestart() }, say("restart")),
  );
}
