/** Copying text for the user. */

import { signal } from "@preact/signals-core";

const CONFIRM_MS = 1500;

/** What was copied a moment ago, for its button to confirm. @type {Maybe<string>} */
export const copied = signal(null);

/** @param {string} text @param {string} selector the element that shows it */
export async function copy(text, selector) {
  const shown = /** @type {Node} */ (document.querySelector(selector));
  try {
    await navigator.clipboard.writeText(text);
    copied.value = text;
    setTimeout(() => (copied.value = null), CONFIRM_MS);
  } catch {
    // Plain http and most frames have no clipboard: leave the text selected, ready for Ctrl-C.
    getSelection()?.selectAllChildren(shown);
  }
}
