/** All that the views draw from: a trace, a step in it, its explanation, and the picked node. */

import { computed, signal } from "@preact/signals-core";
import { setting, wantedStep } from "../../app/address.js";
import { isOnScreen } from "../../app/screen.js";
import { followLatest, watch } from "../../app/tasks.js";
import { python } from "../../python/client.js";
import { frontierAt, neighbourOf } from "../../ui/trace.js";
import { about, explanation, search } from "./search.js";

export { explanation };

/** While a new search runs, this is for a moment still the last one. */
export const trace = search.answer;
/** The trace, only if it is of the present address. */
export const currentTrace = search.current;

export const VIEWS = ["tree", "map", "lists"];
export const view = computed(() => VIEWS.find((name) => name === setting("view")) ?? VIEWS[0]);
export const showsMap = computed(() => isOnScreen("search") && view.value === "map");

let lastStep = 0;
/** The address's step, up to the trace's last. It holds still while a new search runs. */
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

/** The row that the user has picked. @type {Maybe<number>} */
export const selected = signal(null);

/** The last click on a node, which in practice is an answer. @type {Maybe<{row: number}>} */
export const lastPick = signal(null);

/** The second click of a double click would land on whatever the first one brought up.
 * @param {number | null} row @param {UIEvent} [click] */
export function pick(row, click) {
  if (click && click.detail > 1) return;
  selected.value = row;
  if (row !== null) lastPick.value = { row };
}

/** Picks a node next to the picked one. @param {string} way Up, Down, Left or Right */
export function moveSelection(way) {
  const [shown, at, row] = [trace.peek(), step.peek(), selected.peek()];
  if (shown) selected.value = row === null ? shown.focus[at] : neighbourOf(shown, at, row, way);
}

export function startState() {
  const moment = computed(() => ({ shown: currentTrace.value, at: step.value }));
  followLatest(moment, async ({ shown, at }) => {
    if (!shown) return;
    const told = await python.call("explain", { ...about(shown), step: at });
    if (shown === currentTrace.peek()) explanation.value = told;
  });
  watch([trace, computed(() => setting("node"))], () => {
    const named =
      setting("node") === "reopened"
        ? trace.value?.reopened[0]
        : Number.parseInt(setting("node"), 10);
    selected.value = named !== undefined && trace.value?.added[named] !== undefined ? named : null;
    if (!trace.value) explanation.value = null;
  });
}
