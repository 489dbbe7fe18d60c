/** Keeps a layout ready for the step that the page is at. */

import { computed, signal } from "@preact/signals-core";
import { followLatest, nextTask } from "../../../app/tasks.js";
import { step, trace } from "../state.js";
import { layoutAt } from "./layout.js";

/** @typedef {{trace: Trace, step: number, layout: import("./layout.js").Layout}} LaidOut */

/** The newest step whose layout is done. In a large tree it lags a little. @type {Maybe<LaidOut>} */
export const latestLayout = signal(null);

export function startLayout() {
  const moment = computed(() => trace.value && { trace: trace.value, step: step.value });
  followLatest(moment, async (wanted) => {
    if (!wanted) return void (latestLayout.value = null);
    const work = layoutAt(wanted.trace, wanted.step);
    let pass = work.next();
    for (; !pass.done; pass = work.next()) await nextTask();
    latestLayout.value = { ...wanted, layout: pass.value };
  });
}
