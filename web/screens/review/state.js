/** The work that is being reviewed, and what Python says of it. */

import { computed, signal } from "@preact/signals-core";
import { address, go, without } from "../../app/address.js";
import { sourceOf, textOf } from "../../app/files.js";
import { isOnScreen } from "../../app/screen.js";
import { stored } from "../../app/stored.js";
import { language, say } from "../../app/text.js";
import { dropEdits } from "../../puzzle/edits.js";
import { puzzleAddress } from "../../puzzle/puzzle.js";
import { guest, Refusal } from "../../python/client.js";
import { asking } from "../../python/remote.js";

const TYPING_PAUSE_MS = 350;
/** What a pasted program is called in its verdict. */
const PASTED = "pasted";
export const MEANT = ["algorithm", "heuristic", "cost"];
export const MEANT_PARTS = MEANT.map((name) => `meant-${name}`);

/** Files are reviewed if there are any, and else the text. `earlier` is what an example replaced. */
export const work = stored("work", {
  text: "",
  earlier: "",
  files: /** @type {Record<string, string>} */ ({}),
  input: "",
  args: "",
  runs: /** @type {Record<string, string>} */ ({}),
});

/** @type {Maybe<Message>} */
export const trouble = signal(null);
export const isTyping = signal(false);
let pause = 0;

/** A change to anything that a program reads ends its runs. @param {Partial<typeof work.value.value>} changes */
function change(changes) {
  stopRunning();
  trouble.value = null;
  work.save({ ...changes, runs: {} });
}

/** @param {"text" | "input" | "args"} field @param {string} text */
export function type(field, text) {
  isTyping.value = field === "text";
  clearTimeout(pause);
  pause = window.setTimeout(() => (isTyping.value = false), TYPING_PAUSE_MS);
  change({ [field]: text });
}

/** Puts other text in the box, and keeps the user's own. @param {string} text */
export function replaceText(text) {
  const now = work.value.peek();
  const isExample = Object.values(MENUS.workExamples).some((each) => each.text === now.text);
  change({ text, files: {}, earlier: isExample || !now.text.trim() ? now.earlier : now.text });
}

/** @param {string} name */
export function openExample(name) {
  const example = MENUS.workExamples[name];
  replaceText(example.text);
  dropEdits();
  go({ ...without(["goal", "size", ...MEANT_PARTS]), ...example.address });
}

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
  const { text, files: opened } = work.value.value;
  return Object.keys(opened).length ? opened : text.trim() ? { [PASTED]: text } : null;
});

/** @returns {Address} */
const meant = () => Object.fromEntries(MEANT.map((name) => [name, address.value[`meant-${name}`]]));

export const reviews = asking("review", () => {
  if (!isOnScreen("review") || !files.value || isTyping.value) return null;
  const brief = { ...puzzleAddress(), ...meant() };
  return { files: files.value, runs: work.value.value.runs, brief, language: language.value };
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
  const { input: typed, args: words } = work.value.peek();
  for (const main of names) {
    [running.value, progress.value, trouble.value] = [main, null, null];
    guest.start();
    const asked = { files: files.peek() ?? {}, main, typed, words, meant: meant() };
    const onProgress = (/** @type {Message} */ news) => (progress.value = news);
    const report = await guest.call("tryProgram", asked, { onProgress }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      if (error.problem.setting === "arguments") trouble.value = error.problem.message;
      return ""; // which stands for a Python that crashed
    });
    if (stopped.aborted || trouble.peek()) break;
    guest.discard();
    work.save({ runs: { ...work.value.peek().runs, [main]: report } });
  }
  if (!stopped.aborted) running.value = null;
}
