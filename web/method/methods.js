/** The methods of the race, as Python reads them from the address. */

import { computed } from "@preact/signals-core";
import { address } from "../app/address.js";
import { t } from "../app/text.js";
import { edit } from "../puzzle/edits.js";
import { puzzle } from "../puzzle/puzzle.js";
import { asking } from "../python/remote.js";
import { brief, chosen, settingsFor } from "./settings.js";

/** More than the usual six, so that there is room for one's own. */
export const MOST_METHODS = 8;

const named = asking("methods", () => {
  const text = address.value.methods;
  return text ? { text } : null;
});
export const isReadingMethods = named.isBusy;

/** Those that suit the puzzle's size. */
export const usualMethods = () => puzzle.value?.methods ?? [];

/** The last that were read stay while Python is busy, so only a changed one runs again. */
let last = /** @type {Method[]} */ ([]);
export const methods = computed(
  () => (last = address.value.methods ? (named.answer.value ?? last) : usualMethods()),
);

/** @param {Method} method */
export function titleOf({ parts }) {
  if (parts.work) return t("review.mine");
  /** @type {Address} */
  const values = { heuristic: chosen({}, "heuristic"), ...parts };
  const names = settingsFor(values).filter((name) => values[name]);
  return names.map((name) => brief(name, values[name])).join(" · ");
}

/** Changes the method at a place, adds one after the last, or with null removes one.
 * @param {number} place @param {Address | null} change */
export const setMethod = (place, change) => edit("methods", "setMethod", { place, change });
