/** The work that is being reviewed, and the ways to change it. */

import { batch, computed, signal } from "@preact/signals-core";
import { go } from "../../app/address.js";
import { handinsIn } from "./opening.js";
import { begin, bringBack, newId, save, work } from "./shelf.js";
import { asTask } from "./task.js";

const TYPING_PAUSE_MS = 350;
/** What a pasted program is called in its verdict. */
const PASTED = "pasted";

/** @type {Maybe<Message>} */
export const trouble = signal(null);
export const isTyping = signal(false);
let pause = 0;

/** A change to anything that a program reads begins a new batch of runs.
 * @param {Partial<typeof work.value>} changes */
function change(changes) {
  trouble.value = null;
  save({ ...changes, batch: newId(), readings: {} });
}

/** @param {"text" | "input" | "args" | "boards"} field @param {string} text */
export function type(field, text) {
  isTyping.value = true;
  clearTimeout(pause);
  pause = window.setTimeout(() => (isTyping.value = false), TYPING_PAUSE_MS);
  change({ [field]: text });
}

/** Puts other text in the box, and keeps the user's own. @param {string} text @param {Address} task */
export function replaceText(text, task) {
  batch(() => {
    trouble.value = null;
    begin({ text, task, batch: newId() });
    go({ ...asTask(task), screen: "review" });
  });
}

/** @param {string} name */
export const openExample = (name) =>
  replaceText(MENUS.workExamples[name].text, MENUS.workExamples[name].address);

/** @param {string} id */
export async function openEarlier(id) {
  if ((await bringBack(id)) && work.peek().task.board) go(asTask(work.peek().task));
}

/** @param {string} student @param {string} reading */
export const chooseReading = (student, reading) =>
  save({ readings: { ...work.peek().readings, [student]: reading } });

/** @param {import("./opening.js").Given[]} given */
export async function openFiles(given) {
  const found = await handinsIn(given);
  if (Array.isArray(found)) change({ handins: found });
  else trouble.value = found;
}

export const closeFiles = () => change({ handins: [] });

/** Version 1 stored loose files, which only Python can sort into students. Their runs stay. */
export async function sortOldFiles() {
  const { files } = work.peek();
  // They are decoded already, so a `# coding:` line must not be obeyed again.
  const given = Object.entries(files).map(([path, text]) => ({
    path,
    file: new Blob([text.replace(/coding[:=]/g, "")]),
  }));
  const found = given.length ? await handinsIn(given) : null;
  if (!Array.isArray(found) || work.peek().files !== files) return;
  for (const { files: own } of found) for (const name of Object.keys(own)) own[name] = files[name];
  save({ handins: found, files: {} });
}

/** Files are reviewed if there are any, and else the text. @type {{value: Handin[]}} */
export const students = computed(() => {
  const { text, handins } = work.value;
  if (handins.length || !text.trim()) return handins;
  return [{ student: PASTED, files: { [PASTED]: text }, works: [PASTED], problem: null }];
});
