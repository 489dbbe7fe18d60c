/** The table of a class, and what a teacher takes away from it. */

import { html, nothing } from "lit-html";
import { language, t } from "../../app/text.js";
import { button } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { revealed } from "../../ui/reveal.js";
import { saveAllFeedback } from "./feedback.js";
import { chosen, rows, shown } from "./marks.js";
import { running } from "./running.js";
import { mark, verdictCard } from "./verdict.js";

const COLUMNS = ["student", "verdict", "starts"];

export function classTable() {
  /** @param {boolean | null} right */
  const count = (right) => rows.value.filter((row) => row.right === right).length;
  const counts = { right: count(true), wrong: count(false), other: count(null) };
  return html`<section class="card class">
    <header>
      <p data-testid="tally">${t("marking.tally", counts)}</p>
      <div class="row">
        ${button(t("experiment.csv"), saveCsv, "small")}
        ${button(t("marking.all-feedback"), saveAllFeedback, "small")}
      </div>
    </header>
    <table data-testid="class">
      <thead><tr>${COLUMNS.map((key) => html`<th scope="col">${t(`review.${key}`)}</th>`)}</tr></thead>
      <tbody>${rows.value.map(row)}</tbody>
    </table>
  </section>`;
}

function saveCsv() {
  const lines = [MENUS.marksHeading, ...rows.value.map(({ csv }) => csv)];
  download("review.csv", lines.map((each) => each[language.value]).join(""), "text/csv");
}

/** Its verdict opens right under it. @param {Mark} each */
function row(each) {
  const { student, awaitsRun, reason, tried, passed } = each;
  const isOpen = student === chosen.value;
  const waiting = t(student === running.value ? "marking.running" : "marking.waiting");
  const whole = shown.answer.value;
  return html`<tr>
      <th scope="row"><button type="button" class="small" aria-expanded=${isOpen}
        @click=${() => (chosen.value = isOpen ? null : student)}>${student}</button></th>
      <td>${
        awaitsRun
          ? html`<span class="quiet">${waiting}</span>`
          : html`${mark(each)} <span class="quiet">${reason[language.value]}</span>`
      }</td>
      <td>${tried === null ? nothing : `${passed} / ${tried}`}</td>
    </tr>
    ${
      isOpen && whole?.student === student
        ? html`<tr class="open"><td colspan=${COLUMNS.length}><div ${revealed()}>${verdictCard(whole)}</div></td></tr>`
        : nothing
    }`;
}
