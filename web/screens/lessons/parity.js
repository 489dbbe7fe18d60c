/** The big board's tiles in a line, with an arc for each inversion. */

import { html, nothing, svg } from "lit-html";
import { rich, t } from "../../app/text.js";
import { asking } from "../../python/remote.js";
import { boardForTool } from "./state.js";

const PITCH = 64;
const TILE = 50;
const ARC_HEIGHT = 0.36;

export const inversions = asking("inversions", () => boardForTool("parity"));

export function parityTool() {
  const found = inversions.answer.value;
  if (!found) return nothing;
  const line = found.board.filter((tile) => tile !== 0);
  /** @param {number} tile */
  const x = (tile) => (line.indexOf(tile) + 0.5) * PITCH;
  const [width, rise] = [line.length * PITCH, (line.length - 1) * PITCH * ARC_HEIGHT + 4];
  const arcs = found.pairs.map(([first, second]) => {
    const span = x(second) - x(first);
    return svg`<path d="M${x(first)} 0a${span / 2} ${span * ARC_HEIGHT} 0 0 1 ${span} 0" />`;
  });
  // Each tile keeps its element, so that it slides along the line.
  const tiles = line.map(
    (_, index) => svg`<g style="translate: ${x(index + 1)}px">
    <rect x=${-TILE / 2} width=${TILE} height=${TILE} rx="8" />
    <text y=${TILE * 0.68}>${index + 1}</text>
  </g>`,
  );
  return html`<section class="card parity" data-testid="tool">
    <h3>${t("parity.title")}</h3>
    <svg viewBox="0 ${-rise} ${width} ${rise + TILE + 2}" role="img" aria-label=${t("parity.picture")}>${arcs}${tiles}</svg>
    <div role="status">
      <p class="total">${rich(found.tally)}</p>
      <p>${rich(found.verdict)}</p>
    </div>
  </section>`;
}
