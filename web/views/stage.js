/** The middle of the page: the tree, with its counts above and its key below. */

import { html, nothing } from "lit-html";
import { timeline } from "../state/playback.js";
import { isSolved, rerun, selected, step, trace } from "../state/search.js";
import { t, words } from "../text.js";
import { roundAt } from "../trace.js";
import { cameraMode, setCameraMode, treeCanvas, zoomBy } from "../tree/view.js";
import { button, iconButton, switcher } from "./controls.js";
import { nodeDetails } from "./node.js";
import { notice } from "./notice.js";

const ZOOM_STEP = 2;
const MOST_ROUNDS_SHOWN = 14;

export function stage() {
  const message = notice();
  const shown = message ? null : trace.value;
  const row = selected.value;
  const isPicked = shown && row !== null && shown.added[row] <= step.value;
  return html`<section class="stage" aria-label=${t("tree.title")}>
    <header ?hidden=${!shown}>
      <div class="row">
        ${switcher("camera", ["follow", "whole"], cameraMode.value, setCameraMode)}
        ${iconButton("minus", t("camera.out"), () => zoomBy(1 / ZOOM_STEP), { kind: "bare" })}
        ${iconButton("plus", t("camera.in"), () => zoomBy(ZOOM_STEP), { kind: "bare" })}
      </div>
      ${trace.value ? counts(trace.value, step.value) : nothing}
    </header>
    ${shown?.rounds.length ? rounds(shown, step.value) : nothing}
    <div class="scene" ?hidden=${!shown}>${treeCanvas}</div>
    ${message}
    <footer ?hidden=${!shown}>
      ${isPicked ? nodeDetails(shown, row, step.value) : key(shown)}
      ${shown?.outcome === "cancelled" ? button(t("search.again"), rerun, "small") : nothing}
    </footer>
  </section>`;
}

/** @param {Trace} shown @param {number} at */
function counts(shown, at) {
  const names = /** @type {const} */ (["expanded", "generated", "duplicates"]);
  return html`<p class="counts">${names.map(
    (name) => html`<span title=${t(`count.${name}.meaning`)}
      ><b data-testid=${name}>${words(shown[name][at])}</b>
      ${t(`count.${name}`, { count: shown[name][at] })}</span>`,
  )}</p>`;
}

/** The bounds so far. Each leads to the last step of its round. @param {Trace} shown @param {number} at */
function rounds(shown, at) {
  const current = roundAt(shown, at);
  const buttons = shown.rounds.slice(0, current + 1).map(({ number, bound }, index) => {
    const next = shown.rounds[index + 1];
    const last = next ? shown.taken[next.root] - 1 : shown.steps;
    return html`<button type="button" aria-pressed=${index === current}
      aria-label=${t("rounds.go", { number, bound })} @click=${() => timeline.seek(last)}
      >${words(bound)}</button>`;
  });
  return html`<div class="rounds" role="group" aria-label=${t("rounds")}>
    <h2>${t("rounds.bound")}</h2>
    <div class="switcher">${buttons.slice(-MOST_ROUNDS_SHOWN)}</div>
  </div>`;
}

/** @param {Trace | null} shown */
function key(shown) {
  const kinds = ["current", "frontier", "expanded"];
  if (shown?.hasDropped) kinds.push("dropped");
  if (isSolved.value) kinds.push("path");
  /** @param {string} kind */
  const named = (kind) => (kind === "dropped" && shown?.family === "rounds" ? "cut-off" : kind);
  return html`<ul class="key">
    ${kinds.map((kind) => html`<li><i class=${kind}></i>${t(`key.${named(kind)}`)}</li>`)}
    ${shown?.reopened.length ? html`<li>${t("key.reopened")}</li>` : nothing}
    <li class="labels">${shown ? t(`key.${shown.formula}`) : nothing}</li>
  </ul>`;
}
