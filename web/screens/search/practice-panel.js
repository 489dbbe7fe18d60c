/** The question that stands in for the story while the student practises. */

import { html, nothing } from "lit-html";
import { amend, setting } from "../../app/address.js";
import { rich, say, t } from "../../app/text.js";
import { smallBoard } from "../../ui/board.js";
import { button, switcher } from "../../ui/controls.js";
import { boardAt } from "../../ui/trace.js";
import { timeline } from "./playback.js";
import {
  answerValues,
  canPredict,
  feedback,
  PRACTICES,
  practice,
  question,
  score,
} from "./practice.js";
import { explanation, trace } from "./state.js";

const OFF = "off";

export const practiceSwitch =
  () => html`<section class="practice-switch" ?hidden=${Boolean(setting("work"))}>
  <h2>${t("practice")}</h2>
  ${switcher("practice", [OFF, ...PRACTICES], practice.value ?? OFF, (name) => amend({ practice: name === OFF ? null : name }))}
</section>`;

export function practicePanel() {
  const marked = feedback.value;
  return html`<section class="story practice" data-testid="practice" aria-label=${t("practice")}>
    ${trace.value ? task(trace.value) : nothing}
    <p class="feedback ${marked?.mark}" data-testid="feedback" role="status">${marked ? verdict(marked) : nothing}</p>
    <p class="quiet">${score.value.count ? t("practice.score", score.value) : nothing}</p>
  </section>`;
}

/** @param {Feedback} marked */
function verdict({ mark, reasons }) {
  if (mark !== "right") {
    return html`<b>${t(`practice.mark.${mark}`)}</b> ${reasons.map((reason) => html`${rich(reason)} `)}`;
  }
  const why = practice.value === "node" ? explanation.value?.sentences[0] : null;
  return html`${reasons.map(rich)} ${why ? rich(why) : nothing}`;
}

/** @param {Trace} shown */
function task(shown) {
  if (shown.singleSteps === 0 && shown.steps > 0) return html`<p>${t("practice.no-table")}</p>`;
  if (canPredict.value && practice.value === "node")
    return html`<p>${rich(say("practice.which"))}</p>`;
  const asked = question.answer.value;
  if (asked) return valuesForm(shown, asked);
  if (question.isBusy.value) return nothing;
  return html`<p>${t("practice.over")} ${button(t("practice.again"), () => timeline.seek(0), "small")}</p>`;
}

/** @param {Trace} shown @param {Question} asked */
function valuesForm(shown, { parent, board, letter, asks }) {
  /** @param {SubmitEvent} event */
  async function onSubmit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const answers = Object.fromEntries(asks.map((name) => [name, form[name].value]));
    if (await answerValues(answers)) form.querySelector("input")?.focus();
  }
  return html`<form @submit=${onSubmit}>
    <div class="row">
      ${smallBoard(boardAt(shown.boards, shown.shape, parent), shown.shape, "current")}
      <span aria-hidden="true">→</span>
      ${smallBoard(board, shown.shape, "frontier")}
      <p aria-live="polite">${rich(say("practice.what", { letter: say(`way.${letter}`) }))}</p>
    </div>
    <div class="row">
      ${asks.map((name) => html`<label>${name} <input name=${name} inputmode="decimal" autocomplete="off"></label>`)}
      <button class="primary">${t("practice.check")}</button>
    </div>
  </form>`;
}
