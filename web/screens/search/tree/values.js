/** From the middle distance, the one number that drives the search, wherever there is room. */

import { words } from "../../../app/text.js";
import { font } from "../../../ui/canvas.js";
import { statusOf } from "../../../ui/trace.js";

const MOST_CONSIDERED = 4000;

/** A node's priority. @param {Trace} trace @param {number} row */
export const priorityOf = (trace, row) => trace.f[row] ?? trace.g[row];

/** @param {Trace} trace @param {number} row */
const textOf = (trace, row) => words(Math.round(priorityOf(trace, row) * 10) / 10);

/** @param {import("./paint.js").Scene} scene @param {number[]} rows */
export function drawBesideCards({ context, colours, trace, card, zoom, xOf, yOf }, rows) {
  const room = (card.nodeWidth - card.width) * zoom - 1;
  context.font = font(Math.round(Math.max(10, 28 * zoom) * card.unit), 700);
  [context.textAlign, context.fillStyle] = ["left", colours.ink];
  for (const row of rows) {
    context.fillText(textOf(trace, row), xOf(row) + (card.width * zoom) / 2 + 1, yOf(row), room);
  }
}

/** Draws each node that has room as its number, and gives the rows that are left.
 * @param {import("./paint.js").Scene} scene @param {number[]} rows */
export function drawAsNumbers(scene, rows) {
  const { context, colours, trace, step, card, projection, xOf, yOf } = scene;
  const size = Math.round(11 * card.unit);
  const height = 1.35 * size;
  if (rows.length > MOST_CONSIDERED || projection.scaleY < height) return rows;
  context.font = font(size, 650);
  [context.textAlign, context.lineWidth] = ["center", 1];
  const inLines = rows.toSorted((a, b) => yOf(a) - yOf(b) || xOf(a) - xOf(b));
  return inLines.filter((row, at) => {
    const [x, y, text] = [xOf(row), yOf(row), textOf(trace, row)];
    const width = (0.62 * text.length + 0.3) * size;
    const isCrowdedBy = (/** @type {number | undefined} */ other) =>
      other !== undefined && yOf(other) === y && Math.abs(xOf(other) - x) < width;
    if (isCrowdedBy(inLines[at - 1]) || isCrowdedBy(inLines[at + 1])) return true;
    const status = statusOf(trace, row, step);
    [context.fillStyle, context.strokeStyle] = [colours[`${status}-fill`], colours[status]];
    context.beginPath();
    context.roundRect(
      x - width / 2,
      y - height / 2,
      width,
      height,
      status === "frontier" ? size : 2,
    );
    context.fill();
    context.stroke();
    context.fillStyle = status === "dropped" ? colours.quiet : colours.ink;
    context.fillText(text, x, y + 0.5);
    return false;
  });
}
