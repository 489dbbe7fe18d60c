/** What programs need in order to run, and the button that runs them. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t, words } from "../../app/text.js";
import { isSingleFile } from "../../python/assets.js";
import { button, onValue } from "../../ui/controls.js";
import { marking, rows } from "./marks.js";
import { unpacking } from "./opening.js";
import { progress, run, running, stopRunning } from "./running.js";
import { work } from "./shelf.js";
import { isTyping, students, type } from "./state.js";

export function programFields() {
  // The rows lag behind newly opened files.
  const names = new Set(students.value.map(({ student }) => student));
  const programs = rows.value.filter(({ canRun, student }) => canRun && names.has(student));
  if (programs.length === 0 || unpacking.value) return nothing;
  const lacksNumpy = isSingleFile() && programs.some(({ needsNumpy }) => needsNumpy);
  return html`<div class="meant samples">${field("input")}${field("args")}${field("boards")}</div>
    ${lacksNumpy ? html`<p class="complaint">${t("marking.no-numpy")}</p>` : nothing}
    <div class="row">${running.value === null ? runButton(programs) : news(running.value)}</div>`;
}

/** @param {"input" | "args" | "boards"} name */
const field = (name) => html`<label class="labelled"><span>${t(`review.${name}`)}</span>
  <textarea rows="2" spellcheck="false" autocapitalize="off" .value=${live(work.value[name])}
    @input=${onValue((value) => type(name, value))}></textarea></label>`;

/** While a change is on its way through Python, any row may be out of date. @param {Mark[]} programs */
function runButton(programs) {
  const isStale = isTyping.value || marking.isBusy.value;
  const waiting = programs.filter(({ awaitsRun }) => awaitsRun || isStale);
  if (waiting.length === 0) return button(t("review.rerun"), () => run(programs));
  return button(t("review.run", { count: waiting.length }), () => run(waiting), "primary");
}

/** @param {string} name */
function news(name) {
  const step = progress.value ? words(progress.value) : t("review.starting");
  const text = students.value.length > 1 ? t("review.running", { name, step }) : step;
  return html`${button(t("search.cancel"), stopRunning)}<span class="quiet" role="status">${text}</span>`;
}
