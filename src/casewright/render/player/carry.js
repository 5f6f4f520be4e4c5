// Carries a saved game over from another edition or title of the case. What cannot be carried is told.

const SEEDS_TO_TRY = 200000;

/** The progress that this edition allows, and `remarks` on what is not as it was. */
function carriedOver(saved) {
  const remarks = [];
  const progress = { ...structuredClone(saved), edition: CASE.edition, undone: [] };
  if (table.isDealt && saved.stage !== "cover") {
    const seed = seedOfTheSameDeal(saved);
    if (seed === null) remarks.push(say(saved.dealt.length ? "deal_changed" : "deal_unsure"));
    progress.seed = seed ?? saved.seed;
  }
  const states = replay(progress);
  progress.moves = saved.moves.slice(0, states.length - 1);
  if (progress.stage === "revealed" && !rules.isOver(GAME, states.at(-1))) progress.stage = "playing";
  const homeless = rehomeAnswers(progress);
  if (homeless.length) {
    progress.notes = [progress.notes, ...homeless].filter(Boolean).join("\n");
    remarks.push(say("answer_moved"));
  }
  return { progress, remarks };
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
function rehomeAnswers({ answers, right, hints, log }) {
  const homeless = [];
  for (const [id, answer] of Object.entries(answers)) {
    if (table.questions.some((question) => question.id === id)) continue;
    const wasAsked = ({ ask }) => log.includes(`${comment(plain(ask))}\n> ${oneLine(answer)}\n`);
    const heir = table.questions.find((question) => !(question.id in answers) && wasAsked(question));
    for (const byQuestion of [answers, right, hints]) {
      if (heir && id in byQuestion) byQuestion[heir.id] = byQuestion[id];
      delete byQuestion[id];
    }
    if (!heir && answer.trim()) homeless.push(`${say("your_answer")}: ${answer}`);
  }
  return homeless;
}

const loggedAsBefore = (saved) => moveLines(saved.moves, replay(saved)).filter((line) => saved.log.includes(`${line}\n`));

/** The first release worked out editions differently, so its game is held to its own log, move by move. */
function isUnchangedSinceFirstRelease(saved) {
  const hasQuestion = (id) => table.questions.some((question) => question.id === id);
  return !saved.savedAt && loggedAsBefore(saved).length === saved.moves.length && Object.keys(saved.answers).every(hasQuestion);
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
  const retitled = shelf.known === null && shelf.others().find(({ saved }) => isOfThisCase(saved));
  const { saved, trouble, title } = retitled ? { ...retitled, trouble: "retitled" } : own;
  if (!trouble) return app.adopt(saved);
  if (trouble === "changed" && isUnchangedSinceFirstRelease(saved)) return app.adopt({ ...saved, edition: CASE.edition });
  const { progress, remarks } = carriedOver(saved);
  const tally = { kept: progress.moves.length, total: saved.moves.length };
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
  const buttons = [[say("restart"), start({ ...freshProgress(), notes: progress.notes })]];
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
  } else if (trouble) {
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
