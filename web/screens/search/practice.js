/** Practice: the student predicts the next step, and Python marks the guess. */

import { batch, computed, signal } from "@preact/signals-core";
import { setting } from "../../app/address.js";
import { watch } from "../../app/tasks.js";
import { remote } from "../../python/remote.js";
import { timeline } from "./playback.js";
import { askAboutSearch } from "./search.js";
import { currentTrace, lastPick, selected, step, trace } from "./state.js";

export const PRACTICES = ["node", "values"];

export const practice = computed(() => PRACTICES.find((name) => name === setting("practice")));

/** The search and step that there is something to predict about. */
const moment = computed(() => {
  const shown = currentTrace.value;
  const isOpen = practice.value && shown && shown.family !== "table" && step.value < shown.steps;
  return isOpen ? { number: shown.number, step: step.value } : null;
});
export const canPredict = computed(() => moment.value !== null);

export const question = remote(
  () => (practice.value === "values" ? moment.value : null),
  /** @returns {Promise<Question | null>} */
  (args, options) => askAboutSearch("question", args, options),
);

/** @type {Maybe<Feedback>} */
export const feedback = signal(null);
export const score = signal({ right: 0, count: 0 });
/** Only the first try at a step counts towards the score. */
let hasMissed = false;

/** @param {string} name @param {object} args @param {number} nextStep */
async function answer(name, args, nextStep) {
  const asked = moment.peek();
  /** @type {Feedback | null} */
  const marked = await askAboutSearch(name, { number: asked?.number, ...args });
  if (!marked || asked !== moment.peek()) return false;
  const { right, count } = score.peek();
  // Losing only on the tie rule is no mistake, so it does not use up the first try.
  if (["right", "wrong"].includes(marked.mark) && !hasMissed) {
    score.value = { right: right + Number(marked.mark === "right"), count: count + 1 };
  }
  hasMissed ||= marked.mark === "wrong";
  if (marked.mark === "right") {
    batch(() => {
      selected.value = null;
      timeline.seek(nextStep);
    });
  }
  feedback.value = marked;
  return marked.mark === "right";
}

/** @param {Record<string, unknown>} answers */
export function answerValues(answers) {
  const asked = question.current.peek();
  return asked && answer("values", { row: asked.row, answers }, asked.step);
}

export function startPractice() {
  watch([moment, practice], () => ([feedback.value, hasMissed] = [null, false]));
  watch([trace, practice], () => (score.value = { right: 0, count: 0 }));
  watch([lastPick], () => {
    const [picked, asked] = [lastPick.value, moment.value];
    if (!picked || !asked || practice.value !== "node") return;
    answer("pick", { step: asked.step, row: picked.row }, asked.step + 1);
  });
}
