/** Practice: the student predicts the next step, and Python marks the guess. */

import { batch, computed, signal } from "@preact/signals-core";
import { setting } from "../../app/address.js";
import { watch } from "../../app/tasks.js";
import { python } from "../../python/client.js";
import { asking } from "../../python/remote.js";
import { timeline } from "./playback.js";
import { about } from "./search.js";
import { currentTrace, lastPick, selected, step, trace } from "./state.js";

export const PRACTICES = ["node", "values"];

export const practice = computed(() =>
  setting("work") ? undefined : PRACTICES.find((name) => name === setting("practice")),
);

/** The search and step that there is something to predict about. */
const moment = computed(() => {
  const shown = currentTrace.value;
  const isOpen = practice.value && shown && step.value < shown.singleSteps;
  return isOpen ? { ...about(shown), step: step.value } : null;
});
export const canPredict = computed(() => moment.value !== null);

export const question = asking("question", () =>
  practice.value === "values" ? moment.value : null,
);

/** @type {Maybe<Feedback>} */
export const feedback = signal(null);
export const score = signal({ right: 0, count: 0 });
/** Only the first try at a step counts towards the score. */
let hasMissed = false;

/** @param {Promise<Feedback>} marking @param {number} nextStep */
async function answer(marking, nextStep) {
  const asked = moment.peek();
  const marked = await marking;
  if (asked !== moment.peek()) return false;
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

/** @param {Record<string, string>} answers */
export function answerValues(answers) {
  const [asked, shown] = [question.current.peek(), currentTrace.peek()];
  if (!asked || !shown) return false;
  return answer(
    python.call("markValues", { ...about(shown), row: asked.row, answers }),
    asked.step,
  );
}

export function startPractice() {
  watch([moment, practice], () => ([feedback.value, hasMissed] = [null, false]));
  watch([moment], () =>
    /** @type {HTMLFormElement | null} */ (document.querySelector(".practice form"))?.reset(),
  );
  watch([trace, practice], () => (score.value = { right: 0, count: 0 }));
  watch([lastPick], () => {
    const [picked, asked] = [lastPick.value, moment.value];
    if (!picked || !asked || practice.value !== "node") return;
    answer(python.call("markPick", { ...asked, row: picked.row }), asked.step + 1);
  });
}
