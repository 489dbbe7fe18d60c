/** A reviewed path plays on a board, up to the move that fails. */

import { computed, signal } from "@preact/signals-core";
import { watch } from "../../app/tasks.js";
import { createPlayer } from "../../ui/player.js";
import { shown } from "./marks.js";

const MOVES_PER_SECOND = 2.5;

export const movesMade = signal(0);

const player = createPlayer({
  position: () => movesMade.peek(),
  end: () => (shown.answer.peek()?.path.length || 1) - 1,
  perSecond: () => MOVES_PER_SECOND,
  moveTo: (to) => (movesMade.value = to),
});

export const playPath = player.replay;

export function startPath() {
  const path = computed(() => String(shown.answer.value?.path ?? ""));
  watch([path], () => (path.value ? player.replay() : player.pause()));
}
