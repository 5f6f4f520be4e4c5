// The page on which the studio starts when it is given no case.

import { html, useState } from "#vendor";
import { post, upload } from "../client.js";
import { Dialog, FileButton, submitting, Trouble, useAnswer, useAttempt } from "../parts.js";

/** @type {[string, string, string][]} */
const KINDS = [
  ["investigation", "An investigation", "Players follow leads from card to card, against the clock."],
  ["lineup", "A line-up", "Players rule out suspects by the props that show in each scene."],
];

export function Start() {
  const { answer: offers, trouble: whyBlank } = useAnswer("/start");
  const [chosenFolder, chooseFolder] = useState("");
  const [asking, ask] = useState("");
  // The page turns to the case by itself, when the server tells of it. Until then no other may be begun.
  const [begin, trouble] = useAttempt(async (send) => {
    ask("");
    await send();
    await new Promise(() => {});
  });
  if (!offers) return html`<${Trouble} text=${whyBlank} />`;
  const folder = chosenFolder || offers.folder;
  const open = (path) => begin(() => post("/open", { path }));
  const saveIn = (path) => {
    chooseFolder(path);
    ask("");
  };
  const kind = ([value, name, words], index) => html`<label class="option">
    <input type="radio" name="kind" value=${value} defaultChecked=${!index} /><span><b>${name}.</b> ${words}</span>
  </label>`;
  const tile = (each, onClick, words) => html`<li>
    <button type="button" class="tile" onClick=${onClick}><b>${each.title || each.name}</b><span>${words}</span></button>
  </li>`;
  return html`<main class="start">
    <header><h1>casewright</h1><p>Write a mystery, prove that it can be solved, and print it.</p></header>
    <${Trouble} text=${trouble} />
    <div class="columns">
      <form class="paper stack" onSubmit=${submitting((fields) => begin(() => post("/new", { folder, ...fields })))}>
        <h2>A new case</h2>
        <label>Its title <input name="title" class="prose" required autofocus autocomplete="off" /></label>
        <fieldset><legend class="label">Its kind</legend>${KINDS.map(kind)}</fieldset>
        <div class="buttons"><button class="button primary">Begin</button></div>
        <p class="aside">
          It gets a folder of its own in <code>${folder}</code>. <button type="button" class="link" onClick=${() => ask("save")}>Change…</button>
        </p>
      </form>
      <div class="stack">
        ${offers.recent.length > 0 && html`<h2 class="label">Go on with</h2><ul class="tiles">${offers.recent.map((each) => tile(each, () => open(each.path), each.path))}</ul>`}
        <h2 class="label">Take a copy of one of ours. The first is the simplest.</h2>
        <ul class="tiles">${offers.shipped.map((each) => tile(each, () => begin(() => post("/copy", { folder, name: each.name })), each.intro))}</ul>
        <div class="buttons">
          <button type="button" class="button" onClick=${() => ask("open")}>Open a folder…</button>
          <${FileButton} accept=".xlsx,.ods,.csv,.tsv,.html,.twee,.tw" onFile=${(file) => begin(() => upload("/import", file, { folder }))}>Import a workbook or a Twine story…<//>
        </div>
      </div>
    </div>
    ${asking && html`<${Folders} first=${folder} isOpening=${asking === "open"} onChoice=${asking === "open" ? open : saveIn} onClose=${() => ask("")} />`}
  </main>`;
}

function Folders({ first, isOpening, onChoice, onClose }) {
  const [path, setPath] = useState(first);
  const { answer, trouble } = useAnswer("/folders", { path });
  const row = (name, target, isCase) => html`<li>
    <button type="button" onClick=${() => (isOpening && isCase ? onChoice(target) : setPath(target))}>
      <span class="name">${name}</span>${isCase && html`<small>a case</small>`}
    </button>
  </li>`;
  return html`<${Dialog} title=${isOpening ? "Open a case" : "Where new cases go"} onClose=${onClose} onSubmit=${() => onChoice(path)}>
    <label>Folder <input value=${path} onInput=${({ target }) => setPath(target.value)} /></label>
    <${Trouble} text=${trouble} />
    <ul class="index folders">
      ${answer && answer.parent !== answer.path && row("↑ The folder above", answer.parent, false)}
      ${answer?.folders.map((each) => row(each.name, each.path, each.isCase))}
    </ul>
    <div class="buttons"><button class="button primary">${isOpening ? "Open" : "Use this folder"}</button></div>
  <//>`;
}
