/** A value that Python works out. It follows its question, and only the newest answer counts. */

import { batch, computed, signal } from "@preact/signals-core";
import { watch } from "../app/tasks.js";
import { python, Refusal } from "./client.js";
import { keyOf } from "./key.js";

/** A quick answer replaces the last one directly, with no empty page between them. */
const LINGER_MS = 150;

/** Every remote value on the page. @type {{start: () => void, isAwaited: () => boolean}[]} */
const remotes = [];

/** Until this is called, a remote value asks Python nothing. */
export function startRemotes() {
  for (const { start } of remotes) start();
}

export const isAnyBusy = computed(() => remotes.some(({ isAwaited }) => isAwaited()));

/** The usual remote value: its question is the arguments of a call to Python.
 * @template {keyof Calls} Name
 * @param {Name} name @param {() => Calls[Name]["args"] | null} question
 * @param {{isAhead?: boolean}} [options] */
export const asking = (name, question, options) =>
  remote(question, (args, how) => python.call(name, args, how), options);

/**
 * @template Question, Answer
 * @param {() => Question | null} question plain data, or null while nothing is wanted
 * @param {(question: Question, options: Required<Omit<import("./client.js").CallOptions, "isPatient">>) =>
 *   Promise<Answer>} load
 * @param {{isAhead?: boolean}} [options] work done ahead does not count as the page being busy
 */
export function remote(question, load, { isAhead = false } = {}) {
  const wanted = computed(question);
  const asked = computed(() => keyOf(wanted.value));
  /** The key of the question that has been answered, or "" while one is being asked. */
  const answered = signal("null");
  const reruns = signal(0);
  /** @type {Maybe<Answer>} */
  const answer = signal(null);
  /** @type {Maybe<Problem>} */
  const problem = signal(null);
  /** @type {Maybe<any>} */
  const progress = signal(null);
  let stopper = new AbortController();

  /** @param {string} key @param {Answer | null} value @param {Problem | null} wrong */
  function settle(key, value, wrong) {
    batch(() => {
      [answered.value, answer.value, problem.value] = [key, value, wrong];
    });
  }

  /** @param {string} key @param {AbortSignal} drop */
  async function ask(key, drop) {
    const args = wanted.peek();
    if (args === null) return settle(key, null, null);
    const linger = setTimeout(() => drop.aborted || settle("", null, null), LINGER_MS);
    [answered.value, progress.value, stopper] = ["", null, new AbortController()];
    /** @param {unknown} sofar */
    const onProgress = (sofar) => (progress.value = sofar);
    try {
      const value = await load(args, { drop, stop: stopper.signal, onProgress });
      if (!drop.aborted) settle(key, value, null);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!drop.aborted) settle(key, null, error.problem);
    } finally {
      clearTimeout(linger);
    }
  }

  function start() {
    let dropper = new AbortController();
    watch([asked, reruns], () => {
      dropper.abort();
      dropper = new AbortController();
      ask(asked.value, dropper.signal);
    });
  }

  const isBusy = computed(() => answered.value !== asked.value);
  remotes.push({ start, isAwaited: () => !isAhead && isBusy.value });
  return {
    /** While a new answer is on its way, this may for a moment still be the last one. */
    answer,
    /** The answer, only if it is to the present question. */
    current: computed(() => (isBusy.value ? null : answer.value)),
    problem,
    progress,
    isBusy,
    cancel: () => stopper.abort(),
    rerun: () => void reruns.value++,
  };
}
