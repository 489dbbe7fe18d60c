/** A method as the address spells it, `astar:misplaced:weight=2`, and as a person would. */

import { computed } from "@preact/signals-core";
import { address } from "../app/address.js";
import { brief, chosen, settingsFor } from "./settings.js";

export const MOST_METHODS = 6;

/** The methods of the race, each like `astar:misplaced:weight=2`. */
export const methods = computed(() => (address.value.methods || MENUS.methods).split(","));

/** @param {string} method @returns {Address} */
export function valuesOf(method) {
  const [algorithm, ...parts] = method.split(":");
  const options = parts.map((part) => (part.includes("=") ? part.split("=") : ["heuristic", part]));
  return { ...Object.fromEntries(options), algorithm };
}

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
