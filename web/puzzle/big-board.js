/** The big board, and playing it by hand. Python judges every move. */

import { computed, signal } from "@preact/signals-core";
import { address } from "../app/address.js";
import { createQueue, watch } from "../app/tasks.js";
import { python } from "../python/client.js";
import { calling, remote } from "../python/remote.js";
import { described, puzzle, puzzleAddress } from "./puzzle.js";

/** @type {Signal<{from: Board, letter: string, board: Board, solved: boolean}[]>} */
export const handMoves = signal([]);

/** A screen that walks along a path puts the board that it has got to here. @type {Maybe<Board>} */
export const boardOnPath = signal(null);

/** Where the hand or the path has got to, or else the start. */
export const shownBoard = computed(() => {
  if (!puzzle.value) return preview(address.value.board);
  const { start, shape } = puzzle.value;
  return { board: handMoves.value.at(-1)?.board ?? boardOnPath.value ?? start, shape };
});

/** Something to show while Python loads. It reads only the form that the page itself writes.
 * @param {string} text @returns {{board: Board, shape: Shape} | null} */
function preview(text) {
  const rows = /^\d{9}$/.test(text)
    ? [0, 3, 6].map((cell) => [...text.slice(cell, cell + 3)])
    : text.split("/").map((row) => row.split(","));
  const board = rows.flat().map(Number);
  const shape = { rows: rows.length, columns: rows[0].length };
  const isWhole = board.length === shape.rows * shape.columns && shape.rows > 1;
  return isWhole && board.every((_, tile) => board.includes(tile)) ? { board, shape } : null;
}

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

/** The moves so far, when a hint was asked for. The next move ends the hint. @type {Maybe<unknown>} */
const askedAt = signal(null);
export const askForHint = () => (askedAt.value = handMoves.peek());

/** @type {Remote<Advice>} */
export const shortestGame = remote(
  () => boardQuestion(handMoves.value[0]?.from),
  calling("advice"),
);

/** @type {Remote<Advice>} */
export const hint = remote(
  () => boardQuestion(askedAt.value === handMoves.value && handMoves.value.at(-1)?.board),
  calling("advice"),
);
