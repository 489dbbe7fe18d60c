/** The Heuristics screen: the check of the chosen heuristic, and the text in the editor. */

import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { guest, python } from "../python/client.js";
import { address, screen } from "./address.js";
import { shownBoard } from "./boards.js";
import { draft, saveDraft } from "./draft.js";
import { isOwnWanted, ownId, ownValues } from "./own.js";
import { chosen, described, goalAddress, puzzle } from "./puzzle.js";
import { remote } from "./remote.js";

const MOST_EARLIER_DRAFTS = 30;

const isOpen = computed(() => screen.value === "heuristics");

export const check = remote(
  () => {
    const [where, own] = [goalAddress(), isOwnWanted.value ? ownId() : 0];
    return isOpen.value && where && own !== null
      ? { where, name: chosen(address.value, "heuristic"), own }
      : null;
  },
  /** @returns {Promise<Check>} */
  ({ where, name, own }, options) =>
    python.call("check", { address: where, name, values: own ? ownValues() : undefined }, options),
);

export const breakdown = remote(
  () => {
    const [where, board] = [goalAddress(), Array.from(shownBoard.value?.board ?? [])];
    const isWanted = isOpen.value && !isOwnWanted.value && described.current.value;
    return isWanted ? { address: where, name: chosen(address.value, "heuristic"), board } : null;
  },
  /** @returns {Promise<Breakdown>} */
  (args, options) => python.call("breakdown", args, options),
);

/** Code that is in the editor but is not yet the user's draft. @type {Maybe<string>} */
const borrowed = signal(null);

/** @param {string} name */
export const exampleCode = (name) =>
  MENUS.ownExamples[name].replaceAll("{columns}", String(puzzle.peek()?.shape.columns ?? 3));

export const editorText = computed(
  () => borrowed.value ?? draft.value.text ?? exampleCode(Object.keys(MENUS.ownExamples)[0]),
);

/** Shows an example, or a link's code. The draft stays as it is until the user types.
 * @param {string} code */
export function borrow(code) {
  borrowed.value = code === draft.peek().text ? null : code;
}

/** All that the user has typed and that the editor does not show now, newest first. */
export const earlierDrafts = computed(() => {
  const { text, earlier } = draft.value;
  return borrowed.value === null || text === null ? earlier : [text, ...earlier];
});

/** @param {string} text */
export function typeCode(text) {
  if (text === editorText.peek()) return;
  const earlier = [...new Set(earlierDrafts.peek())].slice(0, MOST_EARLIER_DRAFTS);
  batch(() => {
    saveDraft({ text, earlier, isNewer: true });
    borrowed.value = null;
  });
}

const linked = computed(() => address.value.code);
let isFirst = true;

effect(() => {
  const code = linked.value;
  // After a reload, the draft may be newer than the code that was last checked.
  const isOlder = isFirst && code === draft.peek().approved && draft.peek().isNewer;
  isFirst = false;
  if (code && !isOlder) borrow(code);
});

effect(() => {
  const isNeeded = isOpen.value && isOwnWanted.value && python.isUp.value;
  if (isNeeded) untracked(() => guest.start());
});
