/** The Heuristics screen: the check of the chosen heuristic. */

import { computed } from "@preact/signals-core";
import { address } from "../../app/address.js";
import { isOnScreen } from "../../app/screen.js";
import { watch } from "../../app/tasks.js";
import { chosen } from "../../method/settings.js";
import { needsUserCode, withValues } from "../../method/user-code/evaluation.js";
import { boardQuestion, shownBoard } from "../../puzzle/big-board.js";
import { goalAddress } from "../../puzzle/puzzle.js";
import { guest, python } from "../../python/client.js";
import { asking } from "../../python/remote.js";

const isOpen = computed(() => isOnScreen("heuristics"));

const heuristic = () => chosen(address.value, "heuristic");

function checked() {
  const where = goalAddress();
  if (!isOpen.value || !where) return null;
  return withValues(needsUserCode.value, { address: where, name: heuristic() });
}

export const check = asking("check", checked);

/** The slow part of a check comes second. */
export const dominance = asking("dominance", () => check.current.value && checked());

export const breakdown = asking("breakdown", () => {
  const asked = boardQuestion(isOpen.value && !needsUserCode.value && shownBoard.value?.board);
  return asked && { ...asked, name: heuristic() };
});

const isWriting = computed(() => isOpen.value && needsUserCode.value && python.isUp.value);

// While the user writes, both workers get ready for the check.
export const startGuest = () => watch([isWriting], () => isWriting.value && guest.start());
asking(
  "prepare",
  () => {
    const where = isWriting.value && goalAddress();
    return where ? { address: where } : null;
  },
  { isAhead: true },
);
