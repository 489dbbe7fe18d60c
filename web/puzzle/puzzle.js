/** The puzzle in the address, as Python reads it, and its map. */

import { computed } from "@preact/signals-core";
import { address } from "../app/address.js";
import { currentScreen } from "../app/screen.js";
import { calling, remote } from "../python/remote.js";

export const puzzleAddress = () => {
  const { board, goal, size } = address.value;
  return { board, goal, size };
};

/** @type {Remote<Puzzle>} */
export const described = remote(() => ({ address: puzzleAddress() }), calling("describe"));

/** The last puzzle that could be read: the board stays in view while Python is busy. */
let last = /** @type {Puzzle | null} */ (null);
export const puzzle = computed(() => {
  last = described.answer.value ?? last;
  return last;
});

/** The puzzle without its start, for what holds for every start. */
export function goalAddress() {
  const goal = puzzle.value?.text.goal;
  return goal && !described.problem.value ? { board: goal, goal } : null;
}

/** @type {Remote<WholeMap>} */
export const wholeMap = remote(
  () => (currentScreen.value.showsMap?.() ? { address: puzzleAddress() } : null),
  calling("map"),
);
