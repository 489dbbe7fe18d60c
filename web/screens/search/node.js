/** One node's values, and the strip that tells about the node that the user picked. */

import { html, nothing } from "lit-html";
import { nameOf, rich, say, t } from "../../app/text.js";
import { asking } from "../../python/remote.js";
import { smallBoard } from "../../ui/board.js";
import { iconButton } from "../../ui/controls.js";
import { boardAt, expansionNumber, fateOf, letterOf, lineage, statusOf } from "../../ui/trace.js";
import { about } from "./search.js";
import { currentTrace, selected } from "./state.js";

const facts = asking("nodeFacts", () => {
  const [trace, row] = [currentTrace.value, selected.value];
  return trace && row !== null && row < trace.added.length ? { ...about(trace), row } : null;
});

/** Where the picked node's numbers come from. @param {number | null} row */
const origins = (row) =>
  row === selected.value
    ? html`<p class="quiet">${facts.current.value?.map((fact) => html`${rich(fact)} `)}</p>`
    : nothing;

/** @param {Trace} trace @param {number} row */
export function nodeValues({ g, h, f, formula, weight }, row) {
  return say(`node.${formula}`, { g: g[row], h: h[row], f: f[row], weight });
}

/** @param {Trace} trace @param {number} row @param {number} step */
function summary(trace, row, step) {
  const [added, left, number] = [
    trace.added[row],
    trace.left[row],
    expansionNumber(trace, row, step),
  ];
  const fate = step < left ? "frontier" : number ? "numbered" : fateOf(trace, row);
  const history = t(`node.${fate}`, { number, added, left });
  return html`<b>${nameOf(row)}</b> · ${rich(nodeValues(trace, row))} <span class="quiet">· ${history}</span>`;
}

/** @param {Trace} trace @param {number} row @param {number} step */
export function nodeDetails(trace, row, step) {
  const status = statusOf(trace, row, step);
  const isFromGoal = trace.isBackward || trace.side[row];
  const letters = lineage(trace, row).map((node) => letterOf(trace, node));
  return html`<div class="node" data-testid="node" role="status">
    ${smallBoard(boardAt(trace.boards, trace.shape, row), trace.shape, status)}
    <div>
      <p>${summary(trace, row, step)}</p>
      ${origins(row)}
      <p class="letters">${
        letters.length > 1
          ? html`<span class="quiet">${t(isFromGoal ? "node.path-back" : "node.path")}</span> <code>${letters.join("")}</code>`
          : t("node.root")
      }</p>
    </div>
    ${iconButton("close", t("node.close"), () => (selected.value = null), { kind: "bare" })}
  </div>`;
}

/** A board on the map, which may or may not be a node of the search.
 * @param {{map: WholeMap, marks: Trace, step: number}} scene @param {{dot: number, row: number | null}} pointed */
export function dotDetails({ map, marks, step }, { dot, row }) {
  const [fromStart, toGoal] = [map.fromStart[dot], map.toGoal[dot]];
  const through = say(map.detour[dot] ? "map.off-floor" : "map.on-floor", {
    count: fromStart + toGoal,
  });
  const status = row === null ? "" : statusOf(marks, row, step);
  return html`<div class="node" data-testid="node">
    ${smallBoard(boardAt(map.boards, map.shape, dot), map.shape, status)}
    <div>
      <p>${rich(say("map.distances", { s: fromStart, t: toGoal }))}. <span class="quiet">${rich(through)}</span></p>
      <p>${row === null ? html`<span class="quiet">${t("map.unreached")}</span>` : summary(marks, row, step)}</p>
      ${row === null ? nothing : origins(row)}
    </div>
  </div>`;
}
