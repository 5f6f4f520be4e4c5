// The case's files as text, with the same findings.

import {
  basicSetup,
  EditorState,
  EditorView,
  HighlightStyle,
  html,
  lintGutter,
  setDiagnostics,
  syntaxHighlighting,
  Transaction,
  tags,
  useEffect,
  useLayoutEffect,
  useRef,
  yaml,
} from "#vendor";
import { discard, drafts, finish, type } from "../editing.js";
import { UnsavedHere } from "../form/faults.js";
import { Trouble, useAnswer } from "../parts.js";
import { current, edition, findings, go, isEditable, keyOf, place, thingAt } from "../store.js";

/** @import { View } from "../types.js" */

const PAUSE = 600;
const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--link)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--good)" },
]);

/** Its trail is a file and a line. @type {View} */
export const sourceView = { name: "Source", Component: Source, suits: () => current.value.files.length > 0 };

function Source() {
  const { files } = current.value;
  const { trail } = place.value;
  const file = files.find((each) => each === trail[0] || each === thingAt(trail)?.file) ?? files[0];
  const row = (each) =>
    html`<li><button type="button" aria-current=${each === file} onClick=${() => go([each], "Source")}><span class="name">${each}</span></button></li>`;
  return html`<div class="split">
    <nav class="index" aria-label="Files"><ul class="scroll">${files.map(row)}</ul></nav>
    <${File} key=${file} file=${file} />
  </div>`;
}

/** @param {{ file: string }} props */
function File({ file }) {
  const { answer, trouble, isStale } = useAnswer("/source", { file }, edition.value);
  const draft = drafts.value[keyOf([file])];
  // Once the saved text has been read back, it is the one that counts. At once, or a key typed meanwhile would go.
  useLayoutEffect(() => {
    if (draft?.state === "saved" && !isStale && answer !== draft.seen) discard([file]);
  }, [answer, isStale, draft?.state]);
  // Until then, the one that was read before is out of date.
  const text = draft?.value ?? (isStale ? undefined : answer);
  return html`<div class="source">
    <${Trouble} text=${trouble} />
    <${UnsavedHere} trail=${[file]} />
    ${answer !== undefined && html`<${Editor} file=${file} text=${text} />`}
  </div>`;
}

/** @param {{ file: string, text?: string }} props Without a `text`, it keeps the one that it has. */
function Editor({ file, text }) {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  const editor = useRef(/** @type {EditorView | null} */ (null));
  const shown = useRef("");

  useLayoutEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged) return;
      const seen = shown.current;
      shown.current = state.doc.toString();
      if (!transactions[0].annotation(Transaction.remote))
        type({ do: "write", trail: [file], label: file, value: shown.current, seen }, PAUSE);
    });
    const extensions = [
      basicSetup,
      yaml(),
      syntaxHighlighting(COLOURS),
      lintGutter(),
      listener,
      EditorView.lineWrapping,
      EditorState.readOnly.of(!isEditable.value),
      EditorView.contentAttributes.of({ "aria-label": file, tabindex: "0" }),
    ];
    editor.current = new EditorView({ parent: holder.current ?? undefined, extensions });
    return () => {
      editor.current?.destroy();
      finish([file]);
    };
  }, []);

  useLayoutEffect(() => {
    if (text === undefined || text === shown.current) return;
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    editor.current?.dispatch({ changes: difference(shown.current, text), annotations });
  }, [text]);

  useEffect(() => {
    const view = /** @type {EditorView} */ (editor.current);
    const marks = findings.value
      .filter((each) => each.file === file)
      .map(({ line, column, severity, message, help }) => {
        const { from, to, text: words } = lineOf(view, line);
        const start = from + [...words].slice(0, column - 1).join("").length;
        return {
          from: start,
          to,
          severity: severity === "note" ? /** @type {const} */ ("info") : severity,
          message: `${message} ${help}`,
        };
      });
    view.dispatch(setDiagnostics(view.state, marks));
  }, [findings.value]);

  useEffect(() => {
    const view = /** @type {EditorView} */ (editor.current);
    const [, line] = place.value.trail;
    if (typeof line !== "number") return;
    view.dispatch({ selection: { anchor: lineOf(view, line).from }, scrollIntoView: true });
    view.focus();
  }, [place.value]);

  return html`<div class="editor" ref=${holder} />`;
}

/** @param {EditorView} view @param {number} number */
const lineOf = ({ state: { doc } }, number) => doc.line(Math.min(number, doc.lines));

/** One change, from the first character that differs to the last, so that the cursor stays where it is. */
function difference(old, now) {
  let [from, tail] = [0, 0];
  while (from < old.length && old[from] === now[from]) from++;
  while (tail < Math.min(old.length, now.length) - from && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: now.slice(from, now.length - tail) };
}
