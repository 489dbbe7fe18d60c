/** Which settings a method has, what they are set to, and what to call them. */

import { address } from "../app/address.js";
import { hasText, t } from "../app/text.js";
import { puzzle } from "../puzzle/puzzle.js";

/** What the address calls the heuristic that the user writes. */
export const USER_HEURISTIC = "own";

/** A setting of the search: as given, or else as is usual for the puzzle's size.
 * @param {Address} values @param {string} name */
export const chosen = (values, name) =>
  values[name]?.toLowerCase() || puzzle.value?.usual[name] || String(MENUS.defaults[name] ?? "");

export const takesHeuristic = () =>
  MENUS.algorithms[chosen(address.value, "algorithm")]?.includes("heuristic");

/** The settings that apply, the algorithm first. @param {Address} values */
export const settingsFor = (values) => [
  "algorithm",
  ...(MENUS.algorithms[chosen(values, "algorithm")] ?? []),
];

/** A setting in a few words. @param {string} name @param {string} value */
export function brief(name, value) {
  const key = [`${name}.${value}.brief`, `${name}.${value}`, `${name}.brief`].find(hasText);
  return key ? t(key, { value }) : value;
}

/** @param {string} name @returns {[value: string, text: string][]} */
export function choicesOf(name) {
  const offered = puzzle.value?.heuristics ?? [...MENUS.choices.heuristic, USER_HEURISTIC];
  const values = name === "heuristic" ? offered : MENUS.choices[name];
  return values.map((value) => [value, t(`${name}.${value}`)]);
}
