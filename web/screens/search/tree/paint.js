/** Paints the tree, with less detail the further away the camera is. */

import { t, words } from "../../../app/text.js";
import { font, labelEvery } from "../../../ui/canvas.js";
import { levelsOf, lineage, NO_PARENT, statusOf } from "../../../ui/trace.js";
import { drawBands } from "./bands.js";
import { CARD_ZOOM, LABELLED_ZOOM } from "./camera.js";
import { drawCard, drawLabels, drawNumber, drawStuck, traceEdge } from "./cards.js";
import { drawAsNumbers, drawBesideCards } from "./values.js";

const LEAST_DOT_SPACING = 2.5;
/** The zoom at which a node that matters is shown, however far away the camera is. */
const SPOTLIGHT_ZOOM = 0.62;

/**
 * @typedef {object} TreeScene
 * @property {Trace} trace
 * @property {number} step
 * @property {number} first the rows to draw are `first` up to `end`
 * @property {number} end
 * @property {import("./layout.js").Layout} layout
 * @property {ReturnType<typeof import("./camera.js").projection>} projection
 * @property {ReturnType<typeof import("./cards.js").cardSize>} card
 * @property {number} zoom
 * @property {(row: number) => number} xOf
 * @property {(row: number) => number} yOf
 * @property {ArrayLike<number>} path the rows to light up
 * @property {number | undefined} focus this step's row, or where the big board is on the path
 * @property {number | null} selected
 *
 * @typedef {TreeScene & Surface} Scene
 */

/** Says what there was room to write at the nodes.
 * @param {Scene} scene @returns {"labels" | "values" | "nothing"} */
export function paintTree(scene) {
  const { context, zoom, trace, step, focus, selected, projection } = scene;
  context.textBaseline = "middle";
  const hasCards = zoom >= CARD_ZOOM;
  const isTooDense = Math.min(projection.scaleX, projection.scaleY) < LEAST_DOT_SPACING;
  const rows = isTooDense ? [] : rowsInView(scene);
  const reach = hasCards ? (scene.card.height * zoom) / 2 : 0;

  if (isTooDense) drawBands(scene);
  else strokeEdges(scene, rows, reach, scene.colours.edge, hasCards ? 1.4 : 1);
  const hasValues = trace.formula !== "g"; // where depth drives the search, the levels show it
  const dots = hasCards ? [] : hasValues ? drawAsNumbers(scene, rows) : rows;
  if (!hasCards) drawDots(scene, dots);
  if (selected !== null) {
    strokeEdges(scene, thinned(scene, lineage(trace, selected)), reach, scene.colours.ink, 2.5);
  }
  const path = thinned(scene, scene.path);
  strokeEdges(scene, path, reach, scene.colours.path, hasCards ? 3.5 : 2.5);
  drawMeeting(scene);

  if (hasCards) {
    const onPath = new Set(path);
    const near = rows.filter((row) => isNear(scene, row));
    for (const row of near) {
      const kind =
        row === focus ? "current" : onPath.has(row) ? "path" : statusOf(trace, row, step);
      drawCard(scene, row, zoom, kind);
    }
    if (zoom >= LABELLED_ZOOM) for (const row of near) drawLabels(scene, row, zoom);
    else if (hasValues) drawBesideCards(scene, near);
    for (const row of near) drawNumber(scene, row, zoom);
  }
  if (!hasCards || trace.formula === "g") drawLevels(scene, !hasCards);
  if (zoom < LABELLED_ZOOM) drawPathNodes(scene, path);
  const spotlight = Math.max(zoom, SPOTLIGHT_ZOOM);
  if (focus !== undefined && zoom < LABELLED_ZOOM) drawCard(scene, focus, spotlight, "current");
  if (trace.outcome === "stuck" && step === trace.steps) {
    drawStuck(scene, trace.focus[step], zoom < LABELLED_ZOOM ? spotlight : zoom);
  }
  if (selected !== null) drawSelection(scene, selected, zoom < LABELLED_ZOOM ? spotlight : zoom);
  if (zoom >= LABELLED_ZOOM) return "labels";
  return hasValues && dots.length < rows.length ? "values" : "nothing";
}

