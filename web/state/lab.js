/** The Heuristics screen: the check of the chosen heuristic, and the text in the editor. */

import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { guest, python } from "../python/client.js";
import { address, screen } from "./address.js";
import { about, shownBoard } from "./board.js";
import { draft, saveDraft } from "./draft.js";
import { callingWithOwn, isOwnWanted, valuesId } from "./own.js";
import { chosen, goalAddress, puzzle } from "./puzzle.js";
import { calling, remote } from "./remote.js";

const MOST_EARLIER_DRAFTS = 30;

const isOpen = computed(() => screen.value === "heuristics");

const heuristic = () => chosen(address.value, "heuristic");

function checked() {
  const [where, own] = [goalAddress(), valuesId(isOwnWanted.value)];
  return isOpen.value && where && own !== null ? { address: where, name: heuristic(), own } : null;
}

/** @type {Remote<Check>} */
export const check = remote(checked, callingWithOwn("check"));

/** The slow part of a check comes second. @type {Remote<Record<string, Verdict>>} */
export const dominance = remote(
  () => check.current.value && checked(),
  callingWithOwn("dominance"),
);

/** @type {Remote<Breakdown>} */
export const breakdown = remote(() => {
  const asked = about(isOpen.value && !isOwnWanted.value && shownBoard.value?.board);
  return asked && { ...asked, name: heuristic() };
}, calling("breakdown"));

const isWriting = computed(() => isOpen.value && isOwnWanted.value && python.isUp.value);

// While the user writes, both workers get ready for the check.
effect(() => void (isWriting.value && untracked(() => guest.start())));
remote(
  () => (isWriting.value && goalAddress() ? { address: goalAddress() } : null),
  calling("prepare"),
  { isAhead: true },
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
