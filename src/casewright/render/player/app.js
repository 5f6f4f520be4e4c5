// The player's main module: it holds the progress and draws it, with the `table` of the game that is played.

import { table } from "#game";
import { all, fill, h, one } from "../dom.js";
import { keepPlace, offerStart } from "../place.js";
import { asOfThisEdition, boxName, carriedOver, isOfThisCase, isUnchangedEarlierGame } from "./carry.js";
import { endingView } from "./ending.js";
import { pressKey, taps } from "./input.js";
import { logOf, oneLine } from "./log.js";
import { ask, CASE, copy, IS_LIVE, ours, prose, say, TOAST, toast } from "./parts.js";
import { freshProgress, lastOf, readProgress, replay, storage } from "./progress.js";

/** @import { Progress, State } from "./game.js" */
/** @import { Button } from "./parts.js" */

export const app = {
  progress: freshProgress(),
  /** @type {State[]} */
  states: [],
  tab: "play",
  /** @type {Record<string, number>} */
  scrolls: {},
  /** @type {(() => void) | null} While the stored game may not be written over: shows the dialog that says why. */
  blockingDialog: null,

  get state() {
    return lastOf(this.states);
  },

  /** @param {string[]} moves */
  play(...moves) {
    if (!table.take(this.state, moves[0])) return;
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
    const sawQuestions = table.isOver(this.state) && table.asked(this.state).length > 0;
    taps.guard();
    this.change(({ moves, undone, joined, peeks }) => {
      do undone.push(...moves.splice(-1));
      while (moves.length && joined.includes(moves.length));
      const peek = { after: moves.length, moment: table.moment(this.state) };
      const isKnown = peeks.some(({ after, moment }) => after === peek.after && moment === peek.moment);
      if (sawQuestions && !isKnown) peeks.push(peek);
    });
  },

  redo() {
    taps.guard();
    this.change(({ moves, undone, joined }) => {
      do moves.push(...undone.splice(-1));
      while (undone.length && joined.includes(moves.length));
    });
  },

  /** @param {() => void} blockingDialog */
  blockSaving(blockingDialog) {
    this.blockingDialog = blockingDialog;
    blockingDialog();
  },

  maySave() {
    if (storage.hasMoved()) followOtherTab();
    else if (this.blockingDialog) this.blockingDialog();
    else return true;
    return false;
  },

  /**
   * An edit that moves the game on, and so turns the page.
   * @param {(progress: Progress) => unknown} edit
   */
  change(edit) {
    if (!this.note(edit)) return;
    this.adopt(this.progress);
    this.scrolls = {};
    this.showTab("play");
    scrollTo(0, 0);
    all("#play [tabindex='-1']")[0]?.focus({ preventScroll: true });
  },

  /**
   * An edit that is saved without drawing again, so that typing is not disturbed. Says whether it was made.
   * @param {(progress: Progress) => unknown} edit
   */
  note(edit) {
    if (!this.maySave()) return false;
    edit(this.progress);
    this.states = replay(this.progress);
    this.progress.dealt = table.deal?.dealt(this.state) ?? [];
    this.progress.tickNames = Object.fromEntries(
      table.boxes.filter(({ id }) => id in this.progress.ticks).map((box) => [box.id, boxName(box)]),
    );
    this.progress.log = logOf(this.progress, this.states);
    fill(one("#log"), this.progress.log);
    storage.write(this.progress);
    return true;
  },

  /** @param {Progress} progress */
  adopt(progress) {
    this.progress = progress;
    this.states = replay(progress);
    const { stage, moves, undone, notes } = progress;
    const isOver = table.isOver(this.state);
    one("#bar").hidden = one("#tabs").hidden = stage === "cover";
    one("button#undo").disabled = stage !== "playing" || !moves.length;
    one("button#redo").disabled = stage !== "playing" || !undone.length;
    one("textarea#notes").value = notes;
    fill(one("#log"), logOf(progress, this.states));
    fill(one("#status"), table.status(this.state));
    fill(one("#track"), table.track(this.state));
    if (stage === "cover") fill(one("#play"), cover());
    else fill(one("#play"), isOver ? endingView(table.ending(this.state, this), this) : table.view(this.state, this));
    this.showTab(this.tab);
  },

  /** @param {string} wanted */
  showTab(wanted) {
    const name = this.progress.stage === "cover" ? "play" : wanted;
    const isNew = name !== this.tab;
    if (isNew) this.scrolls[this.tab] = scrollY;
    this.tab = name;
    for (const button of all("[data-tab]")) {
      button.setAttribute("aria-current", String(button.dataset.tab === name));
      one(`section#${button.dataset.tab}`).hidden = button.dataset.tab !== name;
    }
    if (name === "cards") showHeldCards();
    if (name === "notebook") fill(one("#aids"), table.aids(this.states, this));
    if (isNew) scrollTo(0, this.scrolls[name] ?? 0);
    backButton.follow(name);
  },

  copyLog() {
    this.showTab("notebook");
    copy(one("#log"));
  },

  confirmRestart() {
    const restart = () =>
      this.change((progress) =>
        Object.assign(progress, freshProgress(progress.seed), { formerTitles: progress.formerTitles }),
      );
    ask(say("restart"), h("p", {}, say("restart_warning")), [[say("not_yet")], [say("restart"), restart]]);
  },
};