/** The rows whose node or edge may be on the canvas. @param {Scene} scene */
function rowsInView({ trace, first, end, layout: { x, y }, projection, width, height }) {
  const { scaleX, scaleY, shiftX, shiftY } = projection;
  const [left, right] = [-shiftX / scaleX - 1, (width - shiftX) / scaleX + 1];
  const [top, bottom] = [-shiftY / scaleY - 1.5, (height - shiftY) / scaleY + 1.5];
  const rows = [];
  for (let row = first; row < end; row++) {
    if (y[row] < top || y[row] > bottom) continue;
    const from = x[trace.parent[row] === NO_PARENT ? row : trace.parent[row]];
    if (Math.max(from, x[row]) >= left && Math.min(from, x[row]) <= right) rows.push(row);
  }
  return rows;
}

/** @param {Scene} scene @param {number} row */
function isNear({ xOf, yOf, width, height, card, zoom }, row) {
  const [x, y, margin] = [xOf(row), yOf(row), card.levelHeight * Math.max(zoom, 1)];
  return x > -margin && x < width + margin && y > -margin && y < height + margin;
}

/** A path without the rows that are far off the canvas, or on the same pixel as the one before.
 * @param {Scene} scene @param {ArrayLike<number>} path */
function thinned({ xOf, yOf, height, projection }, path) {
  const [margin, rows] = [2 * projection.scaleY, /** @type {number[]} */ ([])];
  let [lastX, lastY] = [Infinity, Infinity];
  for (let at = 0; at < path.length; at++) {
    const [x, y] = [xOf(path[at]), yOf(path[at])];
    if (y < -margin || y > height + margin || Math.abs(x - lastX) + Math.abs(y - lastY) < 1)
      continue;
    rows.push(path[at]);
    [lastX, lastY] = [x, y];
  }
  return rows;
}

/** @param {Scene} scene @param {number[]} rows @param {number} reach @param {string} colour @param {number} width */
function strokeEdges(scene, rows, reach, colour, width) {
  const { context } = scene;
  context.strokeStyle = colour;
  context.lineWidth = width;
  // An edge that is shorter than a pixel would not show without square ends.
  context.lineCap = scene.projection.scaleY < 1 ? "square" : "butt";
  context.beginPath();
  for (const row of rows) traceEdge(scene, row, reach);
  context.stroke();
  context.lineCap = "butt";
}

/** Joins the two copies of the board on which two trees meet. @param {Scene} scene */
function drawMeeting({ context, trace, path, xOf, yOf }) {
  const at = Array.from(trace.side.length ? path : []).findIndex((row) => trace.side[row]);
  if (at < 0) return;
  context.setLineDash([3, 5]);
  context.beginPath();
  context.moveTo(xOf(path[at - 1]), yOf(path[at - 1]));
  context.lineTo(xOf(path[at]), yOf(path[at]));
  context.stroke();
  context.setLineDash([]);
}

/** Expanded nodes are squares, and the frontier's are round. @param {Scene} scene @param {number[]} rows */
function drawDots({ context, colours, trace, step, card, zoom, xOf, yOf }, rows) {
  const size = Math.max(2, Math.min(card.width * zoom, 14));
  for (const row of rows) {
    const status = statusOf(trace, row, step);
    context.fillStyle = colours[status];
    if (status === "frontier" && size >= 5) {
      context.beginPath();
      context.arc(xOf(row), yOf(row), size / 2, 0, 2 * Math.PI);
      context.fill();
    } else {
      const tall = Math.max(size, 5);
      context.fillRect(xOf(row) - size / 2, yOf(row) - tall / 2, size, tall);
    }
  }
}

