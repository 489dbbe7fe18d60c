/** The puzzle in the address, as Python reads it, and its map. */

import { computed } from "@preact/signals-core";
import { address } from "../app/address.js";
import { currentScreen } from "../app/screen.js";
import { watch } from "../app/tasks.js";
import { python } from "../python/client.js";
import { asking } from "../python/remote.js";

export const puzzleAddress = () => {
  const { board, goal, size } = address.value;
  return { board, goal, size };
};

export const described = asking("describe", () => ({ address: puzzleAddress() }));

/** The last puzzle that could be read: the board stays in view while Python is busy. */
let last = /** @type {Described | null} */ (null);
export const puzzle = computed(() => {
  last = described.answer.value ?? last;
  return last;
});

const size = computed(() => JSON.stringify(puzzle.value?.shape));

/** Nothing that Python holds for one size of board is of use for another. */
export const startPuzzle = () => watch([size], () => python.giveMemoryBack());

/** The puzzle without its start, for what holds for every start. */
export function goalAddress() {
  const goal = puzzle.value?.text.goal;
  return goal && !described.problem.value ? { board: goal, goal } : null;
}

export const wholeMap = asking("wholeMap", () =>
  currentScreen.value.showsMap?.() ? { address: puzzleAddress() } : null,
);
