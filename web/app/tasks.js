/** Ways to say when work is done: later, on a change, in turn, or only for the newest question. */

import { effect, untracked } from "@preact/signals-core";

/** Ends the present task, so that the page can answer the user before long work goes on. */
export const nextTask = () => new Promise((resume) => setTimeout(resume));

/** Acts now, and again whenever one of these signals changes, whatever else the action reads.
 * @param {{value: unknown}[]} signals @param {() => unknown} action */
export function watch(signals, action) {
  effect(() => {
    for (const each of signals) each.value;
    untracked(action);
  });
}

/** Works on one question at a time, and then on the newest, skipping any that came between.
 * So dragging the slider never builds up a queue.
 * @template T @param {{value: T}} question @param {(question: T) => Promise<void>} work */
export function followLatest(question, work) {
  let isWorking = false;
  watch([question], async function next() {
    if (isWorking) return;
    const asked = question.value;
    isWorking = true;
    await work(asked).finally(() => (isWorking = false));
    if (asked !== question.value) next();
  });
}

/** A function that starts each piece of work when the one before it has ended. Work that is
 * dropped never ends, so the queue stops waiting for it.
 * @returns {<T>(work: () => Promise<T>, drop?: AbortSignal) => Promise<T>} */
export function createQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (work, drop) => {
    const before = last;
    const done = before.then(work);
    const dropped = new Promise((resolve) => drop?.addEventListener("abort", resolve));
    last = Promise.race([done.catch(() => null), dropped.then(() => before)]);
    return done;
  };
}
