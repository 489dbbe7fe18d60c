/** The tree from near: each node a small board, with its values. */

import { font } from "../canvas.js";
import { words } from "../text.js";
import { boardAt, expansionNumber, letterOf, NO_PARENT } from "../trace.js";

/** Sizes at zoom 1, in sixteenths of the page's text size. */
const CELL = 21;
const PADDING = 3;
const LEVEL_GAP = 38;

/** @typedef {import("./paint.js").Scene} Scene */

/** A card's size, and the room it needs with its labels. @param {Trace} trace @param {number} rem */
export function cardSize({ shape, h }, rem) {
  const unit = rem / 16;
  const cell = (shape.rows * shape.columns > 10 ? CELL + 3 : CELL) * unit;
  const width = shape.columns * cell + 2 * PADDING * unit;
  const height = shape.rows * cell + 2 * PADDING * unit;
  const nodeWidth = width + (h.length ? 42 : 26) * unit;
  return { unit, cell, width, height, nodeWidth, levelHeight: height + LEVEL_GAP * unit };
}

/** Adds the edge from a row's parent to the current path.
 * @param {Scene} scene @param {number} row @param {number} reach how far it stops short of each */
export function traceEdge({ context, trace, xOf, yOf }, row, reach) {
  const above = trace.parent[row];
  if (above === NO_PARENT) return;
  const inset = Math.sign(yOf(row) - yOf(above)) * reach;
  const [x0, y0, x1, y1] = [xOf(above), yOf(above) + inset, xOf(row), yOf(row) - inset];
  context.moveTo(x0, y0);
  if (reach) context.bezierCurveTo(x0, y0 + (y1 - y0) * 0.55, x1, y0 + (y1 - y0) * 0.1, x1, y1);
  else context.lineTo(x1, y1);
}

/**
 * @param {Scene} scene @param {number} row @param {number} zoom
 * @param {import("../trace.js").Status | "path"} kind
 */
export function drawCard({ context, trace, colours, card, xOf, yOf }, row, zoom, kind) {
  const [width, height, cell] = [card.width * zoom, card.height * zoom, card.cell * zoom];
  const [x, y, unit] = [xOf(row), yOf(row), card.unit * zoom];
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, 7 * unit);
  context.fillStyle = colours[`${kind}-fill`];
  context.fill();
  context.strokeStyle = colours[kind];
  context.lineWidth = Math.max(1, (kind === "current" || kind === "path" ? 3 : 1.3) * unit);
  context.setLineDash(kind === "frontier" ? [4 * unit, 3 * unit] : []);
  context.stroke();
  context.setLineDash([]);
  if (kind === "dropped") {
    context.beginPath();
    context.moveTo(x - width / 2 + 2 * unit, y + height / 2 - 2 * unit);
    context.lineTo(x + width / 2 - 2 * unit, y - height / 2 + 2 * unit);
    context.stroke();
  }

  const { rows, columns } = trace.shape;
  context.font = font(Math.round((rows * columns > 10 ? 15 : 17) * unit), 550);
  context.fillStyle = kind === "dropped" ? colours.quiet : colours.ink;
  context.textAlign = "center";
  boardAt(trace.boards, trace.shape, row).forEach((tile, index) => {
    const [across, down] = [
      (index % columns) - (columns - 1) / 2,
      Math.floor(index / columns) - (rows - 1) / 2,
    ];
    if (tile) context.fillText(String(tile), x + across * cell, y + down * cell + unit);
  });
}

/** The move above a card, its values beside it, and its expansion number on its corner.
 * @param {Scene} scene @param {number} row @param {number} zoom */
export function drawLabels({ context, trace, step, colours, card, xOf, yOf }, row, zoom) {
  const unit = card.unit * zoom;
  const [x, y] = [xOf(row), yOf(row)];
  const [halfWidth, halfHeight] = [(card.width * zoom) / 2, (card.height * zoom) / 2];
  const beside = x + halfWidth + 5 * unit;
  const room = (card.nodeWidth - card.width) * zoom - 7 * unit;
  const hangsDown = trace.parent[row] === NO_PARENT || yOf(trace.parent[row]) < y;
  const hasH = trace.h.length > 0;

  context.textAlign = "left";
  context.fillStyle = colours.quiet;
  context.font = font(Math.round(14 * unit));
  const fromLeft = trace.parent[row] === NO_PARENT || xOf(trace.parent[row]) <= x + 1;
  const letterY = y + (hangsDown ? -1 : 1) * (halfHeight + 10 * unit);
  context.fillText(letterOf(trace, row), x + (fromLeft ? 7 : -14) * unit, letterY);
  if (hasH) {
    context.font = font(Math.round(13 * unit));
    const sum = `${trace.g[row]}+${words(trace.h[row])}`;
    context.fillText(sum, beside, y + halfHeight - 8 * unit, room);
  }
  context.fillStyle = colours.ink;
  context.font = font(Math.round(18 * unit), 700);
  const value = words(hasH ? trace.f[row] : trace.g[row]);
  context.fillText(value, beside, y + halfHeight - (hasH ? 26 : 10) * unit, room);

  const number = expansionNumber(trace, row, step);
  if (!number) return;
  context.font = font(Math.round(13 * unit), 700);
  const height = 21 * unit;
  const width = Math.max(height, context.measureText(String(number)).width + 10 * unit);
  const [left, middle] = [x - halfWidth - height * 0.6, y - halfHeight - 3 * unit];
  context.beginPath();
  context.roundRect(left, middle - height / 2, width, height, height / 2);
  context.fill();
  context.fillStyle = colours.panel;
  context.textAlign = "center";
  context.fillText(String(number), left + width / 2, middle + unit / 2);
}
