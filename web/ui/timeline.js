/** A screen's way through its steps. The step itself is kept in the address. */

import { computed, signal } from "@preact/signals-core";
import { address, amend, wantedStep } from "../app/address.js";
import { watch } from "../app/tasks.js";
import { createPlayer } from "./player.js";

export const WHOLE_SEARCH = 0;
/** Steps a second. */
export const SPEEDS = [1, 2, 5, 20, 100, 1000, WHOLE_SEARCH];
const WHOLE_SEARCH_SECONDS = 4;

/** What is being looked at: the address, less the parts that only change how it is seen. */
const subject = computed(() =>
  JSON.stringify({ ...address.value, step: null, view: null, lang: null, text: null }),
);

/**
 * @param {object} options
 * @param {() => {at: number, steps: number, isBusy: boolean}} options.course
 * @param {string} options.label the catalogue's key for "step 3 of 10"
 * @param {number} options.firstSpeed
 */
export function createTimeline({ course, label, firstSpeed }) {
  const speed = signal(firstSpeed);
  // Until Python has answered, the end is unknown, and steps pressed meanwhile are kept.
  const end = () => (course().isBusy ? Infinity : course().steps);
  const position = () => Math.min(wantedStep.peek(), end());
  const player = createPlayer({
    position,
    end,
    perSecond: () =>
      course().isBusy ? 0 : speed.peek() || Math.max(2, end() / WHOLE_SEARCH_SECONDS),
    moveTo: (to) => amend({ step: to === 0 ? null : to === end() ? "end" : String(to) }),
  });
  return {
    ...player,
    course,
    label,
    speed,
    start: () => watch([subject], player.pause),
    stepBack: () => player.seek(position() - 1),
    stepForward: () => player.seek(position() + 1),
    canStepForward: () => course().at < course().steps,
  };
}
