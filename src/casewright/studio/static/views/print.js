// The sheets as they print, all that can be taken away, and the merging of a workbook that has come back.

import { html, useState } from "#vendor";
import { request, upload } from "../client.js";
import { change, complain, tell } from "../editing.js";
import { counted, Dialog, FileButton, Trouble, useAnswer, useAttempt, Words } from "../parts.js";
import { edition, go, isEditable } from "../store.js";

/** @import { Value, View } from "../types.js" */

/** @type {View} */
export const printView = { name: "Print", Component: Print };

const OUTPUTS = [
  ["deck", "The deck", "A PDF of the cards and sheets, to print and cut."],
  ["player", "The player’s page", "One file that playtesters open in a browser."],
  ["report", "The report", "The verdict, the graphs and the balance."],
  ["workbook", "A workbook", "For a co-writer who likes spreadsheets."],
];

function Print() {
  const { answer, trouble, isStale } = useAnswer("/sheets", {}, edition.value);
  return html`<div class="split">
    <div class="outputs scroll">
      ${OUTPUTS.map(([what, name, words]) => html`<${Output} what=${what} name=${name} words=${words} />`)}
      ${isEditable.value && html`<${Merge} />`}
      <button type="button" class="link" onClick=${() => go(["print"])}>Paper, card size and colours</button>
    </div>
    <div class="sheets scroll" tabindex="0" role="region" aria-label="The sheets" aria-busy=${isStale}>
      <${Trouble} text=${trouble} />
      ${!answer && !trouble && html`<p class="aside">Setting the cards in type…</p>`}
      ${answer?.map((address, index) => html`<img src=${address} alt="Sheet ${index + 1} of ${answer.length}" loading="lazy" />`)}
    </div>
  </div>`;
}

function Output({ what, name, words }) {
  const [download, trouble, isBusy] = useAttempt(async () => {
    await change(async () => ({})); // What is being typed is saved first.
    const response = await request("/output", { what }, { method: "POST" });
    const file = decodeURIComponent(String(response.headers.get("Casewright-Name")));
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    tell(`${file} is in your downloads. ${decodeURIComponent(response.headers.get("Casewright-Remark") ?? "")}`);
  });
  return html`<div>
    <button type="button" class="button ${what === "deck" ? "primary" : ""}" aria-busy=${isBusy} onClick=${download}>${name}</button>
    <p class="aside">${isBusy ? "Making it…" : words}</p>
    <${Trouble} text=${trouble} />
  </div>`;
}

/** Shows what a workbook would change, and asks about each clash, before anything is saved. */
function Merge() {
  const [trial, setTrial] = useState(/** @type {Value} */ (null));
  const close = () => setTrial(null);
  const look = (file) =>
    upload("/merge", file, {}).then(
      (answer) => setTrial({ ...answer, file }),
      (error) => setTrial({ file, trouble: error.message }),
    );
  async function merge(sides) {
    const query = { edition: trial.edition, sides: trial.clashes.map((_, index) => sides[index]) };
    close();
    const answer = await change(() => upload("/merge", trial.file, query)).catch(complain);
    if (answer) tell(`Merged ${trial.file.name}. Undo takes it back.`);
  }
  const clash = ({ words, mine, theirs }, index) => html`<fieldset>
    <legend>${words}</legend>
    <label class="option"><input type="radio" name=${index} value="mine" required /><span><b>Yours:</b> ${mine}</span></label>
    <label class="option"><input type="radio" name=${index} value="theirs" /><span><b>Theirs:</b> ${theirs}</span></label>
  </fieldset>`;
  const count = trial?.changes ? trial.changes.length + trial.clashes.length : 0;
  return html`<div>
    <${FileButton} accept=".xlsx,.ods" onFile=${look}>Merge a workbook…<//>
    <p class="aside">Brings in what a co-writer has changed.</p>
    ${
      trial &&
      html`<${Dialog} title="Merge ${trial.file.name}" onClose=${close} onSubmit=${merge}>
        <${Trouble} text=${trial.trouble} />
        ${trial.remarks?.map((remark) => html`<p class="fault warning"><${Words} text=${remark} /></p>`)}
        ${trial.clashes?.map(clash)}
        ${trial.changes?.length > 0 && html`<ul class="changes">${trial.changes.map((line) => html`<li>${line}</li>`)}</ul>`}
        ${count ? html`<div class="buttons"><button class="button primary">Merge ${counted(count, "change")}</button></div>` : !trial.trouble && html`<p>There is nothing of theirs to bring in.</p>`}
      <//>`
    }
  </div>`;
}
