/** The middle of the page: the tree, with its counts above and its key below. */

import { html, nothing } from "lit-html";
import { isSolved, rerun, selected, step, trace } from "../state/search.js";
import { t, words } from "../text.js";
import { cameraMode, treeCanvas, zoomBy } from "../tree/view.js";
import { button, iconButton, switcher } from "./controls.js";
import { nodeDetails } from "./node.js";
import { notice } from "./notice.js";

const ZOOM_STEP = 2;

export function stage() {
  const message = notice();
  const shown = message ? null : trace.value;
  const row = selected.value;
  const isPicked = shown && row !== null && shown.added[row] <= step.value;
  return html`<section class="stage" aria-label=${t("tree.title")}>
    <header ?hidden=${!shown}>
      <div class="row">
        ${switcher("camera", ["follow", "whole"], cameraMode.value, (mode) => (cameraMode.value = mode))}
        ${iconButton("minus", t("camera.out"), () => zoomBy(1 / ZOOM_STEP), { kind: "bare" })}
        ${iconButton("plus", t("camera.in"), () => zoomBy(ZOOM_STEP), { kind: "bare" })}
      </div>
      ${trace.value ? counts(trace.value, step.value) : nothing}
    </header>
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

/** @param {Trace | null} shown */
function key(shown) {
  const kinds = ["current", "frontier", "expanded"];
  if (shown?.hasDropped) kinds.push("dropped");
  if (isSolved.value) kinds.push("path");
  return html`<ul class="key">
    ${kinds.map((kind) => html`<li><i class=${kind}></i>${t(`key.${kind}`)}</li>`)}
    <li class="labels">${shown ? t(shown.h.length ? "key.f" : "key.g") : nothing}</li>
  </ul>`;
}
