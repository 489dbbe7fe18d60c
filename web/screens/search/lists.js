/** OPEN and CLOSED after each step, as a handout has them. */

import { html, nothing } from "lit-html";
import { watch } from "../../app/tasks.js";
import { language, t } from "../../app/text.js";
import { asking } from "../../python/remote.js";
import { button } from "../../ui/controls.js";
import { card, paragraph } from "../../ui/notice.js";
import { statusOf } from "../../ui/trace.js";
import { timeline } from "./playback.js";
import { about } from "./search.js";
import { currentTrace, pick, selected, step, view } from "./state.js";
import "./lists.css";

const COLUMNS = /** @type {const} */ (["taken", "open", "closed"]);

const recent = asking("lists", () => {
  const trace = view.value === "lists" && currentTrace.value;
  return trace ? { ...about(trace), step: step.value, language: language.value } : null;
});

/** The newest step is at the bottom, and stays in view. */
export function startLists() {
  const showNewest = () => document.querySelector(".lists")?.scrollTo(0, 1e9);
  watch([recent.answer], () => requestAnimationFrame(showNewest));
}

/** @param {Trace} trace */
export function listsView(trace) {
  const [steps, problem] = [recent.answer.value ?? [], recent.problem.value];
  if (problem) {
    const fits = Number(problem.message.values.step);
    const back = button(t("lists.go", { step: fits }), () => timeline.seek(fits), "primary");
    return card("view.lists", paragraph(problem.message), back);
  }
  /** @param {ListEntry[]} entries */
  const asText = (entries) => entries.map(({ text }) => text.replaceAll(" ", "\u00a0")).join(", ");
  /** @param {ListEntry[]} entries @param {number} at */
  const asButtons = (entries, at) =>
    entries.map(
      ({ row, text }) => html`<button type="button" class=${statusOf(trace, row, at)}
        aria-pressed=${selected.value === row} @click=${(/** @type {MouseEvent} */ click) => pick(row, click)}>${text}</button> `,
    );
  return html`<div class="lists scroller" tabindex="0" role="group" aria-label=${t("sheet.lists")}>
    <table data-testid="lists">
      <thead><tr>${["step", ...COLUMNS].map((name) => html`<th scope="col">${t(`sheet.${name}`)}</th>`)}</tr></thead>
      <tbody>${steps.map((lists) => {
        const isNewest = lists === steps.at(-1);
        return html`<tr aria-current=${isNewest ? "step" : nothing}>
          <th scope="row">${lists.step}</th>
          ${COLUMNS.map((name) => html`<td>${(isNewest ? asButtons : asText)(lists[name], lists.step)}</td>`)}
        </tr>`;
      })}</tbody>
    </table>
  </div>`;
}
