// Holds the progress and draws it. The game gives `rules`, which are those of its play.py, and `table`, its views.

const app = {
  progress: freshProgress(),
  states: [],
  tab: "play",
  scrolls: {},

  get state() {
    return this.states.at(-1);
  },

  play(move) {
    if (rules.take(GAME, this.state, move)) this.change(({ moves }) => moves.push(move));
  },

  /** An edit that moves the game on, and so turns the page. */
  change(edit) {
    edit(this.progress);
    this.adopt(this.progress);
    this.note(() => {});
    this.scrolls = {};
    this.showTab("play");
    scrollTo(0, 0);
    byId("play").querySelector("[tabindex='-1']")?.focus({ preventScroll: true });
  },

  /** An edit that is saved without drawing again, so that typing is not disturbed. */
  note(edit) {
    edit(this.progress);
    this.progress.log = logOf(this.progress, this.states);
    fill(byId("log"), this.progress.log);
    storeProgress(this.progress);
  },

  adopt(progress) {
    this.progress = progress;
    this.states = replay(progress);
    const { stage, moves, notes } = progress;
    const isOver = rules.isOver(GAME, this.state);
    byId("bar").hidden = byId("tabs").hidden = stage === "cover";
    byId("undo").disabled = stage !== "playing" || !moves.length;
    byId("notes").value = notes;
    fill(byId("log"), logOf(progress, this.states));
    fill(byId("status"), table.status(this.state));
    fill(byId("track"), table.track(this.state));
    if (stage === "cover") fill(byId("play"), cover());
    else fill(byId("play"), isOver ? endingView(table.ending(this.state), this) : table.view(this.state, this));
    this.showTab(stage === "cover" ? "play" : this.tab);
  },

  showTab(name) {
    const isNew = name !== this.tab;
    if (isNew) this.scrolls[this.tab] = scrollY;
    this.tab = name;
    for (const button of document.querySelectorAll("[data-tab]")) {
      button.setAttribute("aria-current", button.dataset.tab === name);
      byId(button.dataset.tab).hidden = button.dataset.tab !== name;
    }
    if (name === "cards") showHeldCards();
    if (isNew) scrollTo(0, this.scrolls[name] ?? 0);
  },

  copyLog() {
    this.showTab("notebook");
    copy(byId("log"));
  },

  confirmRestart() {
    const restart = () => this.change((progress) => Object.assign(progress, freshProgress(progress.seed)));
    ask(say("restart"), h("p", {}, say("restart_warning")), [[say("not_yet")], [say("restart"), restart]]);
  },
};

function cover() {
  const seed = h("input", { type: "number", min: 0, max: 999999, required: true, value: app.progress.seed });
  const shuffle = h("button", { type: "button", click: () => (seed.value = Math.floor(Math.random() * 1e4)) }, say("shuffle"));
  const submit = (event) => {
    event.preventDefault();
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
  const content = [paragraphs("guide"), h("div.keys", {}, paragraphs("keys")), h("div.remark", {}, prose(CASE.credits))];
  ask(say("rules"), content, [[say("close")]]);
}

function showHeldCards() {
  const sought = byId("search").value.trim().toLocaleLowerCase();
  const cards = table.cards(app.state, app).filter((card) => card.textContent.toLocaleLowerCase().includes(sought));
  fill(byId("held"), cards.length ? cards : h("p", {}, say("no_cards")));
}

/** A key presses the visible button that names it in `data-key`. */
function pressKey(event) {
  const isTyping = event.target.matches("textarea, input:not([type=checkbox])");
  if (isTyping && event.key === "Escape") event.target.blur();
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey || byId("dialog").open) return;
  // On a keyboard whose letters are not Latin, the key in the same place serves.
  const key = (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  const button = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key && each.offsetParent);
  if (!button) return;
  event.preventDefault();
  button.click();
}

/** Progress that does not fit this page is never used or replaced until the playtester has chosen. */
function reportTrouble({ saved, trouble }) {
  const start = (progress) => () => app.change(() => (app.progress = progress));
  const carried = carriedOver(saved);
  const tally = { kept: carried.moves.length, total: saved.moves.length };
  const isUntouched = trouble === "changed" && saved.stage === "cover";
  if (isUntouched || (trouble === "changed" && location.hash === "#live")) {
    app.adopt(carried);
    if (tally.total) toast(`${say("changed")} ${say("kept", tally)}`);
    return;
  }
  const buttons = [[say("restart"), start({ ...freshProgress(), notes: saved.notes })]];
  if (tally.kept) buttons.push([say("carry_over", tally), start(carried)]);
  const log = saved.log && h("pre", { tabindex: 0 }, saved.log);
  const oldLog = log && [log, h("div.stack", {}, h("button", { click: () => copy(log) }, say("copy")))];
  ask(say("saved_game"), [h("p", {}, say(trouble)), oldLog], buttons);
}

function launch() {
  for (const button of document.querySelectorAll("[data-tab]")) button.onclick = () => app.showTab(button.dataset.tab);
  byId("undo").onclick = () => app.change(({ moves }) => moves.pop());
  byId("show-help").onclick = showHelp;
  byId("copy").onclick = () => app.copyLog();
  byId("restart").onclick = () => app.confirmRestart();
  byId("search").oninput = showHeldCards;
  byId("notes").oninput = (event) => app.note((progress) => (progress.notes = event.target.value));
  addEventListener("keydown", pressKey);
  // Another tab has played on, and this one would otherwise overwrite its moves.
  addEventListener("storage", ({ key }) => {
    const { saved, trouble } = storedProgress();
    if (key === STORAGE_KEY && !trouble) app.adopt(saved);
  });
  const stored = storedProgress();
  app.adopt(stored.trouble ? freshProgress() : stored.saved);
  if (stored.trouble) reportTrouble(stored);
}

launch();
