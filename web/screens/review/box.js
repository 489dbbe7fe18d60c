/** Where the work is given: one box, what it was meant to be, and what a program needs to run. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { address, amend } from "../../app/address.js";
import { t, words } from "../../app/text.js";
import { choicesOf, USER_HEURISTIC } from "../../method/settings.js";
import { button, complaint, menu, onValue } from "../../ui/controls.js";
import {
  closeFiles,
  MEANT,
  openExample,
  openFiles,
  progress,
  replaceText,
  reviews,
  run,
  running,
  stopRunning,
  trouble,
  type,
  work,
} from "./state.js";

export function box() {
  const { text, earlier, files } = work.value.value;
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
    ${earlier && earlier !== text ? html`<div class="row">${button(t("review.undo"), () => replaceText(earlier), "small")}</div>` : nothing}
    ${complaint("work", trouble.value)}
    ${work.isUnsaved.value ? html`<p class="complaint">${t("review.unsaved")}</p>` : nothing}
    <div class="meant">${MEANT.map(meant)}</div>
    ${programControls()}
  </section>`;
}

/** @param {Event} event */
function onFiles(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  openFiles([...(input.files ?? [])]);
  input.value = "";
}

/** @param {string} name */
function meant(name) {
  const algorithm = address.value["meant-algorithm"];
  const applies = (/** @type {string} */ other) =>
    name === "algorithm" || (MENUS.algorithms[other]?.includes(name) ?? true);
  if (!applies(algorithm)) return nothing;
  const choices = choicesOf(name).filter(([value]) => value !== USER_HEURISTIC);
  /** @param {string} value */
  function choose(value) {
    const isBlind =
      name === "algorithm" && !(MENUS.algorithms[value]?.includes("heuristic") ?? true);
    amend({ [`meant-${name}`]: value, ...(isBlind ? { "meant-heuristic": null } : {}) });
  }
  const label = t(`review.meant.${name}`);
  return html`<label class="labelled"><span>${label}</span>
    ${menu(label, [["", t("review.any")], ...choices], address.value[`meant-${name}`] ?? "", choose)}</label>`;
}

/** They stay while a new review is on its way, or a field would lose the cursor. */
let programs = /** @type {Reviewed[]} */ ([]);

function programControls() {
  if (!reviews.isBusy.value) {
    programs = reviews.answer.value?.works.filter(({ kind }) => kind === "program") ?? [];
  }
  if (programs.length === 0) return nothing;
  const { input, args } = work.value.value;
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
