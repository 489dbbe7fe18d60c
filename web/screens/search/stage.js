/** The middle of the Search screen: the tree or the map, with counts above and a key below. */

import { html, nothing } from "lit-html";
import { amend, go, without } from "../../app/address.js";
import { rich, say, t, words } from "../../app/text.js";
import { userCodeNotice } from "../../method/user-code/notice.js";
import { puzzleNotice, refused, unsolvableNotice } from "../../puzzle/notices.js";
import { wholeMap } from "../../puzzle/puzzle.js";
import { colourKey } from "../../ui/colour-key.js";
import { button, iconButton, switcher } from "../../ui/controls.js";
import { card, paragraph, working } from "../../ui/notice.js";
import { roundAt } from "../../ui/trace.js";
import { listsView } from "./lists.js";
import { mapCanvas, mapScene, pointedAt, zoomMapBy } from "./map.js";
import { dotDetails, nodeDetails } from "./node.js";
import { timeline } from "./playback.js";
import { search } from "./search.js";
import { isSolved, selected, step, trace, VIEWS, view } from "./state.js";
import { cameraMode, setCameraMode, treeCanvas, writtenAtNodes, zoomBy } from "./tree/view.js";

const ZOOM_STEP = 2;
const MOST_ROUNDS_SHOWN = 14;

export function stage() {
  const notice = puzzleNotice() ?? userCodeNotice() ?? searchNotice();
  const shown = notice ? null : trace.value;
  const [isMap, isLists] = [view.value === "map", view.value === "lists"];
  const instead = notice ?? (isMap ? mapNotice() : null);
  const zoom = isMap ? zoomMapBy : zoomBy;
  /** @param {string} name */
  const chooseView = (name) => amend({ view: name === VIEWS[0] ? null : name });
  return html`<section class="stage" aria-label=${t("tree.title")}>
    <header ?hidden=${!shown}>
      ${switcher("view", VIEWS, view.value, chooseView)}
      ${trace.value ? counts(trace.value, step.value) : nothing}
    </header>
    ${shown?.outcome === "cancelled" ? cancelled(shown) : nothing}
    ${shown?.rounds.length ? rounds(shown, step.value) : nothing}
    <div class="scene" ?hidden=${!shown || Boolean(instead) || isLists}>${(isMap ? mapCanvas : treeCanvas).element}</div>
    ${shown && isLists ? listsView(shown) : nothing}
    ${instead}
    <footer ?hidden=${!shown || Boolean(instead)}>
      ${shown ? (isMap ? mapStrip(shown) : treeStrip(shown)) : nothing}
      ${shown?.wayOn && step.value === shown.steps ? wayOn(shown.wayOn, shown.hasCosts) : nothing}
      <div class="row camera" ?hidden=${isLists}>
        ${iconButton("minus", t("camera.out"), () => zoom(1 / ZOOM_STEP), { kind: "bare" })}
        ${iconButton("plus", t("camera.in"), () => zoom(ZOOM_STEP), { kind: "bare" })}
        ${isMap ? nothing : switcher("camera", ["follow", "whole"], cameraMode.value, setCameraMode)}
      </div>
    </footer>
  </section>`;
}

const again = () => button(t("search.again"), search.rerun, "primary");

/** @param {Trace} shown */
const cancelled = (shown) =>
  html`<p class="row cancelled" role="status">
    <span>${rich(say("search.cancelled", { count: shown.generated.at(-1) }))}</span>${again()}
  </p>`;

function searchNotice() {
  const problem = search.problem.value;
  if (problem?.message.key === "patterns.cancelled") {
    return card("search.stopped", paragraph(problem.message), again());
  }
  if (problem) return refused(problem);
  if (trace.value) return null;
  if (!search.isBusy.value) return unsolvableNotice();
  return working("search.running", search.progress.value, search.cancel);
}

/** After the node limit, the method that Python would try next.
 * @param {Address} method @param {boolean} hasCosts */
function wayOn(method, hasCosts) {
  const names = Object.entries(method).map(([name, value]) => t(`${name}.${value}`));
  const label = method.weight ? t("search.weighted") : t("search.usual", { method: names });
  // Left unnamed, the usual method goes on to another soon, where a shortest path is out of reach.
  const next = method.weight || hasCosts ? method : without(Object.keys(method));
  const change = { "max-nodes": null, weight: null, ...next, step: "end" };
  return button(label, () => go(change), "small");
}

function mapNotice() {
  if (wholeMap.problem.value) return card("map.none", paragraph(wholeMap.problem.value.message));
  return wholeMap.answer.value ? null : working("map.drawing", null, null);
}

/** @param {Trace} shown @param {number} at */
function counts(shown, at) {
  const names = /** @type {const} */ (["expanded", "generated", "duplicates"]);
  return html`<p class="counts">${names.map(
    (name) => html`<span title=${t(`count.${name}.meaning`)}
      ><b data-testid=${name}>${words(shown[name][at])}</b>
      ${t(`count.${name}`, { count: shown[name][at] })}</span> `,
  )}</p>`;
}

/** The bounds so far. Each leads to the last step of its round. @param {Trace} shown @param {number} at */
function rounds(shown, at) {
  const current = roundAt(shown, at);
  const first = Math.max(0, current + 1 - MOST_ROUNDS_SHOWN);
  const buttons = shown.rounds.slice(first, current + 1).map(({ number, bound }, index) => {
    const next = shown.rounds[first + index + 1];
    // A round that outran the record comes again, with its path.
    if (next?.number === number && first + index < current) return nothing;
    const last = next ? shown.left[next.root] - 1 : shown.steps;
    return html`<button type="button" aria-pressed=${first + index === current}
      aria-label=${t("rounds.go", { number, bound })} @click=${() => timeline.seek(last)}
      >${words(bound)}</button>`;
  });
  return html`<div class="rounds" role="group" aria-label=${t("rounds")}>
    <h2>${t("rounds.bound")}</h2>
    <div class="switcher">${buttons}</div>
  </div>`;
}

/** @param {Trace} shown */
function treeStrip(shown) {
  const row = selected.value;
  if (row !== null && shown.added[row] <= step.value) return nodeDetails(shown, row, step.value);
  if (view.value === "lists") return colourKey([], { notes: [`lists.key.${shown.formula}`] });
  const near = [
    ...(shown.reopened.length ? ["key.reopened"] : []),
    shown.hasCosts ? "key.edges-cost" : "key.edges",
  ];
  const isByValue = writtenAtNodes.value !== "labels" && shown.formula !== "g";
  const notes = isByValue ? [`key.value.${shown.formula}`] : near;
  const kinds = [...kindsIn(shown), ...(isSolved.value ? ["path"] : [])];
  const notesApply = writtenAtNodes.value !== "nothing";
  return colourKey(kinds, { fates: shown.fates, notes, notesApply });
}

/** @param {Trace} shown */
const kindsIn = ({ fates }) => [
  "current",
  "frontier",
  "expanded",
  ...(fates.length ? ["dropped"] : []),
];

/** @param {Trace} shown */
function mapStrip(shown) {
  const [scene, pointed] = [mapScene.value, pointedAt.value];
  if (scene && pointed) return dotDetails(scene, pointed);
  const notes = [shown.hasCosts ? "key.map-in-moves" : "key.map"];
  return colourKey([...kindsIn(shown), "unreached", "path"], {
    fates: shown.fates,
    asDots: true,
    notes,
  });
}
