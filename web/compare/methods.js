/** A method as the address spells it, `astar:misplaced:weight=2`, and as a person would. */

import { go, methods, valuesOf } from "../state/address.js";
import { chosen } from "../state/puzzle.js";
import { brief, settingsFor } from "../views/method.js";

/** @param {Address} values */
export function spell(values) {
  return settingsFor(values)
    .filter((name) => values[name])
    .map((name) => {
      const value = values[name].replace(/[,:=]/g, " ");
      return name === "algorithm" || name === "heuristic" ? value : `${name}=${value}`;
    })
    .join(":");
}

/** @param {string} method */
export function titleOf(method) {
  /** @type {Address} */
  const values = { heuristic: chosen({}, "heuristic"), ...valuesOf(method) };
  const names = settingsFor(values).filter((name) => values[name]);
  return names.map((name) => brief(name, values[name])).join(" · ");
}

/** Puts methods in place of one, or after the last. @param {number} place @param {string[]} others */
export function replaceMethod(place, ...others) {
  go({
    methods: methods
      .peek()
      .toSpliced(place, 1, ...others)
      .join(","),
  });
}
