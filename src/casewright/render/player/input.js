// Keys, taps and the browser's Back button.

const FREE_LETTERS = [..."abdefghijklmoqtvxyz"];
/** For leads and scenes, in the order that they are given out. The other letters are commands. */
const CHOICE_KEYS = [..."1234567890", ...FREE_LETTERS, ...FREE_LETTERS.map((letter) => `⇧${letter}`)];

function giveKey(button, key) {
  if (!key) return button;
  button.dataset.key = key;
  button.prepend(h("kbd", { "aria-hidden": "true" }, key.toUpperCase()));
  return button;
}

/** A key presses the visible button that names it in `data-key`. */
function pressKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (byId("dialog").open) return pressKeyInDialog(event);
  const isTyping = event.target.matches("textarea, input:not([type=checkbox], [type=radio])");
  if (isTyping && event.key === "Escape") event.target.blur();
  if (isTyping || event.repeat) return;
  // On a keyboard whose letters are not Latin, or whose digits need Shift, the key in the same place serves.
  const key = (/^[\w?/]$/.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "")).toLowerCase();
  const buttons = [...document.querySelectorAll("[data-key]")].filter((each) => each.offsetParent);
  const named = (name) => buttons.find((each) => each.dataset.key === name);
  const button = (event.shiftKey && named(`⇧${key}`)) || named(key);
  if (!button) return;
  event.preventDefault();
  button.click();
  if (button.dataset.tab === "notebook") byId("notes").focus();
}

/** Enter takes the advised button. Held down, it must not answer the dialog that it has just opened. */
function pressKeyInDialog(event) {
  if (event.key !== "Enter" || (event.target.matches("button") && !event.repeat)) return;
  event.preventDefault();
  if (!event.repeat) byId("dialog").querySelector(".primary").click();
}

/** The second half of a double tap would land on whatever the first has brought under the thumb. */
const taps = {
  MILLISECONDS: 500,
  PIXELS: 30,
  last: null,
  turnedThePage: null,

  /** To be called when the tap that is being handled changes what lies under it. */
  guard() {
    this.turnedThePage = this.last;
  },

  watch(event) {
    const first = this.turnedThePage;
    const isPointed = event.detail > 0;
    if (isPointed && first && this.isSecondHalf(first, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.last = isPointed ? event : null;
      this.turnedThePage = null;
    }
  },

  isSecondHalf(first, event) {
    if (event.pointerType !== "touch" && event.detail < 2) return false;
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    return event.timeStamp - first.timeStamp < this.MILLISECONDS && distance < this.PIXELS;
  },
};

/** The cards and the notebook lie one step deeper in the browser's history than the play, so Back returns to it. */
const trail = {
  isGoingBack: false,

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

// `watch` loads the page anew at every save, and calls these two so that the designer stays where they were.

function currentPlace() {
  return { tab: app.tab, scroll: scrollY, sought: byId("search").value };
}

function returnTo({ tab, scroll, sought }) {
  byId("search").value = sought;
  app.showTab(tab);
  scrollTo(0, scroll);
}
