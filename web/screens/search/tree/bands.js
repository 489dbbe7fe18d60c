/** The tree from afar, where many nodes share a pixel: levels as bands, darker where denser. */

import { NO_PARENT, statusOf } from "../../../ui/trace.js";
import { traceEdge } from "./cards.js";

const BIN = 2;
const SHADES = 5;
const LEAST_EDGE = 12;
/** Past this many rows only some are counted, which looks the same if each bin gets a few. */
const ROWS_IN_FULL = 100_000;
const SAMPLES_IN_A_BIN = 8;

/** Counts the nodes in each small square of pixels, a bin, and then draws the bins, not the nodes.
 * @param {import("./paint.js").Scene} scene */
export function drawBands(scene) {
  const { context, colours, trace, step, first, end, width, height } = scene;
  const { scaleX, scaleY, shiftX, shiftY } = scene.projection;
  const { parent } = trace;
  const { x, y } = scene.layout;
  const [columns, lines] = [Math.ceil(width / BIN), Math.ceil(height / BIN)];
  const empty = () => new Int32Array(columns * lines);
  const bins = { dropped: empty(), expanded: empty(), current: empty(), frontier: empty() };
  let densest = 1;

  // One edge into a bin is enough. Upright edges would merge into a grey block, so they are
  // kept for later, and drawn only on levels that have few.
  const hasEdge = new Uint8Array(columns * lines);
  const upright = new Int32Array(columns * lines);
  const leastSlant = (2 * BIN) / scaleX;
  const rowsToSkip = BIN / Math.min(scaleX, scaleY) / SAMPLES_IN_A_BIN;
  const stride = Math.ceil(Math.min((end - first) / ROWS_IN_FULL, rowsToSkip));
  context.beginPath();
  for (let row = first, weight = 1; row < end; row += weight) {
    if (row - first === ROWS_IN_FULL) weight = stride;
    const px = x[row] * scaleX + shiftX;
    const py = y[row] * scaleY + shiftY;
    const inView = px >= 0 && px < width && py >= 0 && py < height;
    const bin = ((py / BIN) | 0) * columns + ((px / BIN) | 0);
    if (inView) {
      const counts = bins[statusOf(trace, row, step)];
      counts[bin] += weight;
      if (counts[bin] > densest) densest = counts[bin];
    }
    const above = parent[row];
    if (above === NO_PARENT) continue;
    if (Math.abs(x[above] - x[row]) < leastSlant) {
      if (inView) upright[bin] = row;
      continue;
    }
    const [fromX, fromY] = [x[above] * scaleX + shiftX, y[above] * scaleY + shiftY];
    if (inView ? hasEdge[bin] : Math.max(px, fromX) < 0 || Math.min(px, fromX) > width) continue;
    if (inView) hasEdge[bin] = 1;
    context.moveTo(fromX, fromY);
    context.lineTo(px, py);
  }
  for (let line = 0; line < lines && scaleY >= LEAST_EDGE; line++) {
    const rows = [];
    for (let bin = line * columns; bin < (line + 1) * columns; bin++) {
      if (upright[bin]) rows.push(upright[bin]);
    }
    if (rows.length < columns / 3) for (const row of rows) traceEdge(scene, row, 0);
  }
  context.strokeStyle = colours.edge;
  context.lineWidth = 1;
  context.stroke();

  const thickness = Math.max(BIN, Math.min(scaleY * 0.42, 9));
  /** @param {number} count */
  const shade = (count) => count && 1 + Math.round(Math.sqrt(count / densest) * (SHADES - 1));
  /** @param {Int32Array} counts @param {string} colour */
  const fillBands = (counts, colour) => {
    context.fillStyle = colour;
    for (let line = 0; line < lines; line++) {
      let runStart = 0;
      let runShade = 0;
      for (let column = 0; column <= columns; column++) {
        const next = column < columns ? shade(counts[line * columns + column]) : 0;
        if (next === runShade) continue;
        if (runShade) {
          context.globalAlpha = 0.5 + (0.5 * runShade) / SHADES;
          const top = line * BIN + (BIN - thickness) / 2;
          context.fillRect(runStart * BIN, Math.round(top), (column - runStart) * BIN, thickness);
        }
        runStart = column;
        runShade = next;
      }
    }
    context.globalAlpha = 1;
  };
  for (const status of /** @type {(keyof typeof bins)[]} */ (Object.keys(bins))) {
    fillBands(bins[status], colours[status]);
  }
}
