// Carries a saved game over from another edition or title of the case. What cannot be carried is told.

const SEEDS_TO_TRY = 200000;

/** A log has answers only once play is over. */
const hadEnded = ({ stage, log }) => stage === "revealed" || /^> /m.test(log);

/** The progress that this edition allows, how many moves are `kept`, and `remarks` on what is not as it was. */
function carriedOver(saved) {
  const remarks = [];
  const progress = { ...structuredClone(saved), edition: CASE.edition, undone: [] };
  if (table.isDealt && saved.stage !== "cover") {
    const seed = seedOfTheSameDeal(saved);
    if (seed === null) remarks.push(say(saved.dealt.length ? "deal_changed" : "deal_unsure"));
    progress.seed = seed ?? saved.seed;
  }
  const states = replay(progress);
  const kept = states.length - 1;
  progress.moves = saved.moves.slice(0, kept);
  progress.joined = saved.joined.filter((at) => at < kept);
  const jot = (lines) => (progress.notes = [progress.notes, ...lines].filter(Boolean).join("\n"));
  const answers = rehomeAnswers(progress);
  if (answers.length) remarks.push(say("answer_moved"));
  jot(answers);
  const ticks = rehomeTicks(progress);
  const lost = [say("ticks_lost", { count: ticks.length }), ticks.every(Boolean) && say("ticks_moved")];
  if (ticks.length) remarks.push(lost.filter(Boolean).join(" "));
  jot(ticks);
  if (hadEnded(saved) && !rules.isOver(GAME, states.at(-1))) {
    if (kept === saved.moves.length && rules.take(GAME, states.at(-1), "solve")) progress.moves.push("solve");
    else {
      progress.stage = "playing";
      remarks.push(say("reopened"));
      jot(table.questions.map(({ id, ask }) => progress.answers[id]?.trim() && `${plain(ask)} ${progress.answers[id]}`));
    }
  }
  if (progress.stage === "revealed") markAnswers(progress);
  return { progress, kept, remarks };
}

/** A seed deals by the suspects' places in the pack. When those move, another seed deals the same people. */
function seedOfTheSameDeal({ seed, dealt }) {
  if (!table.canDeal(dealt)) return null;
  const isSame = (other) => table.dealt(rules.opening(GAME, other)).every((id) => dealt.includes(id));
  if (isSame(seed)) return seed;
  for (let other = 0; other < SEEDS_TO_TRY; other++) if (isSame(other)) return other;
  return null;
}

/** An answer follows a renamed question by its wording in the old log. Gives those that have no question left. */
function rehomeAnswers({ answers, right, overruled, hints, log }) {
  const homeless = [];
  for (const [id, answer] of Object.entries(answers)) {
    if (table.questions.some((question) => question.id === id)) continue;
    const wasAsked = ({ ask }) => log.includes(`${comment(plain(ask))}\n> ${oneLine(answer)}\n`);
    const heir = table.questions.find((question) => !(question.id in answers) && wasAsked(question));
    for (const byQuestion of [answers, right, overruled, hints]) {
      if (heir && id in byQuestion) byQuestion[heir.id] = byQuestion[id];
      delete byQuestion[id];
    }
    if (!heir && answer.trim()) homeless.push(`${say("your_answer")}: ${answer}`);
  }
  return homeless;
}

const boxName = ({ row, column }) => `${row}: ${column}`;

/** A tick follows a renamed box by its words. Gives those that have no box left, in words where they are known. */
function rehomeTicks({ ticks, tickNames }) {
  const homeless = [];
  for (const [id, tick] of Object.entries(ticks)) {
    if (table.boxes.some((box) => box.id === id)) continue;
    const heirs = table.boxes.filter((box) => !(box.id in ticks) && boxName(box) === tickNames[id]);
    if (heirs.length === 1) ticks[heirs[0].id] = tick;
    else homeless.push(tickNames[id] && `${tickNames[id]} ${TICK_SIGNS[tick]}`);
    delete ticks[id];
  }
  return homeless;
}

const loggedAsBefore = (saved) => moveLines(saved.moves, replay(saved)).filter((line) => saved.log.includes(`${line}\n`));

