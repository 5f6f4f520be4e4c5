// The case, and the small parts that every view is made of. A designer's text only ever becomes a text node.

const byId = (id) => document.getElementById(id);

const CASE = JSON.parse(
  new TextDecoder().decode(Uint8Array.from(atob(byId("case").textContent), (byte) => byte.charCodeAt(0))),
);
const GAME = CASE.game;
const PICTURES = JSON.parse(byId("pictures").textContent);
const TOAST = byId("toast");
/** Under `watch`, where the designer's moves are replayed in each new version without asking. */
const IS_LIVE = location.hash === "#live";

/** None of our languages runs from the right, so in a case that does, each line of our words is set apart. */
const ours = (text) => (document.dir === "rtl" ? text.replace(/.+/g, "\u2066$&\u2069") : text);

const say = (key, values = {}) => ours(CASE.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]));

/** Makes an element. Attributes and children that are false or missing are left out. */
function h(tagAndClasses, attributes = {}, ...children) {
  const [tag, ...classes] = tagAndClasses.split(".").filter(Boolean);
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (isPresent(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isPresent));
  return element;
}

const isPresent = (value) => value !== false && value !== null && value !== undefined;

function styled({ text, bold, italic, struck }) {
  const shown = struck ? h("s", {}, text) : text;
  const inner = italic ? h("em", {}, shown) : shown;
  return bold ? h("strong", {}, inner) : inner;
}

const prose = (text) => text.map((runs) => h("p", {}, runs.map(styled)));
const inline = (text) => text.map((runs, index) => [index > 0 && " ", runs.map(styled)]);
const plain = (text) => text.map((runs) => runs.map((run) => run.text).join("")).join(" ");

function picture(index, description = "") {
  return Boolean(PICTURES[index]) && h("img", { src: PICTURES[index], alt: description });
}

/** A designer's colour for a card's frame, with what can be read on it. */
const toned = (tone) => tone && `--tone: ${tone.colour}; --on-tone: ${tone.ink}`;

function sheet(title, ...content) {
  return h("article.card", { tabindex: -1 }, h("header", {}, h("h2", {}, title)), content);
}

/** A modal question. Each button is [label, action]; the first is the one that is advised. */
function ask(title, content, buttons) {
  const dialog = byId("dialog");
  const button = ([label, action], index) => {
    const click = () => {
      taps.guard();
      dialog.close();
      action?.();
    };
    return h(index ? "button" : "button.primary", { click }, label);
  };
  const heading = h("header", {}, h("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title));
  fill(dialog, heading, content, h("div.stack", {}, buttons.map(button)));
  taps.guard();
  if (!dialog.open) dialog.showModal();
}

/** Nothing outside an open dialog can be read, so the message goes inside it. */
function toast(message) {
  (byId("dialog").open ? byId("dialog") : document.body).append(fill(TOAST, message));
  clearTimeout(toast.timer);
  toast.timer = setTimeout(() => fill(TOAST), 6000);
}

/** A page opened from a file often may not use the clipboard's own interface, so the text is selected instead. */
async function copy(element) {
  try {
    await navigator.clipboard.writeText(element.textContent);
  } catch {
    getSelection().selectAllChildren(element);
    if (!document.execCommand("copy")) return toast(say("copy_by_hand"));
  }
  toast(say("copied"));
}
