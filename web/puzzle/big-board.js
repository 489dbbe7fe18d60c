/** The big board, and playing it by hand. Python judges every move. */

import { computed, signal } from "@preact/signals-core";
import { createQueue, watch } from "../app/tasks.js";
import { python } from "../python/client.js";
import { asking } from "../python/remote.js";
import { described, puzzle, puzzleAddress } from "./puzzle.js";

/** @type {Signal<{from: Board, letter: string, board: Board, solved: boolean}[]>} */
export const handMoves = signal([]);

/** Whether a touch on the big board swaps tiles, rather than sliding them. */
export const isEditing = signal(false);

/** A screen that walks along a path puts the board that it has got to here. @type {Maybe<Board>} */
export const boardOnPath = signal(null);

/** Where the hand or the path has got to, or else the start. */
export const shownBoard = computed(() => {
  if (!puzzle.value) return null;
  const { start, shape } = puzzle.value;
  return { board: handMoves.value.at(-1)?.board ?? boardOnPath.value ?? start, shape };
});

/** A board of the present puzzle, as a question for Python. @param {Board | false | undefined} board */
export const boardQuestion = (board) =>
  board && described.current.value ? { address: puzzleAddress(), board: Array.from(board) } : null;

const puzzleKey = computed(() => JSON.stringify(puzzleAddress()));
const inTurn = createQueue();

/** Slides wait their turn, so that quick clicks each start from the board before. @param {number} tile */
export function slide(tile) {
  inTurn(async () => {
    const [before, asked] = [puzzleKey.peek(), boardQuestion(shownBoard.peek()?.board)];
    const move = asked && (await python.call("slide", { ...asked, tile }).catch(() => null));
    if (!move || before !== puzzleKey.peek()) return;
    handMoves.value = [...handMoves.peek(), { ...move, from: asked.board }];
  });
}

/** A game ends when anything else changes the big board. */
export const startHandPlay = () => watch([puzzleKey, boardOnPath], () => (handMoves.value = []));

/** The board for which a hint was asked. The next move ends the hint. @type {Maybe<unknown>} */
const askedAt = signal(null);
export const askForHint = () => ([askedAt.value, isEditing.value] = [shownBoard.peek(), false]);

export const shortestGame = asking("advice", () => boardQuestion(handMoves.value[0]?.from));

export const hint = asking("advice", () =>
  boardQuestion(askedAt.value === shownBoard.value && shownBoard.value?.board),
);