/** What a log says of each move, apart from our words: how it is typed, when it was made and what it brought. */
function factsOfMoves(lines) {
  return lines.flatMap((line) => {
    const [, typed, meaning] = line.match(/^([^#>]+?) +# (.*)/) ?? [];
    const outcome = meaning?.match(/.* → (.*)/)?.[1];
    return typed ? [{ typed, time: meaning.match(/\d+[:.]\d\d/)?.[0], outcome }] : [];
  });
}

/** A log before format 3 has an edition that cannot be compared, so its game is held to it, move by move. */
function isUnchangedEarlierGame(saved) {
  if (saved.log.match(/^# Log format (\d+),/m)?.[1] >= 3) return false;
  const states = replay(saved);
  const [then, now] = [saved.log.split("\n"), moveLines(saved.moves, states)].map(factsOfMoves);
  const isAsLogged = ({ typed, time, outcome }, at) =>
    typed === then[at]?.typed && time === then[at].time && [then[at].outcome, CASE.words.nobody ?? then[at].outcome].includes(outcome);
  const areAllIn = (things, byId) => Object.keys(byId).every((id) => things.some((thing) => thing.id === id));
  return (
    states.length > saved.moves.length &&
    now.every(isAsLogged) &&
    (!hadEnded(saved) || rules.isOver(GAME, states.at(-1))) &&
    areAllIn(table.questions, saved.answers) &&
    areAllIn(table.boxes, saved.ticks) &&
    (!saved.dealt.length || saved.dealt.join() === table.dealt(states[0]).join())
  );
}

/** It is taken for a game of this edition, with the moves to redo if they too can be made. */
function asOfThisEdition(saved) {
  const moves = [...saved.moves, ...[...saved.undone].reverse()];
  return { ...saved, edition: CASE.edition, undone: replay({ ...saved, moves }).length > moves.length ? saved.undone : [] };
}

/** Whether a game that is saved under another title is one of this case. */
function isOfThisCase(saved) {
  if (saved.stage === "cover") return false;
  if (!saved.savedAt) return loggedAsBefore(saved).some((line) => /^\d/.test(line));
  const shared = saved.likeness.filter((each) => CASE.likeness.includes(each));
  return shared.length > Math.min(saved.likeness.length, CASE.likeness.length) / 2;
}

/** Opens the stored game if it fits this page. If not, it is neither used nor replaced until the playtester has chosen. */
function openSavedGame() {
  const own = shelf.read();
  const retitled = shelf.sequel() ?? (shelf.known === null && shelf.others().find(({ saved }) => isOfThisCase(saved)));
  const { saved, trouble, title } = retitled ? { ...retitled, trouble: "retitled" } : own;
  if (!trouble) return app.adopt(saved);
  if (trouble === "changed" && isUnchangedEarlierGame(saved)) return app.adopt(asOfThisEdition(saved));
  const { progress, kept, remarks } = carriedOver(saved);
  if (retitled) progress.formerTitles = [...new Set([...saved.formerTitles, title])];
  const tally = { kept, total: saved.moves.length };
  const canCarry = trouble === "changed" || trouble === "retitled";
  if (canCarry && (IS_LIVE || saved.stage === "cover")) {
    app.adopt(progress);
    if (tally.total) toast([say("changed"), say("kept", tally), ...remarks].join(" "));
    return;
  }
  const start = (chosen) => () => {
    app.hindrance = null;
    app.change(() => (app.progress = chosen));
  };
  const buttons = [[say("restart"), start({ ...freshProgress(), notes: progress.notes, ticks: progress.ticks })]];
  if (retitled && shelf.known !== null) buttons.unshift([say("keep_earlier"), start(carriedOver(own.saved).progress)]);
  if (tally.kept || (canCarry && !tally.total)) buttons.unshift([say("carry_over", tally), start(progress)]);
  const content = [say(trouble, { title }), ...remarks].map((text) => h("p", {}, text));
  app.adopt(freshProgress());
  app.hinder(() => ask(say("saved_game"), [content, copiable(saved.log)], buttons));
}

/** Another tab has saved. This one plays on from there if it can, and otherwise saves nothing more. */
function followOtherTab() {
  const { saved, trouble } = readProgress(shelf.peek());
  byId("dialog").close();
  if (app.progress.stage === "cover") {
    app.hindrance = null;
    openSavedGame();
  } else if (trouble || shelf.hasNewSequel()) {
    const reload = [say("reload"), () => location.reload()];
    app.hinder(() => ask(say("saved_game"), [h("p", {}, say("out_of_date")), copiable(app.progress.log)], [reload]));
  } else {
    shelf.read();
    app.hindrance = null;
    app.adopt(saved);
  }
}

function copiable(text) {
  const log = h("pre", { tabindex: 0, dir: "ltr" }, text);
  return Boolean(text) && [log, h("div.stack", {}, h("button", { click: () => copy(log) }, say("copy")))];
}
