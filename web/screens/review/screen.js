/** The Review screen: the student's own work, and the verdict on it. */

import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { readByPython } from "../../app/address.js";
import { isOnScreen } from "../../app/screen.js";
import { watch } from "../../app/tasks.js";
import { say, t } from "../../app/text.js";
import { complaints, strayPath, typeInto } from "../../puzzle/edits.js";
import { puzzleAddress } from "../../puzzle/puzzle.js";
import { guest, python } from "../../python/client.js";
import { button } from "../../ui/controls.js";
import { card, failed, loading, paragraph, working } from "../../ui/notice.js";
import { box } from "./box.js";
import { classTable } from "./class.js";
import { marking, rows, shown } from "./marks.js";
import { filesIn, unpacking } from "./opening.js";
import { startPath } from "./path.js";
import { stopRunning } from "./running.js";
import { load, work } from "./shelf.js";
import { openExample, openFiles, replaceText, sortOldFiles, students } from "./state.js";
import { meantMethod, startTask, TASK_PARTS, task } from "./task.js";
import { banner, verdictCard } from "./verdict.js";
import "./review.css";

const view = () => html`<main class="review">
  ${box()}
  <div class="findings">${findings()}</div>
</main>`;

function findings() {
  if (!python.isUp.value) return loading();
  if (guest.failure.value) return failed(guest);
  if (task.problem.value) return nothing; // its field says what is wrong
  if (unpacking.value) return working("review.working", unpacking.value, null);
  if (marking.problem.value) return card("lab.cannot", paragraph(marking.problem.value.message));
  if (students.value.length === 0) return invitation();
  if (students.value.length > 1) return classTable();
  if (shown.answer.value) return verdictCard(shown.answer.value);
  return shown.isBusy.value ? working("review.working", shown.progress.value, null) : nothing;
}

function invitation() {
  const examples = Object.keys(MENUS.workExamples).map((name) =>
    button(t(`review.sample.${name}`), () => openExample(name)),
  );
  return card("review.invitation", paragraph(say("review.promise")), examples, "group");
}

function start() {
  load();
  startTask();
  startPath();
  // Its Python starts while the user is still reading, so that Run has less to wait for.
  watch([rows], () => rows.value.some(({ awaitsRun }) => awaitsRun) && guest.start());
  watch([computed(() => work.value.batch + JSON.stringify(meantMethod()))], stopRunning);
  watch([computed(() => work.value.files)], sortOldFiles);
  watch([strayPath], () => {
    if (!strayPath.value) return;
    replaceText(strayPath.value.text, { ...puzzleAddress(), ...meantMethod() });
    typeInto("board", null);
    complaints.value = {};
  });
  /** @param {DragEvent} event */
  function takeFiles(event) {
    if (!isOnScreen("review") || !event.dataTransfer?.files.length) return;
    event.preventDefault(); // or the first would be read as a board
    filesIn(event.dataTransfer).then(openFiles);
  }
  addEventListener("drop", takeFiles, true);
}

/** @type {AppScreen} */
export const reviewScreen = {
  name: "review",
  view,
  banner: { view: banner, keys: () => ({}) },
  parts: readByPython(TASK_PARTS),
  usesUserCode: () => false,
  start,
};
