/** The user's own heuristic: its code is in the address, and its values come from the guest worker. */

import { batch, computed, signal } from "@preact/signals-core";
import { guest, python, Refusal } from "../python/client.js";
import { say } from "../text.js";
import { address, lessonPage, methods, screen, valuesOf } from "./address.js";
import { draft, saveDraft } from "./draft.js";
import { chosen, goalAddress, puzzle, takesHeuristic } from "./puzzle.js";
import { remote } from "./remote.js";

export const OWN = "own";

/** @param {string} method */
export const usesOwn = (method) => valuesOf(method).heuristic?.toLowerCase() === OWN;

export const isOwnWanted = computed(() => {
  if (screen.value === "compare") return methods.value.some(usesOwn);
  const isUsed = takesHeuristic() || screen.value === "heuristics";
  return isUsed && chosen(address.value, "heuristic") === OWN;
});

const approvedHere = signal([draft.peek().approved]);

/** Whether the user has yet to choose to run the code on screen. It is shown, and waits. */
export const isWaiting = computed(() => {
  const { code } = address.value;
  const lesson = lessonPage(address.value);
  const isOurs = code && code === lesson?.pages[lesson.index].address.code;
  return !isOurs && !approvedHere.value.includes(code);
});

/** @param {string} code */
export function approve(code) {
  approvedHere.value = [...approvedHere.peek(), code];
}

/** Lets the code on screen run, and also after a reload. */
export function allowCode() {
  const { code } = address.peek();
  batch(() => {
    approve(code);
    saveDraft({ approved: code });
  });
}

export const runCode = () => (isWaiting.peek() ? allowCode() : own.rerun());

let evaluations = 0;
/** Once worked out, the values are kept while other heuristics are tried. */
let held = "";

export const own = remote(
  () => {
    const [{ code }, where] = [address.value, goalAddress()];
    if (!where || isWaiting.value) return null;
    if (isOwnWanted.value) held = code + where.goal;
    return held === code + where.goal ? { code, where } : null;
  },
  /** @returns {Promise<Evaluation & {id: number}>} */
  async ({ code, where }, { drop, stop, onProgress }) => {
    const ended = new AbortController();
    drop.onabort = () => ended.abort();
    const cancelled = new Promise((_, reject) => {
      stop.onabort = () => {
        ended.abort();
        reject(new Refusal({ message: say("lab.cancelled"), setting: "code" }));
      };
    });
    const shape = puzzle.peek()?.shape;
    const evaluate = async () => {
      const boards = await python.call("boards", { address: where }, { drop });
      guest.start();
      return guest.call("evaluate", { code, shape, boards }, { drop: ended.signal, onProgress });
    };
    return { ...(await Promise.race([evaluate(), cancelled])), id: ++evaluations };
  },
);

/** The `own` part of a question: 0 if it needs no values of the user's, null until they are in.
 * @param {boolean} isNeeded */
export const valuesId = (isNeeded) =>
  isNeeded ? (own.current.value?.values ? own.current.value.id : null) : 0;

/** As `calling`, with the values themselves in place of their id.
 * @param {string} name @returns {(args: {own: number}, options: object) => Promise<any>} */
export const callingWithOwn =
  (name) =>
  ({ own: id, ...args }, options) =>
    python.call(name, { ...args, values: id ? own.answer.peek()?.values : undefined }, options);
