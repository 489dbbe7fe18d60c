/** Setting the start and the goal, and playing by hand. Python reads and judges every change. */

import { batch, computed, effect, signal } from "@preact/signals-core";
import { python, Refusal } from "../python/client.js";
import { say } from "../text.js";
import { boardAt } from "../trace.js";
import { address, go, open, screen, setting } from "./address.js";
import { movesMade, walk } from "./playback.js";
import { described, puzzle, puzzleAddress } from "./puzzle.js";
import { isSolved, search, trace } from "./search.js";

/** Text that has been typed but is not, or not yet, the puzzle. @type {Signal<Record<string, string>>} */
export const drafts = signal({});
/** The message beside each field. @type {Signal<Record<string, Message>>} */
export const complaints = signal({});
/** Whether an edit is on its way through Python. */
export const isEditing = signal(false);
/** The moves made by hand. @type {Signal<{letter: string, board: Board, solved: boolean}[]>} */
export const handMoves = signal([]);

/** The boards of a file, or a paste, that held several. @type {Signal<string[]>} */
export const listed = signal([]);

const MOST_MEGABYTES = 20;

/** The big board: where the hand or the path has got to, or else the start. */
export const shownBoard = computed(() => {
  const [last, found, known] = [handMoves.value.at(-1), trace.value, puzzle.value];
  if (!known) return preview(address.value.board);
  const { start, shape } = known;
  const onPath = found && search.current.value && isSolved.value && movesMade.value > 0;
  const board = last?.board ?? (onPath ? boardAt(found.pathBoards, shape, movesMade.value) : start);
  return { board, shape };
});

/** The big board, as a question for Python, while a lesson's tool is open. @param {string} tool */
export function boardForTool(tool) {
  const isOpen = screen.value === "lessons" && setting("tool") === tool && described.current.value;
  return isOpen
    ? { address: puzzleAddress(), board: Array.from(shownBoard.value?.board ?? []) }
    : null;
}

/** A board in the form that the page writes into addresses, to show while Python loads.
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

let editor = new AbortController();

/**
 * Asks Python for a change of address and makes it. Only the newest edit counts.
 * @param {string} field where a complaint goes
 * @param {string} name @param {object} args
 * @param {boolean} [isUnfinished] whether the user may be in the middle of typing
 */
async function edit(field, name, args, isUnfinished = false) {
  editor.abort();
  editor = new AbortController();
  isEditing.value = true;
  try {
    const reply = await python.call(
      name,
      { address: address.peek(), ...args },
      { drop: editor.signal },
    );
    complaints.value = without(without(complaints.peek(), field), "distance");
    if (isUnfinished && reply.resized) return false; // `1 2 3 4` is a 2x2, but not yet the user's
    if (reply.boards?.length > 1) listed.value = reply.boards;
    go(reply.change);
    handMoves.value = [];
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { message } = error.problem;
    const { count, cells } = /** @type {Record<string, number>} */ (message.values);
    if (!(isUnfinished && count < cells - 1)) complain(field, message);
    return false;
  } finally {
    isEditing.value = false;
  }
}

/** @param {string} field @param {Message} message */
function complain(field, message) {
  complaints.value = { ...complaints.peek(), [field]: message };
}

/** @template T @param {Record<string, T>} record @param {string} field */
function without({ ...record }, field) {
  delete record[field];
  return record;
}

/** @param {string} field @param {string} text */
export function draft(field, text) {
  drafts.value = { ...drafts.peek(), [field]: text };
}

/** Reads text that is still being typed. @param {string} field @param {string} text */
export const readSoFar = (field, text) => edit(field, "read", { field, text }, true);

/** @param {File} file */
export async function readFile(file) {
  const { name, size } = file;
  if (size > MOST_MEGABYTES * 1e6) {
    return complain("board", say("start.large-file", { name, limit: MOST_MEGABYTES }));
  }
  const text = await file.text().catch(() => null);
  if (text === null) return complain("board", say("start.unreadable", { name }));
  listed.value = [];
  if (await read("board", text)) drafts.value = without(drafts.peek(), "board");
}

/** @param {Address} example */
export function openExample(example) {
  editor.abort();
  batch(() => {
    [drafts.value, complaints.value, handMoves.value, isEditing.value] = [{}, {}, [], false];
    open(example);
  });
}

/** @param {string} field @param {string} text */
export async function read(field, text) {
  const isRead = await edit(field, "read", { field, text });
  if (isRead && drafts.peek()[field] === text) drafts.value = without(drafts.peek(), field);
  return isRead;
}

/** @param {string} field @param {Board} board @param {number[]} tiles */
export const swap = (field, board, tiles) =>
  edit(field, "swap", { field, board: Array.from(board), tiles });

/** @param {string} distance */
export const shuffle = (distance) => edit("distance", "shuffle", { distance });

/** @param {string} size */
export const resize = (size) => edit("board", "resize", { size });

let lastSlide = Promise.resolve();

/** Slides wait their turn, so that quick clicks each start from the board before. @param {number} tile */
export function slide(tile) {
  walk.pause();
  lastSlide = lastSlide.then(async () => {
    const [before, shown] = [puzzleKey.peek(), shownBoard.peek()];
    if (!shown || !described.current.peek()) return; // the board in view is about to be replaced
    const args = { address: address.peek(), board: Array.from(shown.board), tile };
    const move = await python.call("slide", args).catch(() => null);
    if (move && before === puzzleKey.peek()) handMoves.value = [...handMoves.peek(), move];
  });
}

const puzzleKey = computed(() => `${address.value.board} ${address.value.goal}`);

// A board set in any other way replaces what was typed, unless the user is still typing there.
for (const field of ["board", "goal"]) {
  const value = computed(() => address.value[field]);
  effect(() => {
    value.value;
    if (document.activeElement?.id === field && isEditing.peek()) return;
    drafts.value = without(drafts.peek(), field);
    complaints.value = without(complaints.peek(), field);
  });
}

effect(() => {
  puzzleKey.value;
  movesMade.value;
  handMoves.value = [];
});
