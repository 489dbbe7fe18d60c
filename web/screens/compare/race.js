/** The race: a search for each method, all under one count of expansions. */

import { computed } from "@preact/signals-core";
import { go, wantedStep } from "../../app/address.js";
import { isOnScreen } from "../../app/screen.js";
import { createQueue } from "../../app/tasks.js";
import { MOST_METHODS, methods } from "../../method/syntax.js";
import {
  callingWithValues,
  idOfValues,
  isPreparing,
  methodUsesUserCode,
} from "../../method/user-code/evaluation.js";
import { described, puzzleAddress } from "../../puzzle/puzzle.js";
import { remote } from "../../python/remote.js";
import { createTimeline, WHOLE_SEARCH } from "../../ui/timeline.js";

export const LEAST_METHODS = 2;

export const racing = computed(() => methods.value.slice(0, MOST_METHODS));

/** Six searches at their node limit would not fit in memory together. */
const inTurn = createQueue();

/** One for each place in the race, so that changing a method runs only that one again. */
export const runners = Array.from({ length: MOST_METHODS }, (_, place) =>
  remote(
    () => {
      const method = racing.value[place];
      if (!isOnScreen("compare") || !method) return null;
      const valuesId = idOfValues(methodUsesUserCode(method));
      const isSolvable = described.current.value?.unsolvable === null;
      return valuesId === null || !isSolvable
        ? null
        : { address: puzzleAddress(), method, valuesId };
    },
    /** @returns {Promise<Runner>} */
    (args, options) => inTurn(() => callingWithValues("runner")(args, options), options.drop),
  ),
);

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

/** Puts methods in place of one, or after the last. @param {number} place @param {string[]} others */
export function replaceMethod(place, ...others) {
  go({ methods: methods.value.toSpliced(place, 1, ...others).join(",") });
}

/** A step of the race is one expansion by each runner. It is watched whole, unless slowed down. */
export const timeline = createTimeline({
  course: () => ({
    at: raceStep.value,
    steps: raceLength.value,
    isBusy: isPreparing.value || runners.some((runner) => runner.isBusy.value),
  }),
  label: "race.place",
  firstSpeed: WHOLE_SEARCH,
});
