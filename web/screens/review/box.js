/** Where the work is given: one box, what it was meant to be, and what a program needs to run. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../../app/text.js";
import { button, complaint, menu, onValue } from "../../ui/controls.js";
import { asGiven } from "./opening.js";
import { programFields } from "./program-fields.js";
import { earlier, isUnsaved, work } from "./shelf.js";
import { closeFiles, openEarlier, openExample, openFiles, trouble, type } from "./state.js";
import { taskFields } from "./task-fields.js";

export function box() {
  const { text, handins } = work.value;
  const names = handins.map(({ student }) => student);
  const examples = Object.keys(MENUS.workExamples).map((name) => [
    name,
    t(`review.sample.${name}`),
  ]);
  /** @param {string} id */
  const opener = (id) => () => document.getElementById(id)?.click();
  return html`<section class="card box ${names.length ? "of-files" : ""}">
    <header>
      <h3 aria-level="2">${t("review.title")}</h3>
      <div class="row">
        ${menu(t("review.examples"), examples, "", openExample)}
        ${button(t("review.open"), opener("works"))}
        ${button(t("review.open-folder"), opener("folder"), "for-folders")}
        <input id="works" type="file" multiple hidden @change=${onFiles}>
        <input id="folder" type="file" webkitdirectory hidden @change=${onFiles}>
      </div>
    </header>
    ${
      names.length
        ? html`<p class="names scroller" tabindex="0">${t("marking.students", { count: names.length, names })}</p>
          <div class="row">${button(t("review.clear"), closeFiles, "small")}</div>`
        : html`<textarea aria-label=${t("review.title")} placeholder=${t("review.about")}
            spellcheck="false" autocapitalize="off" autocomplete="off" wrap=${text.includes("\n") ? "off" : "soft"}
            .value=${live(text)} @input=${onValue((value) => type("text", value))}></textarea>`
    }
    ${earlierWork()}
    ${isUnsaved.value ? html`<p class="complaint">${t("review.unsaved")}</p>` : nothing}
    ${taskFields()}
    ${programFields()}
    ${complaint("work", trouble.value)}
  </section>`;
}

/** @param {Event} event */
function onFiles(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input.files?.length) openFiles([...input.files].map(asGiven));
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
