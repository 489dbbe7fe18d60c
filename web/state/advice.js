/** What Python knows about a game played by hand. */

import { computed, signal } from "@preact/signals-core";
import { python } from "../python/client.js";
import { handMoves } from "./boards.js";
import { puzzle, puzzleAddress } from "./puzzle.js";
import { remote } from "./remote.js";

/** The moves that had been made when the player asked for a hint. @type {Maybe<unknown>} */
const askedAt = signal(null);
export const askForHint = () => (askedAt.value = handMoves.peek());

/** @param {() => Board | false | undefined} boardOf */
const adviceOn = (boardOf) =>
  remote(
    () => {
      const board = boardOf();
      return board ? { address: puzzleAddress(), board: Array.from(board) } : null;
    },
    /** @returns {Promise<{left?: number, tile?: number, hint?: Message}>} */
    (args, options) => python.call("advice", args, options),
  );

const isPlaying = computed(() => handMoves.value.length > 0);
export const par = adviceOn(() => isPlaying.value && puzzle.value?.start);
export const hint = adviceOn(
  () => askedAt.value === handMoves.value && handMoves.value.at(-1)?.board,
);
