/** The tree from near: each node a small board, with its values. */

import { nameOf, t, words } from "../../../app/text.js";
import { font } from "../../../ui/canvas.js";
import { boardAt, expansionNumber, letterOf, NO_PARENT } from "../../../ui/trace.js";
import { priorityOf } from "./values.js";

/** Sizes at zoom 1, in sixteenths of the page's text size. */
const CELL = 21;
const PADDING = 3;
const LEVEL_GAP = 38;
const [LABEL_WIDTH, GAP_WITHOUT_LABELS] = [44, 12];
/** @type {Record<string, string>} */
const ARROWS = { u: "↑", d: "↓", l: "←", r: "→" };
const LEAST_TEXT = 9;

/** @typedef {import("./paint.js").Scene} Scene */

/** A card's size, and the room it needs with its labels. @param {Trace} trace @param {number} rem */
export function cardSize({ shape, formula }, rem) {
  const unit = rem / 16;
  const cell = (shape.rows * shape.columns > 10 ? CELL + 3 : CELL) * unit;
  const width = shape.columns * cell + 2 * PADDING * unit;
  const height = shape.rows * cell + 2 * PADDING * unit;
  const nodeWidth = width + (formula === "g" ? GAP_WITHOUT_LABELS : LABEL_WIDTH) * unit;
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
 * @param {import("../../../ui/trace.js").Status | "path"} kind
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

/** The move that made a card, or for a root which end of the puzzle it is; and its values.
 * @param {Scene} scene @param {number} row @param {number} zoom */
export function drawLabels(scene, row, zoom) {
  const { context, trace, colours, card, xOf, yOf } = scene;
  const unit = card.unit * zoom;
  const [x, y, above] = [xOf(row), yOf(row), trace.parent[row]];
  const [halfWidth, halfHeight] = [(card.width * zoom) / 2, (card.height * zoom) / 2];
  const outside = y + (trace.side[row] ? 1 : -1) * (halfHeight + 10 * unit);
  context.fillStyle = colours.quiet;
  context.textAlign = above === NO_PARENT ? "center" : "left";
  if (above === NO_PARENT) {
    context.font = font(Math.round(13 * unit));
    context.fillText(
      t(trace.isBackward || trace.side[row] ? "tree.goal" : "tree.start"),
      x,
      outside,
    );
  } else {
    const isRight = xOf(above) <= x + 1;
    const cost = trace.hasCosts ? ` +${trace.g[row] - trace.g[above]}` : "";
    context.font = font(Math.max(LEAST_TEXT, Math.round(15 * unit)), 600);
    context.textAlign = isRight || cost ? "left" : "right";
    context.fillText(
      ARROWS[letterOf(trace, row)] + cost,
      x + (isRight || cost ? 6 : -6) * unit,
      outside,
    );
  }
  if (12 * unit >= LEAST_TEXT - 1) drawName(scene, row, zoom);
  if (trace.formula === "g") return; // g is the level, which has one label for all its nodes

  const beside = x + halfWidth + 4 * unit;
  const room = (card.nodeWidth - card.width) * zoom - 6 * unit;
  const driver = { cost: "g", h: "h" }[trace.formula] ?? "f";
  const values = Object.entries({ g: trace.g[row], h: trace.h[row] }).filter(
    ([name, value]) => name !== driver && value !== undefined,
  );
  const size = Math.max(LEAST_TEXT, Math.round(13 * unit));
  const bottom = y + halfHeight - 7 * unit;
  context.textAlign = "left";
  context.font = font(size);
  values.forEach(([name, value], line) => {
    const above = (values.length - line) * size * 1.1 + 0.2 * size;
    context.fillText(`${name} ${words(value)}`, beside, bottom - above, room);
  });
  context.fillStyle = colours.ink;
  context.font = font(Math.round(1.3 * size), 700);
  context.fillText(`${driver} ${words(priorityOf(trace, row))}`, beside, bottom, room);
  if (trace.reopened.includes(row)) {
    context.fillStyle = colours.frontier;
    context.fillText("↺", beside, y - halfHeight + 6 * unit);
  }
}

/** The name that the lists call it by, on the side where its children are.
 * @param {Scene} scene @param {number} row @param {number} zoom */
function drawName({ context, trace, colours, card, xOf, yOf }, row, zoom) {
  const unit = card.unit * zoom;
  const y = yOf(row) + (trace.side[row] ? -1 : 1) * ((card.height * zoom) / 2 + 8 * unit);
  const x = xOf(row) + (card.width * zoom) / 2;
  context.font = font(Math.max(LEAST_TEXT, Math.round(12 * unit)));
  [context.textAlign, context.strokeStyle, context.lineWidth] = ["right", colours.stage, 3];
  context.strokeText(nameOf(row), x, y);
  context.fillText(nameOf(row), x, y);
}

/** Marks the node from which a local search could not go on.
 * @param {Scene} scene @param {number} row @param {number} zoom */
export function drawStuck({ context, colours, card, xOf, yOf, rem }, row, zoom) {
  const [width, height] = [card.width * zoom, card.height * zoom];
  const [x, bottom, text] = [xOf(row), yOf(row) + height / 2, t("tree.stuck")];
  context.font = font(Math.round(0.85 * rem), 700);
  [context.strokeStyle, context.fillStyle, context.lineWidth] = [colours.wrong, colours.wrong, 3];
  const room = Math.max(width + 3, context.measureText(text).width + 0.7 * rem);
  context.beginPath();
  context.roundRect(x - width / 2, bottom - height, width, height, 7 * card.unit * zoom);
  context.stroke();
  context.beginPath();
  context.roundRect(x - room / 2, bottom - 2, room, 1.25 * rem, 4);
  context.fill();
  [context.textAlign, context.fillStyle] = ["center", colours.panel];
  context.fillText(text, x, bottom - 2 + 0.65 * rem);
}

/** The expansion number, on a card's corner. @param {Scene} scene @param {number} row @param {number} zoom */
export function drawNumber({ context, trace, step, colours, card, xOf, yOf }, row, zoom) {
  const number = String(expansionNumber(trace, row, step));
  if (number === "0") return;
  const size = Math.max(LEAST_TEXT, Math.round(13 * card.unit * zoom));
  context.font = font(size, 700);
  const height = size * 1.55;
  const width = Math.max(height, context.measureText(number).width + size * 0.7);
  const corner = xOf(row) - (card.width * zoom) / 2;
  const right = Math.min(corner - height * 0.6 + width, corner + card.width * zoom * 0.25);
  const middle = yOf(row) - (card.height * zoom) / 2 - height * 0.28;
  context.fillStyle = colours.ink;
  context.beginPath();
  context.roundRect(right - width, middle - height / 2, width, height, height / 2);
  context.fill();
  context.fillStyle = colours.panel;
  context.textAlign = "center";
  context.fillText(number, right - width / 2, middle + 0.5);
}
