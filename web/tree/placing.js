/** Keeps a layout ready for the step that the page is at. */

import { effect, signal } from "@preact/signals-core";
import { step, trace } from "../state/search.js";
import { nextTask } from "../tasks.js";
import { layoutAt } from "./layout.js";

/** @typedef {{trace: Trace, step: number, layout: import("./layout.js").Layout}} Placed */

/** The newest step whose layout is done. In a large tree it lags a little. @type {Maybe<Placed>} */
export const placed = signal(null);

let isPlacing = false;

/** One step at a time, so that scrubbing never builds a queue. */
async function placeLatest() {
  const [wanted, at] = [trace.value, step.value];
  if (!wanted) placed.value = null;
  if (!wanted || isPlacing) return;
  isPlacing = true;
  const work = layoutAt(wanted, at);
  let pass = work.next();
  for (; !pass.done; pass = work.next()) await nextTask();
  isPlacing = false;
  placed.value = { trace: wanted, step: at, layout: pass.value };
  if (wanted !== trace.peek() || at !== step.peek()) placeLatest();
}

effect(() => void placeLatest());
