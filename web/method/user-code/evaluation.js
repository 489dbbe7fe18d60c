/** The user's own heuristic: its code is in the address, and its values come from the guest worker. */

import { batch, computed, signal } from "@preact/signals-core";
import { address, lessonPage } from "../../app/address.js";
import { currentScreen } from "../../app/screen.js";
import { say } from "../../app/text.js";
import { described, goalAddress, puzzle } from "../../puzzle/puzzle.js";
import { guest, python, Refusal } from "../../python/client.js";
import { remote } from "../../python/remote.js";
import { chosen, takesHeuristic, USER_HEURISTIC } from "../settings.js";
import { valuesOf } from "../syntax.js";
import { draft, saveDraft } from "./draft.js";

/** @param {string} method */
export const methodUsesUserCode = (method) =>
  valuesOf(method).heuristic?.toLowerCase() === USER_HEURISTIC;

export const isUserCodeChosen = () => chosen(address.value, "heuristic") === USER_HEURISTIC;

export const needsUserCode = computed(
  () => currentScreen.value.usesUserCode?.() ?? (takesHeuristic() && isUserCodeChosen()),
);

const approvedHere = signal([draft.peek().approved]);

/** Whether the user has yet to choose to run the code on screen. It is shown, and waits. */
export const awaitsApproval = computed(() => {
  const { code } = address.value;
  const lesson = lessonPage(address.value);
  const isTheLessons = code && code === lesson?.pages[lesson.index].address.code;
  return !isTheLessons && !approvedHere.value.includes(code);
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

export const runCode = () => (awaitsApproval.peek() ? allowCode() : evaluation.rerun());

let evaluations = 0;
/** The code and goal last wanted. Their values are kept while other heuristics are tried. */
let held = "";

/** The user's function, run on every board. */
export const evaluation = remote(
  () => {
    const [{ code }, where] = [address.value, goalAddress()];
    if (!where || awaitsApproval.value) return null;
    if (needsUserCode.value) held = code + where.goal;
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

/** Whether a search must wait for the puzzle to be read, or for the user's code to run. */
export const isPreparing = computed(() => described.isBusy.value || evaluation.isBusy.value);

/** The values are too many to put in a remote's question, so this id stands for them there.
 * It is 0 if they are not needed, and null until they are in.
 * @param {boolean} isNeeded */
export const idOfValues = (isNeeded) =>
  isNeeded ? (evaluation.current.value?.values ? evaluation.current.value.id : null) : 0;

/** As `calling`, with the values themselves in place of their id.
 * @param {string} name @returns {(args: {valuesId: number}, options: object) => Promise<any>} */
export const callingWithValues =
  (name) =>
  ({ valuesId: id, ...args }, options) =>
    python.call(
      name,
      { ...args, values: id ? evaluation.answer.peek()?.values : undefined },
      options,
    );
