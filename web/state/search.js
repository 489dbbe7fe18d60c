/** The search that the address asks for, the step that it is at, and Python's word on that step. */

import { computed, effect, signal } from "@preact/signals-core";
import { python, Refusal } from "../python/client.js";
import { frontierAt } from "../trace.js";
import { address, screen, wantedStep } from "./address.js";
import { callingWithOwn, isOwnWanted, valuesId } from "./own.js";
import { puzzleAddress, showsMap, wholeMap } from "./puzzle.js";
import { remote } from "./remote.js";

/** @type {Maybe<Explanation>} */
export const explanation = signal(null);
/** The row that the user has picked. @type {Maybe<number>} */
export const selected = signal(null);

/** The last click on a node, which in practice is an answer. @type {Maybe<{row: number}>} */
export const lastPick = signal(null);

/** @param {number | null} row */
export function pick(row) {
  selected.value = row;
  if (row !== null) lastPick.value = { row };
}

let searches = 0;

export const search = remote(
  () => {
    const own = valuesId(isOwnWanted.value);
    if (screen.value !== "search" || own === null) return null;
    const names = [...Object.keys(MENUS.defaults), "anyway"];
    const settings = Object.fromEntries(names.map((name) => [name, address.value[name]]));
    return { address: { ...puzzleAddress(), ...settings }, own };
  },
  async (asked, options) => {
    const args = { ...asked, number: ++searches };
    /** @type {Trace | null} */
    const found = await callingWithOwn("search")(args, options);
    if (!found) return null;
    const first = { number: found.number, step: Math.min(wantedStep.peek(), found.steps) };
    explanation.value = await askAboutSearch("explain", first, options);
    return found;
  },
);

/** Null if the worker has not got that search. If it should have, it is new, and searches again.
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

export const trace = search.answer;

let lastStep = 0;
export const step = computed(() => {
  if (!search.isBusy.value) lastStep = Math.min(wantedStep.value, trace.value?.steps ?? 0);
  return lastStep;
});

export const isSolved = computed(
  () => trace.value?.outcome === "solved" && step.value === trace.value.steps,
);
export const frontier = computed(() =>
  trace.value ? frontierAt(trace.value, step.value) : new Int32Array(),
);

/** Each row's place on the map. */
export const dots = remote(
  () => (showsMap.value && wholeMap.current.value && search.current.value?.number) || null,
  /** @returns {Promise<Int32Array | null>} */
  (number, options) => askAboutSearch("dots", { number }, options),
);

let isExplaining = false;

/** Asks about one step at a time, so that scrubbing never builds a queue. */
async function explainLatest() {
  const [shown, at] = [search.current.value, step.value];
  if (!shown || isExplaining) return;
  isExplaining = true;
  const told = await askAboutSearch("explain", { number: shown.number, step: at });
  isExplaining = false;
  if (shown === search.current.peek()) explanation.value = told;
  if (shown !== trace.peek() || at !== step.peek()) explainLatest();
}

effect(() => void explainLatest());

effect(() => {
  selected.value = null;
  if (!trace.value) explanation.value = null;
});
