/** A value that Python works out. It follows its question, and only the newest answer counts. */

import { batch, computed, signal } from "@preact/signals-core";
import { watch } from "../app/tasks.js";
import { python, Refusal } from "./client.js";

/** A quick answer replaces the last one directly, with no empty page between them. */
const LINGER_MS = 150;

/** Every remote value on the page. @type {{start: () => void, isAwaited: () => boolean}[]} */
const remotes = [];

/** Until this is called, a remote value asks Python nothing. */
export function startRemotes() {
  for (const { start } of remotes) start();
}

export const isAnyBusy = computed(() => remotes.some(({ isAwaited }) => isAwaited()));

/** The usual way to load: the question is the arguments of a call to Python.
 * @param {string} name @returns {(args: object, options: object) => Promise<any>} */
export const calling = (name) => (args, options) => python.call(name, args, options);

/**
 * @template Question, Answer
 * @param {() => Question | null} question plain data, or null while nothing is wanted
 * @param {(question: Question, options: Required<import("./client.js").CallOptions>) =>
 *   Promise<Answer>} load
 * @param {{isAhead?: boolean}} [options] work done ahead does not count as the page being busy
 */
export function remote(question, load, { isAhead = false } = {}) {
  // Questions are compared as JSON, so an equal one is not asked again. "" is no question at all.
  const asked = computed(() => JSON.stringify(question()));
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
    if (key === "null") return settle(key, null, null);
    const linger = setTimeout(() => drop.aborted || settle("", null, null), LINGER_MS);
    [answered.value, progress.value, stopper] = ["", null, new AbortController()];
    /** @param {unknown} sofar */
    const onProgress = (sofar) => (progress.value = sofar);
    try {
      const value = await load(JSON.parse(key), { drop, stop: stopper.signal, onProgress });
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
