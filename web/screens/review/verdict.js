/** What Review says of one piece of work, and the ways on from it. */

import { html, nothing } from "lit-html";
import { address, go, useMethod } from "../../app/address.js";
import { hasScreen } from "../../app/screen.js";
import { rich, t } from "../../app/text.js";
import { MOST_METHODS, methods, setMethod } from "../../method/methods.js";
import { ownSearch } from "../../method/own-search.js";
import { smallBoard } from "../../ui/board.js";
import { button } from "../../ui/controls.js";
import { saveFeedback } from "./feedback.js";
import { playPath } from "./path.js";
import { otherReadings, readingOf } from "./reading.js";
import { work } from "./shelf.js";

const LOOKS = { taken: "current", waiting: "frontier", made: "", example: "" };

/** @param {{right: boolean | null}} verdict */
export const mark = ({ right }) => html`<b class="mark ${right}">${t(`review.mark.${right}`)}</b>`;

/** @param {Reviewed} reviewed */
export function verdictCard(reviewed) {
  const { kind, sentences, exhibits, shape, excerpt } = reviewed;
  return html`<section class="card verdict" data-testid="verdict" aria-label=${t("review.verdict")}>
    <h3>${mark(reviewed)} <span class="quiet">${t(`review.kind.${kind}`)}${passes(reviewed)}</span></h3>
    <div role="status">${sentences.map((sentence) => html`<p>${rich(sentence)}</p>`)}</div>
    ${
      shape && exhibits.length
        ? html`<div class="exhibits">${exhibits.map(
            ({ role, board, caption }) => html`<figure class=${role}>
              ${smallBoard(board, shape, LOOKS[role])}<figcaption>${rich(caption)}</figcaption>
            </figure>`,
          )}</div>`
        : nothing
    }
    ${excerpt ? code(excerpt) : nothing}
    ${otherReadings(reviewed)}
    ${readingOf(reviewed)}
    <div class="row">${waysOn(reviewed)}
      ${work.value.handins.length ? button(t("marking.feedback"), () => saveFeedback(reviewed.student)) : nothing}</div>
    ${behindAClick(reviewed)}
  </section>`;
}

/** @param {Reviewed} reviewed */
const passes = ({ right, tried, passed }) =>
  right === false && tried ? ` · ${t("review.passed-of", { tried, passed })}` : nothing;

/** @param {Excerpt} excerpt */
const code = ({ first, lines, marked }) =>
  html`<div class="excerpt" role="group" aria-label=${t("review.code")} data-testid="excerpt">
    ${lines.map((line, at) => {
      const content = html`<span class="number">${first + at}</span><code>${line}</code>`;
      return first + at === marked ? html`<mark>${content}</mark>` : html`<div>${content}</div>`;
    })}
  </div>`;

/** @param {Reviewed} reviewed */
const behindAClick = ({ details, printed }) => [
  details.length
    ? html`<details data-testid="details"><summary>${t("review.details")}</summary>
        ${details.map((sentence) => html`<p>${rich(sentence)}</p>`)}</details>`
    : nothing,
  printed
    ? html`<details><summary>${t("lab.printed")}</summary>
        <pre class="scroller" tabindex="0" data-testid="printed">${printed}</pre></details>`
    : nothing,
];

/** @param {Reviewed} reviewed */
function waysOn(reviewed) {
  const { steps, puzzle, path, step, sentences } = reviewed;
  if (path.length > 1) return button(t("path.replay"), playPath);
  if (!steps || !puzzle) return nothing;
  function keep() {
    const id = Date.now().toString(36);
    ownSearch.save({ id, puzzle: { ...puzzle }, values: steps?.values, sentences });
    return id;
  }
  const [at, node] = [steps.step ? String(steps.step) : null, steps.row?.toString() ?? null];
  const open = () =>
    useMethod({
      ...puzzle,
      size: null,
      ...steps.method,
      work: keep(),
      screen: null,
      step: at,
      node,
    });
  const race = async () => {
    const earlier = methods.peek().findIndex(({ parts }) => parts.work);
    if (earlier >= 0) await setMethod(earlier, null);
    await setMethod(MOST_METHODS, { ...steps.method, work: keep() });
    go({ ...puzzle, size: null, screen: "compare" });
  };
  const hasRoom = methods.value.filter(({ parts }) => !parts.work).length < MOST_METHODS;
  return [
    button(step && at ? t("review.see-step", { step }) : t("review.step-through"), open, "primary"),
    hasScreen("compare") && hasRoom ? button(t("review.race"), race) : nothing,
  ];
}

/** The verdict, above the student's search on the Search screen. */
export function banner() {
  const { id, sentences } = ownSearch.value.value;
  if (!id || address.value.work !== id) return nothing;
  return html`<section class="banner own-search" data-testid="own-search" aria-label=${t("review.mine")}>
    <div><h2>${t("review.mine")}</h2><p>${rich(sentences[0])}</p></div>
    <div class="row">
      ${button(t("review.ours"), () => go({ work: null, step: address.peek().step ?? null }))}
      ${button(t("review.back"), () => go({ screen: "review" }), "primary")}
    </div>
  </section>`;
}
