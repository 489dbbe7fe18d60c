/** The code on screen. It is always the address's `code`, so it is also what is shared and run.
 * It is one of two documents: the user's own draft, or a link's code. Neither overwrites the other. */

import { batch, computed, effect } from "@preact/signals-core";
import { address, amend, go, MINE } from "../../app/address.js";
import { puzzle } from "../../puzzle/puzzle.js";
import { draft, isOutdatedDraft, saveDraft } from "./draft.js";
import { needsUserCode } from "./evaluation.js";

const MOST_KEPT = 30;

/** @param {string} name */
export const exampleCode = (name) =>
  MENUS.ownExamples[name].replaceAll("{columns}", String(puzzle.peek()?.shape.columns ?? 3));

const draftText = computed(
  () => draft.value.text ?? exampleCode(Object.keys(MENUS.ownExamples)[0]),
);

export const isLinked = computed(() => "code" in address.value && !address.value[MINE]);
export const code = computed(() => (isLinked.value ? address.value.code : draftText.value));

/** All of the user's own texts that are not on screen, newest first. */
export const otherDrafts = computed(() => {
  const { text, earlier } = draft.value;
  return isLinked.value && text !== null ? [text, ...earlier] : earlier;
});

/** @param {string} text */
export function typeCode(text) {
  if (!isLinked.peek()) return saveDraft({ text });
  const others = draft.peek().edited.filter((other) => other !== code.peek() && other !== text);
  batch(() => {
    saveDraft({ edited: [text, ...others].slice(0, MOST_KEPT) });
    amend({ code: text });
  });
}

/** Shows the user's own draft. Back leads to a link's code again. */
export const showDraft = () => go({ code: draftText.peek(), [MINE]: "1" });

/** @param {string} text */
export const showLinked = (text) => go({ code: text, [MINE]: null });

/** Makes a text the user's draft, and keeps the one before. @param {string} text */
export function replaceDraft(text) {
  const examples = Object.keys(MENUS.ownExamples).map(exampleCode);
  const kept = [draftText.peek(), ...draft.peek().earlier].filter(
    (other) => other.trim() && other !== text && !examples.includes(other),
  );
  batch(() => {
    saveDraft({ text, earlier: [...new Set(kept)] });
    if (isLinked.peek()) showDraft();
  });
}

/** Keeps the address's code the same as the draft, while that is what is on screen. */
export function startCode() {
  if (isOutdatedDraft(address.peek().code)) amend({ [MINE]: "1" });
  effect(() => {
    const now = address.value;
    const showsDraft = !isLinked.value && (now[MINE] || needsUserCode.value);
    if (showsDraft && now.code !== code.value) amend({ code: code.value, [MINE]: "1" });
  });
}
