/** The big board, and playing it by hand. Python judges every move. */

import { computed, effect, signal } from "@preact/signals-core";
import { python } from "../python/client.js";
import { boardAt } from "../trace.js";
import { address, screen, setting } from "./address.js";
import { movesMade, walk } from "./playback.js";
import { described, puzzle, puzzleAddress } from "./puzzle.js";
import { calling, remote } from "./remote.js";
import { isSolved, search } from "./search.js";

/** @type {Signal<{from: Board, letter: string, board: Board, solved: boolean}[]>} */
export const handMoves = signal([]);

/** Where the hand or the path has got to, or else the start. */
export const shownBoard = computed(() => {
  const [last, found, known] = [handMoves.value.at(-1), search.current.value, puzzle.value];
  if (!known) return preview(address.value.board);
  const { start, shape } = known;
  const onPath = found && isSolved.value && movesMade.value > 0;
  const board = last?.board ?? (onPath ? boardAt(found.pathBoards, shape, movesMade.value) : start);
  return { board, shape };
});

/** Until Python is up to read it, a board in just the form that the page writes into addresses.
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
export const about = (board) =>
  board && described.current.value ? { address: puzzleAddress(), board: Array.from(board) } : null;

/** The big board, while a lesson's tool is open. @param {string} tool */
export const boardForTool = (tool) =>
  about(screen.value === "lessons" && setting("tool") === tool && shownBoard.value?.board);

const puzzleKey = computed(() => JSON.stringify(puzzleAddress()));
let lastSlide = Promise.resolve();

/** Slides wait their turn, so that quick clicks each start from the board before. @param {number} tile */
export function slide(tile) {
  walk.pause();
  lastSlide = lastSlide.then(async () => {
    const [before, asked] = [puzzleKey.peek(), about(shownBoard.peek()?.board)];
    const move = asked && (await python.call("slide", { ...asked, tile }).catch(() => null));
    if (!move || before !== puzzleKey.peek()) return;
    handMoves.value = [...handMoves.peek(), { ...move, from: asked.board }];
  });
}

effect(() => {
  [puzzleKey.value, movesMade.value];
  handMoves.value = [];
});

/** The moves that had been made when the player asked for a hint. @type {Maybe<unknown>} */
const askedAt = signal(null);
export const askForHint = () => (askedAt.value = handMoves.peek());

/** @type {Remote<Advice>} */
export const par = remote(() => about(handMoves.value[0]?.from), calling("advice"));

/** @type {Remote<Advice>} */
export const hint = remote(
  () => about(askedAt.value === handMoves.value && handMoves.value.at(-1)?.board),
  calling("advice"),
);
