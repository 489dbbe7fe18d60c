/** The text field of the start or the goal, with its message. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { address } from "../app/address.js";
import { watch } from "../app/tasks.js";
import { t } from "../app/text.js";
import { complaint } from "../ui/controls.js";
import { complaints, read, readSoFar, typed, typeInto } from "./edits.js";
import { described, puzzle } from "./puzzle.js";
import "./board-field.css";

const TYPING_PAUSE_MS = 500;
/** Four wide rows go on two lines, or the field would break one in the middle. */
const FOUR_ROWS = /^([^/]{6,}\/[^/]*) \/ ([^/]*\/[^/]*)$/;

let pause = 0;

/** @param {"board" | "goal"} field */
export function boardField(field) {
  const inAddress =
    described.problem.value?.setting === field ? described.problem.value.message : null;
  const message = complaints.value[field] ?? inAddress;
  const known = inAddress ? undefined : puzzle.value?.text[field].replace(FOUR_ROWS, "$1\n$2");
  const text = typed.value[field] ?? known ?? address.value[field] ?? "";

  function commit() {
    clearTimeout(pause);
    const unread = typed.peek()[field];
    return typeof unread === "string" ? read(field, unread) : true;
  }

  /** @param {InputEvent} event */
  function onInput(event) {
    const { value } = /** @type {HTMLTextAreaElement} */ (event.target);
    typeInto(field, value);
    clearTimeout(pause);
    if (event.inputType === "insertFromPaste") finish(/** @type {HTMLElement} */ (event.target));
    else if (value.trim()) {
      pause = window.setTimeout(() => readSoFar(field, value), TYPING_PAUSE_MS);
    }
  }

  /** Hands the arrow keys back to the timeline, too. @param {HTMLElement} element */
  async function finish(element) {
    if (await commit()) element.blur();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    finish(/** @type {HTMLElement} */ (event.target));
  }

  /** A new board is typed or pasted over the old one, but a mistake is mended in place.
   * @param {FocusEvent} event */
  function onFocus(event) {
    if (!message) /** @type {HTMLTextAreaElement} */ (event.target).select();
  }

  // A textarea, because an input would flatten the rows of a pasted board.
  return html`<textarea id=${field} class="board-field" aria-label=${t(`field.${field}`)}
      rows=${Math.min(8, text.split("\n").length)} spellcheck="false" autocomplete="off"
      autocapitalize="off" enterkeyhint="go" placeholder="1 2 3 / 4 5 6 / 7 8 x"
      aria-invalid=${Boolean(message)} aria-describedby="${field}-complaint"
      .value=${live(text)} @input=${onInput} @keydown=${onKey} @focus=${onFocus}
      @blur=${commit}></textarea>
    ${complaint(field, message)}`;
}

/** Python may rewrite a field just after the user has entered it. It must still be typed over. */
export const startBoardFields = () =>
  watch([puzzle], () =>
    queueMicrotask(() => {
      const entered = document.querySelector(".board-field:focus");
      const isUntyped = typeof typed.peek()[entered?.id ?? ""] !== "string";
      if (entered instanceof HTMLTextAreaElement && isUntyped) entered.select();
    }),
  );
