/** The user's code, as it is kept in this browser. docs/formats.md describes the format. */

import { signal } from "@preact/signals-core";

const KEY = "eightfold.draft";

/**
 * @typedef {object} Draft
 * @property {string | null} text the user's own draft
 * @property {string[]} earlier drafts that they began another in place of, newest first
 * @property {string[]} edited links' code as they changed it, newest first
 * @property {string | null} approved the code that they last chose to run
 */

/** @type {Signal<Draft>} */
export const draft = signal(readDraft());
export const isUnsaved = signal(false);

/** Takes in what is typed in other tabs, so that saving from this one never undoes it. */
export const startDraft = () =>
  addEventListener("storage", ({ key }) => key === KEY && (draft.value = readDraft()));

/** @returns {Record<string, unknown>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {}; // storage is refused or damaged
  }
}

/** @returns {Draft} */
function readDraft() {
  const { text, earlier, edited, approved } = stored();
  /** @param {unknown} value */
  const one = (value) => (typeof value === "string" ? value : null);
  /** @param {unknown} value */
  const many = (value) => (Array.isArray(value) ? value.map(String) : []);
  return { text: one(text), earlier: many(earlier), edited: many(edited), approved: one(approved) };
}

/** Version 1 left the code that last ran in the address, while the user typed on in the draft.
 * @param {string} code */
export function isOutdatedDraft(code) {
  const { version, approved, isNewer } = stored();
  return version === 1 && isNewer === true && code === approved;
}

/** @param {Partial<Draft>} change */
export function saveDraft(change) {
  draft.value = { ...draft.peek(), ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 2, ...draft.peek() }));
    isUnsaved.value = false;
  } catch {
    isUnsaved.value = true;
  }
}
