/** A reviewed path plays on the big board, up to the move that fails. */

import { computed, signal } from "@preact/signals-core";
import { amend } from "../../app/address.js";
import { watch } from "../../app/tasks.js";
import { boardOnPath } from "../../puzzle/big-board.js";
import { described } from "../../puzzle/puzzle.js";
import { createPlayer } from "../../ui/player.js";
import { shown } from "./state.js";

const MOVES_PER_SECOND = 2.5;

const movesMade = signal(0);
/** The path, once the big board is on its start. */
const path = computed(() => {
  const boards = shown.value?.path ?? [];
  return String(boards[0]) === String(described.current.value?.start) ? boards : null;
});

const player = createPlayer({
  position: () => movesMade.peek(),
  end: () => (path.peek()?.length ?? 1) - 1,
  perSecond: () => MOVES_PER_SECOND,
  moveTo(to) {
    movesMade.value = to;
    boardOnPath.value = (to && path.peek()?.[to]) || null;
  },
});

export function playPath() {
  if (path.peek()) return player.replay();
  const puzzle = shown.peek()?.path.length ? shown.peek()?.puzzle : null;
  if (puzzle) amend({ ...puzzle, size: null }); // the work names a start of its own
}

export function startPath() {
  watch([path, shown], () => {
    if (movesMade.value) player.seek(0);
    player.pause();
    playPath();
  });
}
