/** The race: a search for each method, all under one count of expansions. */

import { computed } from "@preact/signals-core";
import { wantedStep } from "../../app/address.js";
import { isOnScreen } from "../../app/screen.js";
import { createQueue } from "../../app/tasks.js";
import { isReadingMethods, MOST_METHODS, methods } from "../../method/methods.js";
import { withSteps } from "../../method/own-search.js";
import { isPreparing, methodUsesUserCode, withValues } from "../../method/user-code/evaluation.js";
import { described, puzzleAddress } from "../../puzzle/puzzle.js";
import { python } from "../../python/client.js";
import { remote } from "../../python/remote.js";
import { createTimeline, WHOLE_SEARCH } from "../../ui/timeline.js";

export const LEAST_METHODS = 2;

export const racing = computed(() => methods.value.slice(0, MOST_METHODS));

/** Several searches at their node limit would not fit in memory together. */
const inTurn = createQueue();

/** One for each place in the race, so that changing a method runs only that one again. */
export const runners = Array.from({ length: MOST_METHODS }, (_, place) =>
  remote(
    () => {
      const method = racing.value[place];
      const isSolvable = described.current.value?.unsolvable === null;
      if (!isOnScreen("compare") || !method || !isSolvable) return null;
      const asked = { address: puzzleAddress(), method: method.text };
      const { work } = method.parts;
      return work ? withSteps(work, asked) : withValues(methodUsesUserCode(method), asked);
    },
    (args, options) => inTurn(() => python.call("runner", args, options), options.drop),
  ),
);

export const raceLength = computed(() =>
  Math.max(...runners.map(({ answer }) => answer.value?.marks.expanded.at(-1) ?? 0)),
);
export const raceStep = computed(() => Math.min(wantedStep.value, raceLength.value));

/** A runner's count goes on with the race, even where its record does not. @param {Marks} marks */
export const expandedBy = ({ expanded, steps }) => Math.min(raceStep.value, expanded[steps]);

/** A runner's last step within this many expansions. @param {Marks} marks @param {number} count */
export function stepAfter({ expanded, steps }, count) {
  let [low, high] = [0, steps];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (expanded[middle] <= count) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A step of the race is one expansion by each runner. It is watched whole, unless slowed down. */
export const timeline = createTimeline({
  course: () => ({
    at: raceStep.value,
    steps: raceLength.value,
    isBusy:
      isPreparing.value || isReadingMethods.value || runners.some((runner) => runner.isBusy.value),
  }),
  label: "race.place",
  firstSpeed: WHOLE_SEARCH,
});