function cover() {
  const seed = h("input", { type: "number", min: 0, max: 999999, required: true, value: app.progress.seed });
  const shuffle = h(
    "button",
    { type: "button", click: () => (seed.value = String(Math.floor(Math.random() * 1e4))) },
    say("shuffle"),
  );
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
    h("div.intro", {}, prose(CASE.intro), ownRules()),
    h(
      "div.stack",
      {},
      table.deal && h("div.deal", {}, h("label", {}, say("deal"), seed), shuffle),
      h("button.primary", { id: "begin" }, say("begin")),
      h("button", { type: "button", click: showHelp }, say("rules")),
    ),
  );
}

function ownRules() {
  return CASE.rules.length > 0 && [h("p", {}, h("b", {}, say("own_rules"))), prose(CASE.rules)];
}

function showHelp() {
  const paragraphs = (key) =>
    say(key)
      .trim()
      .split("\n")
      .map((text) => h("p", {}, text));
  const content = [
    CASE.guide.map((text) => h("p", {}, ours(text))),
    ownRules(),
    h("div.keys", {}, paragraphs("own_keys"), paragraphs("keys")),
    h("div.remark", {}, prose(CASE.credits)),
  ];
  ask(say("rules"), content, [[say("close")]]);
}

/**
 * Text as it is searched: a keyboard's quotes, dashes and bare letters find the typeset ones.
 * @param {string} text
 */
