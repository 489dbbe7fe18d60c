/** Stepping and playing: first through the search, then along the path that it found. */

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { address, amend, screen, wantedStep } from "./address.js";
import { own } from "./own.js";
import { createPlayer } from "./player.js";
import { described } from "./puzzle.js";
import { isRaceBusy, raceLength, raceStep } from "./race.js";
import { isSolved, search, step, trace } from "./search.js";

export const WHOLE_SEARCH = 0;
/** Steps a second. */
export const SPEEDS = [1, 2, 5, 20, 100, 1000, WHOLE_SEARCH];
const WHOLE_SEARCH_SECONDS = 4;
const MOVES_PER_SECOND = 2.5;
const LONGEST_PATH_SECONDS = 25;

/** What the timeline runs through on this screen: a search's steps, or a race's expansions. */
export const course = computed(() => {
  const isWaiting = described.isBusy.value || own.isBusy.value;
  return screen.value === "compare"
    ? { at: raceStep.value, steps: raceLength.value, isBusy: isWaiting || isRaceBusy.value }
    : { at: step.value, steps: trace.value?.steps ?? 0, isBusy: isWaiting || search.isBusy.value };
});

/** Until the search is in, its end is unknown, and steps pressed meanwhile are kept for it. */
const lastStep = () => (course.peek().isBusy ? Infinity : course.peek().steps);
const currentStep = () => Math.min(wantedStep.peek(), lastStep());

/** Each screen keeps its own speed: a race is watched whole. */
const speeds = { search: signal(1), compare: signal(WHOLE_SEARCH) };
export const speed = () => (screen.value === "compare" ? speeds.compare : speeds.search);

export const timeline = createPlayer({
  position: currentStep,
  end: lastStep,
  perSecond() {
    if (course.peek().isBusy) return 0;
    return speed().peek() || Math.max(2, lastStep() / WHOLE_SEARCH_SECONDS);
  },
  moveTo(to) {
    amend({ step: to === 0 ? null : to === lastStep() ? "end" : String(to) });
  },
});

/** How many moves of the path the big board has made. */
export const movesMade = signal(0);
const pathLength = () => trace.peek()?.moves?.length ?? 0;

const movesPerSecond = () => Math.max(MOVES_PER_SECOND, pathLength() / LONGEST_PATH_SECONDS);
/** Whether moves come faster than a tile can slide. */
export const isRushing = () => walk.isPlaying.value && movesPerSecond() > 2 * MOVES_PER_SECOND;

export const walk = createPlayer({
  position: () => movesMade.peek(),
  end: pathLength,
  perSecond: movesPerSecond,
  moveTo(to) {
    movesMade.value = to;
  },
});

/** The one node that this step is about, if there is one. At the end it follows the big board. */
export const focusRow = computed(() => {
  if (!trace.value) return undefined;
  const { path, side, focus, walkFrom } = trace.value;
  // Where two trees meet, the path has that board twice.
  if (isSolved.value) return path[movesMade.value + (side[path[movesMade.value]] ?? 0)];
  return step.value > (walkFrom ?? 0) ? focus[step.value] : undefined;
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

const solvedTrace = computed(() => (isSolved.value ? search.current.value : null));

effect(() => {
  const solved = solvedTrace.value;
  movesStepped = 0;
  untracked(() => (solved ? walk.replay() : walk.seek(0)));
});

const question = computed(() =>
  JSON.stringify({ ...address.value, step: null, view: null, lang: null, text: null }),
);

effect(() => {
  question.value;
  timeline.pause();
});
