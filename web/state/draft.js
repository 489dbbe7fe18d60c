/** The user's code, as it is kept in this browser. docs/formats.md describes the format. */

import { signal } from "@preact/signals-core";

const KEY = "eightfold.draft";

/**
 * @typedef {object} Draft
 * @property {string | null} text what the user last typed
 * @property {string[]} earlier what they had typed before other code took its place, newest first
 * @property {string | null} approved the code that they last chose to run
 * @property {boolean} isNewer whether they have typed since then
 */

/** @type {import("@preact/signals-core").Signal<Draft>} */
export const draft = signal(stored());
export const isUnsaved = signal(false);

// Another tab's typing arrives here, so that saving from this one never undoes it.
addEventListener("storage", ({ key }) => key === KEY && (draft.value = stored()));

/** @returns {Draft} */
function stored() {
  /** @type {Record<string, unknown>} */
  let found = {};
  try {
    found = JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    // Storage is refused or damaged: begin without a draft.
  }
  /** @param {string} name */
  const field = (name) => (typeof found[name] === "string" ? found[name] : null);
  return {
    text: field("text"),
    earlier: Array.isArray(found.earlier) ? found.earlier.map(String) : [],
    approved: field("approved"),
    isNewer: found.isNewer === true,
  };
}

/** @param {Partial<Draft>} change */
export function saveDraft(change) {
  draft.value = { ...draft.peek(), ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, ...draft.peek() }));
    isUnsaved.value = false;
  } catch {
    isUnsaved.value = true;
  }
}