function searchable(text) {
  const bare = text
    .toLocaleLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u00ad]/g, "");
  return oneLine(
    bare
      .replace(/[‘’‚‹›ʼ`]/g, "'")
      .replace(/[“”„]|«\s?|\s?»/g, '"')
      .replace(/[‐-―]/g, "-"),
  );
}

function showHeldCards() {
  const sought = searchable(one("input#search").value);
  const cards = table.cards(app.state, app).filter((card) => searchable(card.textContent).includes(sought));
  fill(one("#held"), cards.length ? cards : h("p", {}, say("no_cards")));
}

/** The cards and the notebook lie one step deeper in the browser's history than the play, so Back returns to it. */
const backButton = {
  isGoingBack: false,

  /** @param {string} tab */
  follow(tab) {
    if (this.isGoingBack || IS_LIVE) return;
    const isDeeper = Boolean(history.state?.tab);
    if (tab !== "play") history[isDeeper ? "replaceState" : "pushState"]({ tab }, "");
    else if (isDeeper) {
      this.isGoingBack = true;
      history.back();
    }
  },

  arrive() {
    const wasOurs = this.isGoingBack;
    this.isGoingBack = false;
    if (wasOurs) this.follow(app.tab);
    else app.showTab(history.state?.tab ?? "play");
  },
};

/** Opens the stored game if it fits this page. If not, it is neither used nor replaced until the playtester has chosen. */
function openSavedGame() {
  const own = storage.read();
  const retitled =
    storage.retitled() ?? (storage.known === null && storage.others().find(({ saved }) => isOfThisCase(saved)));
  const { saved, trouble, title } = retitled ? { ...retitled, trouble: "retitled" } : { ...own, title: "" };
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
    app.blockingDialog = null;
    app.change(() => (app.progress = chosen));
  };
  /** @type {Button[]} */
  const buttons = [[say("restart"), start({ ...freshProgress(), notes: progress.notes, ticks: progress.ticks })]];
  if (retitled && storage.known !== null)
    buttons.unshift([say("keep_earlier"), start(carriedOver(own.saved).progress)]);
  if (tally.kept || (canCarry && !tally.total)) buttons.unshift([say("carry_over", tally), start(progress)]);
  const content = [say(trouble, { title }), ...remarks].map((text) => h("p", {}, text));
  app.adopt(freshProgress());
  app.blockSaving(() => ask(say("saved_game"), [content, copiable(saved.log)], buttons));
}

/** Another tab has saved. This one plays on from there if it can, and otherwise saves nothing more. */
function followOtherTab() {
  const { saved, trouble } = readProgress(storage.peek());
  one("dialog").close();
  if (app.progress.stage === "cover") {
    app.blockingDialog = null;
    openSavedGame();
  } else if (trouble || storage.hasNewRetitled()) {
    /** @type {Button} */
    const reload = [say("reload"), () => location.reload()];
    app.blockSaving(() =>
      ask(say("saved_game"), [h("p", {}, say("out_of_date")), copiable(app.progress.log)], [reload]),
    );
  } else {
    storage.read();
    app.blockingDialog = null;
    app.adopt(saved);
  }
}

/** @param {string} text */
function copiable(text) {
  const log = h("pre", { tabindex: 0, dir: "ltr" }, text);
  return Boolean(text) && [log, h("div.stack", {}, h("button", { click: () => copy(log) }, say("copy")))];
}

function currentPlace() {
  return { tab: app.tab, scroll: scrollY, sought: one("input#search").value };
}

/** @param {ReturnType<typeof currentPlace>} place */
function returnTo({ tab, scroll, sought }) {
  one("input#search").value = sought;
  app.showTab(tab);
  scrollTo(0, scroll);
}

/** A new game, in which these moves have been made. The designer's notes stay. @param {string[]} moves */
function startAfter(moves) {
  const { seed, notes, formerTitles } = app.progress;
  if (replay({ seed, moves }).length <= moves.length) return false;
  one("dialog").close();
  app.blockingDialog = null;
  storage.read();
  app.change((progress) =>
    Object.assign(progress, freshProgress(seed), { stage: "playing", moves, notes, formerTitles }),
  );
  return true;
}

function launch() {
  for (const button of all("[data-tab]")) button.onclick = () => app.showTab(button.dataset.tab ?? "play");
  one("button#undo").onclick = () => app.undo();
  one("button#redo").onclick = () => app.redo();
  one("#show-help").onclick = showHelp;
  one("#copy").onclick = () => app.copyLog();
  one("#restart").onclick = () => app.confirmRestart();
  one("input#search").oninput = showHeldCards;
  one("textarea#notes").oninput = () => app.note((progress) => (progress.notes = one("textarea#notes").value));
  one("dialog").onclose = () => document.body.append(TOAST);
  addEventListener("keydown", pressKey);
  addEventListener("click", (event) => taps.watch(event), { capture: true });
  addEventListener("popstate", () => backButton.arrive());
  addEventListener("storage", () => storage.hasMoved() && followOtherTab());
  history.scrollRestoration = "manual";
  keepPlace(currentPlace, returnTo);
  if (IS_LIVE) offerStart(startAfter);
  openSavedGame();
}

launch();
