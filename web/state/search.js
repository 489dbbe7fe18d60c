/** The search that the address asks for, the step that it is at, and Python's word on that step. */

import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { call, Refusal } from "../python/client.js";
import { frontierAt } from "../trace.js";
import { address } from "./address.js";

/** @template T @typedef {import("@preact/signals-core").Signal<T | null>} Maybe */

/** A quick search replaces the last one directly, with no empty page between them. */
const LINGER_MS = 150;

/** @type {Maybe<Puzzle>} */
export const puzzle = signal(null);
/** @type {Maybe<Trace>} */
export const trace = signal(null);
/** @type {Maybe<Explanation>} */
export const explanation = signal(null);
/** @type {Maybe<Message>} */
export const progress = signal(null);
/** What is wrong with the address. @type {Maybe<Problem>} */
export const problem = signal(null);
/** The row that the user has picked. @type {Maybe<number>} */
export const selected = signal(null);

/** The part of the address that decides the search. */
export const question = computed(() => {
  const { step, ...rest } = address.value;
  return JSON.stringify(rest);
});
const answered = signal("");
export const isSearching = computed(() => answered.value !== question.value);

/** The step in the address, which may lie beyond the search's last. */
export const wantedStep = computed(() => {
  const text = address.value.step;
  return text === "end" ? Infinity : Math.max(0, Number.parseInt(text, 10) || 0);
});

let lastStep = 0;
export const step = computed(() => {
  if (!isSearching.value) lastStep = Math.min(wantedStep.value, trace.value?.steps ?? 0);
  return lastStep;
});

export const isSolved = computed(
  () => trace.value?.outcome === "solved" && step.value === trace.value.steps,
);
export const frontier = computed(() =>
  trace.value ? frontierAt(trace.value, step.value) : new Int32Array(),
);

let searches = 0;
let stopper = new AbortController();
const reruns = signal(0);

export const cancel = () => stopper.abort();

export function rerun() {
  batch(() => {
    answered.value = "";
    reruns.value++;
  });
}

effect(() => {
  reruns.value;
  const dropper = new AbortController();
  const asked = question.value;
  untracked(() => search(asked, dropper.signal));
  return () => dropper.abort();
});

/** @param {string} asked @param {AbortSignal} drop */
async function search(asked, drop) {
  const args = { address: JSON.parse(asked) };
  /** @param {Trace | null} found @param {Explanation | null} told @param {Problem | null} wrong */
  const show = (found, told, wrong) =>
    batch(() => {
      trace.value = found;
      explanation.value = told;
      problem.value = wrong;
      selected.value = null;
    });
  const linger = setTimeout(() => drop.aborted || show(null, null, null), LINGER_MS);
  answered.value = "";
  progress.value = null;
  stopper = new AbortController();
  /** @type {Parameters<typeof show>} */
  let answer;
  try {
    puzzle.value = await call("describe", args, { drop });
    const number = ++searches;
    /** @type {Trace | null} */
    const found = await call(
      "search",
      { ...args, number },
      { drop, stop: stopper.signal, onProgress: (sofar) => (progress.value = sofar) },
    );
    const at = Math.min(wantedStep.peek(), found?.steps ?? 0);
    answer = [found, found && (await call("explain", { number, step: at }, { drop })), null];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    answer = [null, null, error.problem];
  }
  clearTimeout(linger);
  batch(() => {
    show(...answer);
    answered.value = asked;
  });
}

let isExplaining = false;

/** Asks about one step at a time, so that scrubbing never builds a queue. */
async function explainLatest() {
  const [shown, at] = [trace.value, step.value];
  if (!shown || isSearching.value || isExplaining) return;
  isExplaining = true;
  const told = await call("explain", { number: shown.number, step: at });
  isExplaining = false;
  if (shown === trace.peek() && !isSearching.peek()) {
    if (!told) return rerun(); // a new worker has not seen this search
    explanation.value = told;
  }
  if (shown !== trace.peek() || at !== step.peek()) explainLatest();
}

effect(() => void explainLatest());
