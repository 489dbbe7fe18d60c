/** The user's own heuristic: its code is in the address, and its values come from the guest worker. */

import { batch, computed, signal } from "@preact/signals-core";
import { address, lessonPage } from "../../app/address.js";
import { currentScreen } from "../../app/screen.js";
import { say } from "../../app/text.js";
import { described, goalAddress, puzzle } from "../../puzzle/puzzle.js";
import { guest, python, Refusal } from "../../python/client.js";
import { remote } from "../../python/remote.js";
import { chosen, takesHeuristic, USER_HEURISTIC } from "../settings.js";
import { draft, saveDraft } from "./draft.js";

/** @param {Method} method */
export const methodUsesUserCode = ({ parts }) => parts.heuristic?.toLowerCase() === USER_HEURISTIC;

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

/** The code and goal last wanted. Their values are kept while other heuristics are tried. */
let held = "";

/** The user's function, run on every board. */
export const evaluation = remote(
  () => {
    const [{ code }, where] = [address.value, goalAddress()];
    if (!where || !puzzle.value || awaitsApproval.value) return null;
    if (needsUserCode.value) held = code + where.goal;
    return held === code + where.goal ? { code, where, shape: puzzle.value.shape } : null;
  },
  /** @returns {Promise<Evaluation>} */
  async ({ code, where, shape }, { drop, stop, onProgress }) => {
    const ended = new AbortController();
    drop.onabort = () => ended.abort();
    const cancelled = new Promise((_, reject) => {
      stop.onabort = () => {
        ended.abort();
        reject(new Refusal({ message: say("lab.cancelled"), setting: "code" }));
      };
    });
    const evaluate = async () => {
      const boards = await python.call("allBoards", { address: where }, { drop });
      guest.start();
      return guest.call("evaluate", { code, shape, boards }, { drop: ended.signal, onProgress });
    };
    return Promise.race([evaluate(), cancelled]);
  },
);

/** Whether a search must wait for the puzzle to be read, or for the user's code to run. */
export const isPreparing = computed(() => described.isBusy.value || evaluation.isBusy.value);

/** A call's arguments, with the user's values if it needs them. Null until those are in.
 * @template Args @param {boolean} isNeeded @param {Args} args */
export function withValues(isNeeded, args) {
  const values = isNeeded ? (evaluation.current.value?.values ?? null) : undefined;
  return values === null ? null : { ...args, values };
}
