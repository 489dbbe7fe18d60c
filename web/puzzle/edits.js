/** Setting the start and the goal. Python reads each edit, and answers with a change of address. */

import { batch, computed, signal } from "@preact/signals-core";
import { address, go, useMethod, without } from "../app/address.js";
import { textOf } from "../app/files.js";
import { createQueue, watch } from "../app/tasks.js";
import { python, Refusal } from "../python/client.js";
import { handMoves } from "./big-board.js";

/** By field, text that is not, or not yet, the puzzle. @type {Signal<Record<string, string | null>>} */
export const typed = signal({});
/** The message beside each field. @type {Signal<Record<string, Message | null>>} */
export const complaints = signal({});
/** The boards of a file, or a paste, that held several. @type {Signal<string[]>} */
export const listed = signal([]);
/** A text that may be a start and its goal, or two starts. @type {Maybe<string>} */
export const twoBoards = signal(null);
/** Moves that were given as a start. Review takes them. @type {Maybe<{text: string}>} */
export const strayPath = signal(null);
/** For each edit that is on its way through Python, the way to drop it.
 * @type {Signal<AbortController[]>} */
const droppers = signal([]);
export const pendingEdits = computed(() => droppers.value.length);

/** @param {string} field @param {string | null} text */
export const typeInto = (field, text) => (typed.value = { ...typed.peek(), [field]: text });

/** @param {string} field @param {Message | null} message */
const complain = (field, message) =>
  (complaints.value = { ...complaints.peek(), distance: null, [field]: message });

const inTurn = createQueue();

/** For when the user turns to another puzzle, which a late edit must not replace. */
export function dropEdits() {
  for (const dropper of droppers.peek()) dropper.abort();
  droppers.value = [];
}

/** Edits wait their turn, so that each builds on the one before. Says whether it was made.
 * @template {"read" | "setBoard" | "shuffle" | "resize" | "setMethod"} Name
 * @param {string} field where a complaint goes @param {Name} name
 * @param {Omit<Calls[Name]["args"], "address">} args */
export function edit(field, name, args) {
  const dropper = new AbortController();
  droppers.value = [...droppers.peek(), dropper];
  return inTurn(async () => {
    try {
      const all = /** @type {Calls[Name]["args"]} */ ({ address: address.peek(), ...args });
      const reply = await python.call(name, all, { drop: dropper.signal });
      complain(field, null);
      twoBoards.value = reply?.change === null && "text" in all ? all.text : null;
      if (!reply?.change) return false;
      if (reply.listed.length > 1) listed.value = reply.listed;
      go(reply.change);
      handMoves.value = [];
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      twoBoards.value = null;
      complain(field, error.problem.message);
      if (error.problem.setting === "work" && "text" in args)
        strayPath.value = { text: String(args.text) };
      return false;
    } finally {
      droppers.value = droppers.peek().filter((each) => each !== dropper);
    }
  }, dropper.signal);
}

/** @param {string} field @param {string} text */
export async function read(field, text) {
  const isRead = await edit(field, "read", { field, text });
  if (isRead && typed.peek()[field] === text) typeInto(field, null);
  return isRead;
}

/** @param {boolean} pairs whether they are a start and its goal */
export async function readTwoBoards(pairs) {
  const text = twoBoards.peek() ?? "";
  if (await edit("board", "read", { field: "board", text, pairs })) typeInto("board", null);
}

/** Reads text that is still being typed. @param {string} field @param {string} text */
export const readSoFar = (field, text) => edit(field, "read", { field, text, isUnfinished: true });

/** @param {File} file */
export async function readFile(file) {
  const text = await textOf(file);
  if (typeof text !== "string") return complain("board", text);
  listed.value = [];
  if (await read("board", text)) typeInto("board", null);
}

/** Sets a field to a board on the screen, with two of its tiles swapped if any are named.
 * @param {string} field @param {Board} board @param {number[]} [swap] */
export const setBoard = (field, board, swap = []) =>
  edit(field, "setBoard", { field, board: Array.from(board), swap });

const anySeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {string} distance */
export const shuffle = (distance) => edit("distance", "shuffle", { distance, seed: anySeed() });

/** @param {string} size */
export const resize = (size) => edit("board", "resize", { size, seed: anySeed() });

/** @param {Address} example */
export function openExample(example) {
  batch(() => {
    dropEdits();
    [typed.value, complaints.value, handMoves.value] = [{}, {}, []];
    useMethod({ ...without(["board", "goal", "size"]), ...example });
  });
}

export function startEdits() {
  // A board set in any other way replaces what was typed, unless the user is still typing there.
  for (const field of ["board", "goal"]) {
    watch([computed(() => address.value[field])], () => {
      if (document.activeElement?.id === field && pendingEdits.value) return;
      typeInto(field, null);
      complain(field, null);
      twoBoards.value = null;
    });
  }
  addEventListener("popstate", dropEdits);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return; // the editor takes its own files
    event.preventDefault();
    readFile(file);
  });
}
