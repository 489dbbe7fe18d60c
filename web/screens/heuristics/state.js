/** The Heuristics screen: the check of the chosen heuristic. */

import { computed } from "@preact/signals-core";
import { address } from "../../app/address.js";
import { isOnScreen } from "../../app/screen.js";
import { watch } from "../../app/tasks.js";
import { chosen } from "../../method/settings.js";
import { callingWithValues, idOfValues, needsUserCode } from "../../method/user-code/evaluation.js";
import { boardQuestion, shownBoard } from "../../puzzle/big-board.js";
import { goalAddress } from "../../puzzle/puzzle.js";
import { guest, python } from "../../python/client.js";
import { calling, remote } from "../../python/remote.js";

const isOpen = computed(() => isOnScreen("heuristics"));

const heuristic = () => chosen(address.value, "heuristic");

function checked() {
  const [where, valuesId] = [goalAddress(), idOfValues(needsUserCode.value)];
  if (!isOpen.value || !where || valuesId === null) return null;
  return { address: where, name: heuristic(), valuesId };
}

/** @type {Remote<Check>} */
export const check = remote(checked, callingWithValues("check"));

/** The slow part of a check comes second. @type {Remote<Record<string, Verdict>>} */
export const dominance = remote(
  () => check.current.value && checked(),
  callingWithValues("dominance"),
);

/** @type {Remote<Breakdown>} */
export const breakdown = remote(() => {
  const asked = boardQuestion(isOpen.value && !needsUserCode.value && shownBoard.value?.board);
  return asked && { ...asked, name: heuristic() };
}, calling("breakdown"));

const isWriting = computed(() => isOpen.value && needsUserCode.value && python.isUp.value);

// While the user writes, both workers get ready for the check.
export const startGuest = () => watch([isWriting], () => isWriting.value && guest.start());
remote(
  () => (isWriting.value && goalAddress() ? { address: goalAddress() } : null),
  calling("prepare"),
  { isAhead: true },
);
