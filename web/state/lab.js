/** The Heuristics screen: the check of the chosen heuristic. */

import { computed, effect, untracked } from "@preact/signals-core";
import { guest, python } from "../python/client.js";
import { address, screen } from "./address.js";
import { about, shownBoard } from "./board.js";
import { callingWithOwn, isOwnWanted, valuesId } from "./own.js";
import { chosen, goalAddress } from "./puzzle.js";
import { calling, remote } from "./remote.js";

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
