// Small parts that every view uses.

import { html, useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "#vendor";
import { get, isConnected } from "./client.js";
import { edition, isProving, keyOf } from "./store.js";

/** @import { Value } from "./types.js" */

const ICONS = {
  add: "M12 5v14M5 12h14",
  less: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  open: "M5 12h14M13 6l6 6-6 6",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  find: "M16 16l5 5M18 11a7 7 0 11-14 0 7 7 0 0114 0",
};

/** @param {{ name: keyof typeof ICONS }} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/** A button that shows only an icon. */
export const IconButton = ({ icon, label, ...rest }) =>
  html`<button type="button" class="round" aria-label=${label} title=${label} ...${rest}><${Icon} name=${icon} /></button>`;

/**
 * A message of ours. Names stand between backticks, and the writer's own words, which may hold one, between quotes.
 * @param {{ text: string }} props
 */
export const Words = ({ text }) =>
  text
    .split(/(“[^”]*”|`[^`]*`)/)
    .map((piece, index) => (index % 2 && piece[0] === "`" ? html`<code>${piece.slice(1, -1)}</code>` : piece));

/** The dot beside what has findings. @param {{ level?: string }} props */
export const Mark = ({ level }) => level && html`<span class="mark ${level}" role="img" aria-label="has findings" />`;

/** As a `ref`. @param {Element | null} element */
export const scrollIntoView = (element) => void element?.scrollIntoView({ block: "nearest" });

export const Trouble = ({ text }) => text && html`<p class="fault error" role="alert"><${Words} text=${text} /></p>`;

/** It is open for as long as it is drawn. Its children are a form, which Enter submits. */
export function Dialog({ title, onClose, onSubmit, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // This gives the cursor back.
  }, []);
  return html`<dialog ref=${dialog} aria-labelledby=${id} onCancel=${onClose}>
    <form class="stack" onSubmit=${submitting(onSubmit)}>
      <h2 id=${id}>${title}</h2>
      ${children}
    </form>
    <${IconButton} icon="close" label="Close" onClick=${onClose} />
  </dialog>`;
}

/**
 * A dialog that changes the case. It closes once that is done. A refusal stays in it, with what was typed.
 * @param {{ title: string, button: string, act: (fields: Value) => Promise<unknown>, onClose: () => void, children: unknown, isDanger?: boolean }} props
 */
export function EditDialog({ title, button, act, onClose, children, isDanger }) {
  const [submit, trouble] = useAttempt((fields) => act(fields).then(onClose));
  return html`<${Dialog} title=${title} onClose=${onClose} onSubmit=${submit}>
    ${children}
    <${Trouble} text=${trouble} />
    <div class="buttons">
      <button class="button ${isDanger ? "danger" : "primary"}">${button}</button>
      <button type="button" class="button" autofocus=${isDanger} onClick=${onClose}>Cancel</button>
    </div>
  <//>`;
}

/**
 * Work that a second click does not start again, why it failed if it did, and whether it is under way.
 * @param {(given: Value) => Promise<unknown>} work @returns {[(given?: Value) => void, string, boolean]}
 */
export function useAttempt(work) {
  const [{ isBusy, trouble }, setState] = useState({ isBusy: false, trouble: "" });
  function attempt(given) {
    if (isBusy) return;
    setState({ isBusy: true, trouble: "" });
    work(given).then(
      () => setState({ isBusy: false, trouble: "" }),
      (error) => setState({ isBusy: false, trouble: error.message }),
    );
  }
  return [attempt, trouble, isBusy];
}

/** A field that offers some words, and takes others too. */
export function Offering({ offers, ...rest }) {
  const id = useId();
  const options = useMemo(() => offers.map((offer) => html`<option value=${offer} />`), [offers]);
  return html`<input list=${id} autocomplete="off" ...${rest} /><datalist id=${id}>${options}</datalist>`;
}

/** A form's handler, which is given its named fields. @param {((fields: Value, form: HTMLFormElement) => unknown) | undefined} act */
export const submitting = (act) => (event) => {
  event.preventDefault();
  act?.(Object.fromEntries(new FormData(event.currentTarget)), event.currentTarget);
};

/** A button that asks for a file. */
export function FileButton({ accept, onFile, children, ...rest }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const chosen = ({ target }) => {
    if (target.files[0]) onFile(target.files[0]);
    target.value = "";
  };
  return html`<button type="button" class="button" onClick=${() => input.current?.click()} ...${rest}>${children}</button>
    <input ref=${input} type="file" hidden accept=${accept} onChange=${chosen} />`;
}

/** The handlers of an element onto which a file may be dropped. @param {(file: File) => unknown} onFile */
export const dropping = (onFile) => ({
  onDragOver: (event) => event.dataTransfer.types.includes("Files") && event.currentTarget.classList.add("is-over"),
  onDragLeave: (event) => event.currentTarget.classList.remove("is-over"),
  onDrop: (event) => {
    event.currentTarget.classList.remove("is-over");
    if (event.dataTransfer.files[0]) onFile(event.dataTransfer.files[0]);
  },
});

/**
 * What a route answers, asked anew when the query or `version` changes. The last answer stays meanwhile, and one
 * request at a time is under way. Without a `path` nothing is asked.
 * @param {string} path @param {Record<string, unknown>} query @param {unknown} [version] Such as the `edition`.
 * @returns {{ answer?: Value, trouble?: string, isStale: boolean }}
 */
export function useAnswer(path, query = {}, version = undefined) {
  const asked = keyOf([path, query, version]);
  const [last, setLast] = useState({ asked: "", answer: undefined, trouble: "" });
  const isBusy = useRef(false);
  const isOn = isConnected.value;
  useEffect(() => {
    if (!path || !isOn || isBusy.current || last.asked === asked) return;
    isBusy.current = true;
    get(path, query)
      .then(
        (answer) => ({ asked, answer, trouble: "" }),
        (error) => (isConnected.value ? { ...last, asked, trouble: error.message } : { ...last }),
      )
      .then((now) => {
        isBusy.current = false;
        setLast(now);
      });
  }, [asked, last, isOn]);
  return path ? { ...last, isStale: last.asked !== asked } : { isStale: false };
}

/**
 * What is proved for a chart. While it `isStale`, the answer is that for an earlier edition.
 * @param {"map" | "clock" | "mystery"} name @returns {{ answer?: Value, trouble?: string, isStale: boolean }}
 */
export function useProved(name) {
  // The verdict goes first.
  const { answer, trouble } = useAnswer(isProving.value ? "" : "/proved", { name }, edition.value);
  const last = useRef(/** @type {Value} */ (undefined));
  if (answer?.edition) last.current = answer;
  return { answer: last.current, trouble, isStale: last.current?.edition !== edition.value };
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
