/** The Review screen: the student's own work, and the verdict on it. */

import { html, nothing } from "lit-html";
import { readByPython } from "../../app/address.js";
import { isOnScreen } from "../../app/screen.js";
import { watch } from "../../app/tasks.js";
import { say, t, words } from "../../app/text.js";
import { complaints, strayPath, typeInto } from "../../puzzle/edits.js";
import { puzzleAddress } from "../../puzzle/puzzle.js";
import { guest, python } from "../../python/client.js";
import { button } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { card, failed, loading, paragraph, working } from "../../ui/notice.js";
import { box } from "./box.js";
import { startPath } from "./path.js";
import { load, work } from "./shelf.js";
import { chosen, openExample, openFiles, replaceText, reviews, shown } from "./state.js";
import { meantMethod, startTask, TASK_PARTS, task } from "./task.js";
import { banner, mark, verdictCard } from "./verdict.js";
import "./review.css";

const view = () => html`<main class="review">
  ${box()}
  <div class="findings">${findings()}</div>
</main>`;

function findings() {
  if (!python.isUp.value) return loading();
  if (guest.failure.value) return failed(guest);
  if (task.problem.value) return nothing; // its field says what is wrong
  const [found, problem] = [reviews.answer.value, reviews.problem.value];
  if (problem) return card("lab.cannot", paragraph(problem.message));
  if (!found) {
    return reviews.isBusy.value
      ? working("review.working", reviews.progress.value, null)
      : invitation();
  }
  return html`${found.works.length > 1 ? table(found) : nothing}
    ${shown.value ? verdictCard(shown.value) : nothing}`;
}

function invitation() {
  if (work.value.text.trim()) return nothing;
  const examples = Object.keys(MENUS.workExamples).map((name) =>
    button(t(`review.sample.${name}`), () => openExample(name)),
  );
  return card("review.invitation", paragraph(say("review.promise")), examples, "group");
}

/** @param {Reviews} found */
const table = ({ works, csv }) => html`<section class="card">
  <table data-testid="class">
    <thead><tr>${["file", "verdict", "starts", "first-wrong"].map((key) => html`<th scope="col">${t(`review.${key}`)}</th>`)}</tr></thead>
    <tbody>${works.map(
      (each) => html`<tr>
        <th scope="row"><button type="button" class="small" aria-pressed=${each === shown.value}
          @click=${() => (chosen.value = each.name)}>${each.name}</button></th>
        <td>${mark(each)} <span class="quiet">${each.mistakes.map((name) => t(`review.brief.${name}`)).join(" · ")}</span></td>
        <td>${each.tried === null ? nothing : `${each.passed} / ${each.tried}`}</td>
        <td>${each.step === null ? nothing : words(each.step)}</td>
      </tr>`,
    )}</tbody>
  </table>
  <div class="row">${button(t("experiment.csv"), () => download("review.csv", csv, "text/csv"))}</div>
</section>`;

function start() {
  load();
  startTask();
  startPath();
  // Its Python starts while the user is still reading, so that Run has less to wait for.
  watch([reviews.answer], () => {
    if (reviews.answer.value?.works.some(({ awaitsRun }) => awaitsRun)) guest.start();
  });
  watch([strayPath], () => {
    if (!strayPath.value) return;
    replaceText(strayPath.value.text, { ...puzzleAddress(), ...meantMethod() });
    typeInto("board", null);
    complaints.value = {};
  });
  /** @param {DragEvent} event */
  function takeFiles(event) {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!isOnScreen("review") || files.length === 0) return;
    event.preventDefault(); // or the first would be read as a board
    openFiles(files);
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
