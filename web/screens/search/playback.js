/** Stepping and playing: first through the search, then along the path that it found. */

import { computed, effect, signal } from "@preact/signals-core";
import { watch } from "../../app/tasks.js";
import { isPreparing } from "../../method/user-code/evaluation.js";
import { boardOnPath } from "../../puzzle/big-board.js";
import { createPlayer } from "../../ui/player.js";
import { createTimeline } from "../../ui/timeline.js";
import { boardAt, subjectOf } from "../../ui/trace.js";
import { search } from "./search.js";
import { currentTrace, isSolved, step, trace } from "./state.js";

const MOVES_PER_SECOND = 2.5;
const LONGEST_PATH_SECONDS = 25;

const searchSteps = createTimeline({
  course: () => ({
    at: step.value,
    steps: trace.value?.steps ?? 0,
    isBusy: isPreparing.value || search.isBusy.value,
  }),
  label: "timeline.place",
  firstSpeed: 1,
});

/** How many moves of the path the big board has made. */
export const movesMade = signal(0);
const pathLength = () => trace.value?.moves?.length ?? 0;

const movesPerSecond = () => Math.max(MOVES_PER_SECOND, pathLength() / LONGEST_PATH_SECONDS);
/** Whether moves come faster than a tile can slide. */
export const isRushing = () => walk.isPlaying.value && movesPerSecond() > 2 * MOVES_PER_SECOND;

export const walk = createPlayer({
  position: () => movesMade.peek(),
  end: pathLength,
  perSecond: movesPerSecond,
  moveTo: (to) => (movesMade.value = to),
});

/** The one node that this step is about, if there is one. At the end it follows the big board. */
export const focusRow = computed(() => {
  if (!trace.value) return undefined;
  const { path, side } = trace.value;
  // Where two trees meet, the path has that board twice.
  if (isSolved.value && !movesMade.value && !walk.isPlaying.value) return undefined;
  if (isSolved.value) return path[movesMade.value + (side[path[movesMade.value]] ?? 0)];
  return step.value > 0 ? subjectOf(trace.value, step.value) : undefined;
});

/** How many moves of the path were made by stepping forward, for stepping back to undo. */
let movesStepped = 0;

function stepBack() {
  if (movesStepped === 0 || movesMade.peek() === 0) return searchSteps.stepBack();
  movesStepped--;
  walk.seek(movesMade.peek() - 1);
}

/** Past the last step, forward goes on along the path: a clicker has only the one button. */
function stepForward() {
  if (!solvedTrace.peek()) return searchSteps.stepForward();
  if (movesMade.peek() < pathLength()) movesStepped++;
  walk.seek(movesMade.peek() + 1);
}

const canStepForward = () => searchSteps.canStepForward() || movesMade.value < pathLength();

/** @type {Timeline} */
export const timeline = { ...searchSteps, stepBack, stepForward, canStepForward };

const solvedTrace = computed(() => (isSolved.value ? currentTrace.value : null));

export function startPlayback() {
  timeline.start();
  /** The path plays when the user steps to the end, but not when a link opens there. */
  let steppedThrough = /** @type {Trace | null} */ (null);
  watch([solvedTrace, currentTrace], () => {
    movesStepped = 0;
    if (solvedTrace.value && solvedTrace.value === steppedThrough) walk.replay();
    else walk.seek(0);
    steppedThrough = solvedTrace.value ? null : currentTrace.value;
  });
  effect(() => {
    const [solved, made] = [solvedTrace.value, movesMade.value];
    boardOnPath.value = solved && made ? boardAt(solved.pathBoards, solved.shape, made) : null;
  });
}
