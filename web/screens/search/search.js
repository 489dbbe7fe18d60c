/** The search that the address asks for, and questions to Python about it. */

import { signal } from "@preact/signals-core";
import { address, wantedStep } from "../../app/address.js";
import { isOnScreen } from "../../app/screen.js";
import { callingWithValues, idOfValues, needsUserCode } from "../../method/user-code/evaluation.js";
import { puzzleAddress } from "../../puzzle/puzzle.js";
import { python, Refusal } from "../../python/client.js";
import { remote } from "../../python/remote.js";

/** What Python says about the step. The first comes with the search. @type {Maybe<Explanation>} */
export const explanation = signal(null);
let searches = 0;

export const search = remote(
  () => {
    const valuesId = idOfValues(needsUserCode.value);
    if (!isOnScreen("search") || valuesId === null) return null;
    const names = [...Object.keys(MENUS.defaults), "anyway"];
    const settings = Object.fromEntries(names.map((name) => [name, address.value[name]]));
    return { address: { ...puzzleAddress(), ...settings }, valuesId };
  },
  async (asked, options) => {
    const args = { ...asked, number: ++searches };
    /** @type {Trace | null} */
    const found = await callingWithValues("search")(args, options);
    if (!found) return null;
    const first = { number: found.number, step: Math.min(wantedStep.peek(), found.steps) };
    explanation.value = await askAboutSearch("explain", first, options);
    return found;
  },
);

/** Null if the worker no longer has that search. If it is the one on screen, the worker must have
 * been replaced, so the search is run again.
 * @param {string} name @param {{number?: number, [name: string]: unknown}} args
 * @param {object} [options] @returns {Promise<any>} */
export async function askAboutSearch(name, args, options) {
  try {
    return await python.call(name, args, options);
  } catch (error) {
    if (!(error instanceof Refusal && error.problem.setting === "number")) throw error;
    if (args.number === search.current.peek()?.number) search.rerun();
    return null;
  }
}
