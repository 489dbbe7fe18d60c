/** The steps of a search that the user brought to Review. An address names them with `work`. */

import { stored } from "../app/stored.js";
import { puzzleAddress } from "../puzzle/puzzle.js";

export const ownSearch = stored("steps", {
  id: "",
  puzzle: /** @type {Address} */ ({}),
  values: /** @type {Float64Array} */ (new Float64Array()),
  sentences: /** @type {Message[]} */ ([]),
});

/** A call's arguments, with the steps if they are these, for this puzzle. Null until that is known.
 * @template Args @param {string} id @param {Args} args */
export function withSteps(id, args) {
  if (!ownSearch.isLoaded.value) return null;
  const [kept, { board, goal }] = [ownSearch.value.value, puzzleAddress()];
  const isHere = kept.id === id && kept.puzzle.board === board && kept.puzzle.goal === goal;
  return { ...args, values: isHere ? kept.values : undefined };
}