/** The path's boards, as large as the levels have room for. @param {Scene} scene @param {number[]} path */
function drawPathNodes(scene, path) {
  const { context, colours, card, projection, xOf, yOf } = scene;
  const hasCards = scene.zoom >= CARD_ZOOM;
  const room = projection.scaleY * (hasCards ? 0.55 : 0.86); // cards have numbers above them
  const zoom = Math.min(SPOTLIGHT_ZOOM, room / card.height);
  if (projection.scaleY < 6 || (hasCards && zoom < scene.zoom)) return;
  for (const row of path) {
    if (zoom >= CARD_ZOOM) drawCard(scene, row, zoom, "path");
    else {
      context.fillStyle = colours.path;
      context.beginPath();
      context.arc(xOf(row), yOf(row), 4, 0, 2 * Math.PI);
      context.fill();
    }
  }
}

/** Each level's depth on the left, and how many nodes it has on the right.
 * @param {Scene} scene @param {boolean} withCounts */
function drawLevels(
  { context, colours, trace, first, end, yOf, projection, width, height, rem },
  withCounts,
) {
  const every = labelEvery(projection.scaleY, rem * 0.95);
  /** @param {number} row */
  const isShown = (row) =>
    trace.depth[row] % every === 0 && yOf(row) >= 1.3 * rem && yOf(row) <= height;
  context.font = font(Math.round(rem * 0.8));
  context.fillStyle = colours.quiet;
  context.strokeStyle = colours.stage;
  context.lineWidth = 4;
  /** @param {string} text @param {CanvasTextAlign} side @param {number} y */
  const write = (text, side, y) => {
    context.textAlign = side;
    context.strokeText(text, side === "left" ? 6 : width - 6, y);
    context.fillText(text, side === "left" ? 6 : width - 6, y);
  };
  const levels = [...levelsOf(trace, first, end, isShown)];
  if (!withCounts) {
    // The depths get a strip of their own: written over a board, one would look like a tile.
    const widths = levels.map(({ row }) => context.measureText(words(trace.depth[row])).width);
    context.fillStyle = colours.stage;
    context.fillRect(0, 0, Math.max(0, ...widths) + 9, height);
    context.fillStyle = colours.quiet;
  }
  for (const { row, count } of levels) {
    write(words(trace.depth[row]), "left", yOf(row));
    if (withCounts) write(words(count), "right", yOf(row));
  }
  write(t("tree.depth"), "left", rem * 0.5);
  if (withCounts) write(t("tree.nodes"), "right", rem * 0.5);
}

/** @param {Scene} scene @param {number} row @param {number} zoom */
function drawSelection(scene, row, zoom) {
  const { context, colours, card, xOf, yOf } = scene;
  if (zoom > scene.zoom) drawCard(scene, row, zoom, statusOf(scene.trace, row, scene.step));
  const [width, height] = [card.width * zoom + 6, card.height * zoom + 6];
  context.beginPath();
  context.roundRect(xOf(row) - width / 2, yOf(row) - height / 2, width, height, 9 * zoom);
  context.strokeStyle = colours.ink;
  context.lineWidth = 2;
  context.stroke();
  if (zoom === scene.zoom) drawNumber(scene, row, zoom);
}

/** The row nearest a point, and how many pixels away it is.
 * @param {Pick<Scene, "first" | "end" | "layout" | "projection">} scene @param {number[]} point */
export function nearestRow({ first, end, layout: { x, y }, projection }, [px, py]) {
  const { scaleX, scaleY, shiftX, shiftY } = projection;
  let nearest = first;
  let least = Infinity;
  for (let row = first; row < end; row++) {
    const across = Math.abs(x[row] * scaleX + shiftX - px);
    if (across >= least) continue;
    const apart = Math.max(across, Math.abs(y[row] * scaleY + shiftY - py));
    if (apart < least) [nearest, least] = [row, apart];
  }
  return { row: nearest, apart: least };
}

/** The row at a point, if one is near enough to be meant. @param {Scene} scene @param {number[]} point */
export function rowAt(scene, point) {
  const { card, zoom, focus } = scene;
  const half = Math.max(card.width, card.height) / 2;
  const spotlit =
    focus !== undefined && nearestRow({ ...scene, first: focus, end: focus + 1 }, point);
  if (spotlit && spotlit.apart < half * Math.max(zoom, SPOTLIGHT_ZOOM)) return spotlit.row;
  const { row, apart } = nearestRow(scene, point);
  return apart < Math.max(14, half * zoom + 4) ? row : null;
}
