/** Stepping and playing: first through the search, then along the path that it found. */

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { amend } from "./address.js";
import { createPlayer } from "./player.js";
import { isSearching, isSolved, question, trace, wantedStep } from "./search.js";

export const WHOLE_SEARCH = 0;
/** Steps a second. */
export const SPEEDS = [1, 2, 5, 20, 100, 1000, WHOLE_SEARCH];
const WHOLE_SEARCH_SECONDS = 4;
const MOVES_PER_SECOND = 2.5;
const LONGEST_PATH_SECONDS = 25;

export const speed = signal(1);

/** Until the search is in, its end is unknown, and steps pressed meanwhile are kept for it. */
const lastStep = () => (isSearching.peek() ? Infinity : (trace.peek()?.steps ?? 0));
const currentStep = () => Math.min(wantedStep.peek(), lastStep());

export const timeline = createPlayer({
  position: currentStep,
  end: lastStep,
  perSecond() {
    if (isSearching.peek()) return 0;
    return speed.peek() || Math.max(2, lastStep() / WHOLE_SEARCH_SECONDS);
  },
  moveTo(to) {
    amend({ step: to === 0 ? null : to === lastStep() ? "end" : String(to) });
  },
});

/** How many moves of the path the big board has made. */
export const movesMade = signal(0);
const pathLength = () => trace.peek()?.moves?.length ?? 0;

export const walk = createPlayer({
  position: () => movesMade.peek(),
  end: pathLength,
  perSecond: () => Math.max(MOVES_PER_SECOND, pathLength() / LONGEST_PATH_SECONDS),
  moveTo(to) {
    movesMade.value = to;
  },
});

/** How many moves of the path were made by stepping forward, for stepping back to undo. */
let movesStepped = 0;

export function stepBack() {
  if (movesStepped === 0 || movesMade.peek() === 0) return timeline.seek(currentStep() - 1);
  movesStepped--;
  walk.seek(movesMade.peek() - 1);
}

/** Past the last step, forward goes on along the path: a clicker has only the one button. */
export function stepForward() {
  if (!solvedTrace.peek()) return timeline.seek(currentStep() + 1);
  if (movesMade.peek() < pathLength()) movesStepped++;
  walk.seek(movesMade.peek() + 1);
}

const solvedTrace = computed(() => (isSolved.value && !isSearching.value ? trace.value : null));

effect(() => {
  const solved = solvedTrace.value;
  movesStepped = 0;
  untracked(() => (solved ? walk.replay() : walk.seek(0)));
});

effect(() => {
  question.value;
  timeline.pause();
});
