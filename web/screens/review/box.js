/** Where the work is given: one box, what it was meant to be, and what a program needs to run. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t, words } from "../../app/text.js";
import { button, complaint, menu, onValue } from "../../ui/controls.js";
import { earlier, isUnsaved, work } from "./shelf.js";
import {
  closeFiles,
  openEarlier,
  openExample,
  openFiles,
  progress,
  reviews,
  run,
  running,
  stopRunning,
  trouble,
  type,
} from "./state.js";
import { taskFields } from "./task-fields.js";

export function box() {
  const { text, files } = work.value;
  const names = Object.keys(files);
  const examples = Object.keys(MENUS.workExamples).map((name) => [
    name,
    t(`review.sample.${name}`),
  ]);
  return html`<section class="card box">
    <header>
      <h3>${t("review.title")}</h3>
      <div class="row">
        ${menu(t("review.examples"), examples, "", openExample)}
        ${button(t("review.open"), () => document.getElementById("works")?.click())}
        <input id="works" type="file" multiple hidden @change=${onFiles}>
      </div>
    </header>
    ${
      names.length
        ? html`<p class="names scroller" tabindex="0">${t("review.files", { count: names.length, names })}</p>
          <div class="row">${button(t("review.clear"), closeFiles, "small")}</div>`
        : html`<textarea aria-label=${t("review.title")} placeholder=${t("review.about")}
            spellcheck="false" autocapitalize="off" autocomplete="off" wrap=${text.includes("\n") ? "off" : "soft"}
            .value=${live(text)} @input=${onValue((value) => type("text", value))}></textarea>`
    }
    ${earlierWork()}
    ${complaint("work", trouble.value)}
    ${isUnsaved.value ? html`<p class="complaint">${t("review.unsaved")}</p>` : nothing}
    ${taskFields()}
    ${programControls()}
  </section>`;
}

/** @param {Event} event */
function onFiles(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  openFiles([...(input.files ?? [])]);
  input.value = "";
}

function earlierWork() {
  if (earlier.value.length === 0) return nothing;
  const replaced = earlier.value.find(({ id }) => id === work.value.replaced);
  const titles = earlier.value.map(({ id, title }) => [id, title]);
  return html`<div class="row earlier">
    ${replaced ? button(t("review.undo"), () => openEarlier(replaced.id), "small") : nothing}
    ${menu(t("review.earlier"), titles, "", openEarlier)}
  </div>`;
}

/** They stay while a new review is on its way, or a field would lose the cursor. */
let programs = /** @type {Reviewed[]} */ ([]);

function programControls() {
  if (!reviews.isBusy.value) {
    programs = reviews.answer.value?.works.filter(({ kind }) => kind === "program") ?? [];
  }
  if (programs.length === 0) return nothing;
  const { input, args } = work.value;
  const waiting = programs.filter(({ awaitsRun }) => awaitsRun);
  const names = (waiting.length ? waiting : programs).map(({ name }) => name);
  const label = waiting.length ? t("review.run", { count: names.length }) : t("review.rerun");
  return html`<div class="meant">
      <label class="labelled"><span>${t("review.input")}</span><textarea rows="2" spellcheck="false"
        .value=${live(input)} @input=${onValue((value) => type("input", value))}></textarea></label>
      <label class="labelled"><span>${t("review.args")}</span><input spellcheck="false" autocapitalize="off"
        .value=${live(args)} @input=${onValue((value) => type("args", value))}></label>
    </div>
    <div class="row">${
      running.value === null
        ? button(label, () => run(names), waiting.length ? "primary" : "")
        : html`${button(t("search.cancel"), stopRunning)}<span class="quiet" role="status">${news(running.value)}</span>`
    }</div>`;
}

/** @param {string} name */
function news(name) {
  const step = progress.value ? words(progress.value) : t("review.starting");
  return programs.length > 1 ? t("review.running", { name, step }) : step;
}
