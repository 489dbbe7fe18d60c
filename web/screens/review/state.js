/** The work that is being reviewed, and what Python says of it. */

import { batch, computed, signal } from "@preact/signals-core";
import { go } from "../../app/address.js";
import { sourceOf, textOf } from "../../app/files.js";
import { isOnScreen } from "../../app/screen.js";
import { language, say } from "../../app/text.js";
import { guest, Refusal } from "../../python/client.js";
import { asking } from "../../python/remote.js";
import { begin, bringBack, save, work } from "./shelf.js";
import { asTask, meantMethod, meantPuzzle } from "./task.js";

const TYPING_PAUSE_MS = 350;
/** What a pasted program is called in its verdict. */
const PASTED = "pasted";

/** @type {Maybe<Message>} */
export const trouble = signal(null);
export const isTyping = signal(false);
let pause = 0;

/** A change to anything that a program reads ends its runs. @param {Partial<typeof work.value>} changes */
function change(changes) {
  stopRunning();
  trouble.value = null;
  save({ ...changes, runs: {}, readings: {} });
}

/** @param {"text" | "input" | "args"} field @param {string} text */
export function type(field, text) {
  isTyping.value = field === "text";
  clearTimeout(pause);
  pause = window.setTimeout(() => (isTyping.value = false), TYPING_PAUSE_MS);
  change({ [field]: text });
}

/** Puts other text in the box, and keeps the user's own. @param {string} text @param {Address} task */
export function replaceText(text, task) {
  stopRunning();
  batch(() => {
    trouble.value = null;
    begin({ text, task });
    go({ ...asTask(task), screen: "review" });
  });
}

/** @param {string} name */
export const openExample = (name) =>
  replaceText(MENUS.workExamples[name].text, MENUS.workExamples[name].address);

/** @param {string} id */
export async function openEarlier(id) {
  stopRunning();
  if ((await bringBack(id)) && work.peek().task.board) go(asTask(work.peek().task));
}

/** @param {string} name of a piece of work @param {string} reading */
export const chooseReading = (name, reading) =>
  save({ readings: { ...work.peek().readings, [name]: reading } });

/** @param {File[]} given */
export async function openFiles(given) {
  const texts = await Promise.all(
    given.map((file) => (file.name.endsWith(".py") ? sourceOf(file) : textOf(file))),
  );
  /** @type {Record<string, string>} */
  const files = {};
  const unread = given.flatMap(({ name }, at) => {
    const text = texts[at];
    if (typeof text !== "string") return [say("review.unread", { name, cause: text })];
    files[Object.hasOwn(files, name) ? `${at + 1}-${name}` : name] = text;
    return [];
  });
  change({ files });
  trouble.value = unread[0] ?? null;
}

export const closeFiles = () => change({ files: {} });

const files = computed(() => {
  const { text, files: opened } = work.value;
  return Object.keys(opened).length ? opened : text.trim() ? { [PASTED]: text } : null;
});

export const reviews = asking("review", () => {
  if (!isOnScreen("review") || !files.value || isTyping.value) return null;
  const [{ runs, readings }, brief] = [work.value, { ...meantPuzzle(), ...meantMethod() }];
  return { files: files.value, runs, readings, brief, language: language.value };
});

/** The row of the table that is open. @type {Maybe<string>} */
export const chosen = signal(null);
export const shown = computed(() => {
  const works = reviews.answer.value?.works ?? [];
  return works.length === 1 ? works[0] : works.find(({ name }) => name === chosen.value);
});

/** The program that the guest is running. @type {Maybe<string>} */
export const running = signal(null);
/** How far its trials are. @type {Maybe<Message>} */
export const progress = signal(null);
let runner = new AbortController();

export function stopRunning() {
  runner.abort();
  if (running.peek() !== null) guest.discard();
  running.value = null;
}

/** Each has a Python of its own, so that no student's program can touch another's.
 * @param {string[]} names */
export async function run(names) {
  stopRunning();
  const { signal: stopped } = (runner = new AbortController());
  const { input: typed, args: words } = work.peek();
  for (const main of names) {
    [running.value, progress.value, trouble.value] = [main, null, null];
    guest.start();
    const asked = { files: files.peek() ?? {}, main, typed, words, meant: meantMethod() };
    const onProgress = (/** @type {Message} */ news) => (progress.value = news);
    const report = await guest.call("tryProgram", asked, { onProgress }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      if (error.problem.setting === "arguments") trouble.value = error.problem.message;
      return ""; // which stands for a Python that crashed
    });
    if (stopped.aborted || trouble.peek()) break;
    guest.discard();
    save({ runs: { ...work.peek().runs, [main]: report } });
  }
  if (!stopped.aborted) running.value = null;
}
