/** The puzzle in the address, as Python reads it, and its map. */

import { computed } from "@preact/signals-core";
import { address, screen, setting } from "./address.js";
import { calling, remote } from "./remote.js";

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

/** A setting of the search: as given, or else as is usual for the puzzle's size.
 * @param {Address} values @param {string} name */
export const chosen = (values, name) =>
  values[name]?.toLowerCase() || puzzle.value?.usual[name] || String(MENUS.defaults[name] ?? "");

export const takesHeuristic = () =>
  MENUS.algorithms[chosen(address.value, "algorithm")]?.includes("heuristic");

/** The puzzle without its start, for what holds for every start. */
export function goalAddress() {
  const goal = puzzle.value?.text.goal;
  return goal && !described.problem.value ? { board: goal, goal } : null;
}

export const showsMap = computed(() => screen.value === "search" && setting("view") === "map");

/** @type {Remote<WholeMap>} */
export const wholeMap = remote(
  () => (showsMap.value || screen.value === "compare" ? { address: puzzleAddress() } : null),
  calling("map"),
);
