// Holds the progress and draws it. The game gives `rules`, which make its moves, and `table`, its views.

const app = {
  progress: freshProgress(),
  states: [],
  tab: "play",
  scrolls: {},
  /** While the stored game may not be written over: shows the dialog that says why. */
  hindrance: null,

  get state() {
    return this.states.at(-1);
  },

  play(...moves) {
    if (!rules.take(GAME, this.state, moves[0])) return;
    taps.guard();
    this.change((progress) => {
      const start = progress.moves.length;
      for (const move of moves) {
        progress.moves.push(move);
        if (progress.undone.pop() !== move) progress.undone = [];
      }
      const end = progress.moves.length;
      const others = progress.joined.filter((at) => at < start || (at > end && at < end + progress.undone.length));
      progress.joined = [...others, ...moves.map((_, index) => start + index).slice(1)];
    });
  },

  undo() {
    const sawQuestions = rules.isOver(GAME, this.state) && table.ending(this.state, this).questions.length > 0;
    taps.guard();
    this.change(({ moves, undone, joined, peeks }) => {
      do undone.push(moves.pop());
      while (moves.length && joined.includes(moves.length));
      const peek = { after: moves.length, moment: table.moment(this.state) };
      const isKnown = peeks.some(({ after, moment }) => after === peek.after && moment === peek.moment);
      if (sawQuestions && !isKnown) peeks.push(peek);
    });
  },

  redo() {
    taps.guard();
    this.change(({ moves, undone, joined }) => {
      do moves.push(undone.pop());
      while (undone.length && joined.includes(moves.length));
    });
  },

  hinder(hindrance) {
    this.hindrance = hindrance;
    hindrance();
  },

  maySave() {
    if (shelf.hasMoved()) followOtherTab();
    else if (this.hindrance) this.hindrance();
    else return true;
    return false;
  },

  /** An edit that moves the game on, and so turns the page. */
  change(edit) {
    if (!this.note(edit)) return;
    this.adopt(this.progress);
    this.scrolls = {};
    this.showTab("play");
    scrollTo(0, 0);
    byId("play").querySelector("[tabindex='-1']")?.focus({ preventScroll: true });
  },

  /** An edit that is saved without drawing again, so that typing is not disturbed. Says whether it was made. */
  note(edit) {
    if (!this.maySave()) return false;
    edit(this.progress);
    this.states = replay(this.progress);
    this.progress.dealt = table.isDealt ? table.dealt(this.state) : [];
    this.progress.tickNames = Object.fromEntries(table.boxes.filter(({ id }) => id in this.progress.ticks).map((box) => [box.id, boxName(box)]));
    this.progress.log = logOf(this.progress, this.states);
    fill(byId("log"), this.progress.log);
    shelf.write(this.progress);
    return true;
  },

  adopt(progress) {
    this.progress = progress;
    this.states = replay(progress);
    const { stage, moves, undone, notes } = progress;
    const isOver = rules.isOver(GAME, this.state);
    byId("bar").hidden = byId("tabs").hidden = stage === "cover";
    byId("undo").disabled = stage !== "playing" || !moves.length;
    byId("redo").disabled = stage !== "playing" || !undone.length;
    byId("notes").value = notes;
    fill(byId("log"), logOf(progress, this.states));
    fill(byId("status"), table.status(this.state));
    fill(byId("track"), table.track(this.state));
    if (stage === "cover") fill(byId("play"), cover());
    else fill(byId("play"), isOver ? endingView(table.ending(this.state, this), this) : table.view(this.state, this));
    this.showTab(this.tab);
  },

  showTab(wanted) {
    const name = this.progress.stage === "cover" ? "play" : wanted;
    const isNew = name !== this.tab;
    if (isNew) this.scrolls[this.tab] = scrollY;
    this.tab = name;
    for (const button of document.querySelectorAll("[data-tab]")) {
      button.setAttribute("aria-current", button.dataset.tab === name);
      byId(button.dataset.tab).hidden = button.dataset.tab !== name;
    }
    if (name === "cards") showHeldCards();
    if (name === "notebook") fill(byId("aids"), table.aids(this));
    if (isNew) scrollTo(0, this.scrolls[name] ?? 0);
    trail.follow(name);
  },

  copyLog() {
    this.showTab("notebook");
    copy(byId("log"));
  },

  confirmRestart() {
    const restart = () => this.change((progress) => Object.assign(progress, freshProgress(progress.seed), { formerTitles: progress.formerTitles }));
    ask(say("restart"), h("p", {}, say("restart_warning")), [[say("not_yet")], [say("restart"), restart]]);
  },
};

function cover() {
  const seed = h("input", { type: "number", min: 0, max: 999999, required: true, value: app.progress.seed });
  const shuffle = h("button", { type: "button", click: () => (seed.value = Math.floor(Math.random() * 1e4)) }, say("shuffle"));
  const submit = (event) => {
    event.preventDefault();
    taps.guard();
    app.change((progress) => Object.assign(progress, { stage: "playing", seed: Number(seed.value) }));
  };
  return h(
    "form.cover",
    { submit },
    h("h1", { tabindex: -1 }, CASE.title),
    h("p.byline", {}, [CASE.author, CASE.version].filter(Boolean).join(" · ")),
    h("div.intro", {}, prose(CASE.intro)),
    h(
      "div.stack",
      {},
      table.isDealt && h("div.deal", {}, h("label", {}, say("deal"), seed), shuffle),
      h("button.primary", { id: "begin" }, say("begin")),
      h("button", { type: "button", click: showHelp }, say("rules")),
    ),
  );
}

function showHelp() {
  const paragraphs = (key) => say(key).trim().split("\n").map((text) => h("p", {}, text));
  const content = [CASE.guide.map((text) => h("p", {}, ours(text))), h("div.keys", {}, paragraphs("own_keys"), paragraphs("keys")), h("div.remark", {}, prose(CASE.credits))];
  ask(say("rules"), content, [[say("close")]]);
}

/** Text as it is searched: a keyboard's quotes, dashes and bare letters find the typeset ones. */
function searchable(text) {
  const bare = text.toLocaleLowerCase().normalize("NFKD").replace(/[\u0300-\u036f\u00ad]/g, "");
  return oneLine(bare.replace(/[‘’‚‹›ʼ`]/g, "'").replace(/[“”„]|«\s?|\s?»/g, '"').replace(/[‐-―]/g, "-"));
}

function showHeldCards() {
  const sought = searchable(byId("search").value);
  const cards = table.cards(app.state, app).filter((card) => searchable(card.textContent).includes(sought));
  fill(byId("held"), cards.length ? cards : h("p", {}, say("no_cards")));
}

function launch() {
  for (const button of document.querySelectorAll("[data-tab]")) button.onclick = () => app.showTab(button.dataset.tab);
  byId("undo").onclick = () => app.undo();
  byId("redo").onclick = () => app.redo();
  byId("show-help").onclick = showHelp;
  byId("copy").onclick = () => app.copyLog();
  byId("restart").onclick = () => app.confirmRestart();
  byId("search").oninput = showHeldCards;
  byId("notes").oninput = (event) => app.note((progress) => (progress.notes = event.target.value));
  byId("dialog").onclose = () => document.body.append(TOAST);
  addEventListener("keydown", pressKey);
  addEventListener("click", (event) => taps.watch(event), { capture: true });
  addEventListener("popstate", () => trail.arrive());
  addEventListener("storage", () => shelf.hasMoved() && followOtherTab());
  history.scrollRestoration = "manual";
  openSavedGame();
}

launch();
