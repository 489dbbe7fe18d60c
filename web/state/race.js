/** The race: a search for each method, all under one count of expansions. And the experiment. */

import { computed, effect, signal } from "@preact/signals-core";
import { address, methods, screen, wantedStep } from "./address.js";
import { callingWithOwn, usesOwn, valuesId } from "./own.js";
import { described, goalAddress, puzzleAddress } from "./puzzle.js";
import { remote } from "./remote.js";

export const MOST_METHODS = 6;
export const LEAST_METHODS = 2;

const racing = computed(() => methods.value.slice(0, MOST_METHODS));

/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();

/** Six searches at their node limit would not fit in memory together.
 * @template T @param {() => Promise<T>} work @param {AbortSignal} drop */
function inTurn(work, drop) {
  const before = lastInLine;
  const done = before.then(work);
  const dropped = new Promise((resolve) => drop.addEventListener("abort", resolve));
  lastInLine = Promise.race([done.catch(() => null), dropped.then(() => before)]);
  return done;
}

/** One for each place in the race, so that changing a method runs only that one again. */
export const runners = Array.from({ length: MOST_METHODS }, (_, place) =>
  remote(
    () => {
      const method = racing.value[place];
      if (screen.value !== "compare" || !method) return null;
      const own = valuesId(usesOwn(method));
      const isSolvable = described.current.value?.unsolvable === null;
      return own === null || !isSolvable ? null : { address: puzzleAddress(), method, own };
    },
    /** @returns {Promise<Runner>} */
    (args, options) => inTurn(() => callingWithOwn("runner")(args, options), options.drop),
  ),
);

export const isRaceBusy = computed(() => runners.some((runner) => runner.isBusy.value));

export const raceLength = computed(() =>
  Math.max(...runners.map(({ answer }) => answer.value?.expanded.at(-1) ?? 0)),
);
export const raceStep = computed(() => Math.min(wantedStep.value, raceLength.value));

/** A runner's last step within this many expansions. @param {Runner} runner @param {number} count */
export function stepAfter({ expanded, steps }, count) {
  let [low, high] = [0, steps];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (expanded[middle] <= count) low = middle;
    else high = middle - 1;
  }
  return low;
}

const plan = computed(() => {
  const [where, own] = [goalAddress(), valuesId(racing.value.some(usesOwn))];
  const numbers = Object.keys(MENUS.plan).map((name) => [name, address.value[name]]);
  const asked = {
    address: { ...where, ...Object.fromEntries(numbers) },
    methods: racing.value,
    own,
  };
  return where && own !== null ? JSON.stringify(asked) : null;
});

/** The experiment takes seconds, so it runs only when asked. @type {Maybe<string>} */
const started = signal(null);

/** @type {Remote<Experiment>} */
export const experiment = remote(
  () => (plan.value && started.value === plan.value ? JSON.parse(plan.value) : null),
  callingWithOwn("experiment"),
);

export function runExperiment() {
  if (started.peek() === plan.peek()) experiment.rerun();
  started.value = plan.peek();
}

effect(() => {
  if (plan.value && plan.value !== started.peek()) started.value = null;
});
