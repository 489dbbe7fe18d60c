/** Paints a search on the map of all boards. */

import { zoomIdentity } from "d3-zoom";
import { t } from "../../app/text.js";
import { font, labelEvery } from "../canvas.js";
import { pathAt, statusOf, treeRows } from "../trace.js";
import { DotLayer, positionsOf } from "./dots.js";

const GOAL = 0;

/**
 * @typedef {object} MapScene
 * @property {WholeMap} map
 * @property {Marks} marks
 * @property {Int32Array} dots each row's board
 * @property {number} step
 * @property {boolean} [hasAxes]
 * @property {import("d3-zoom").ZoomTransform} [transform]
 * @property {[dot: number, colour: "current" | "ink"][]} [rings]
 *
 * @typedef {import("./dots.js").Projection} Projection
 */

/** @type {WeakMap<Surface, {map: WholeMap, transform: unknown, layer: DotLayer}>} */
const layers = new WeakMap();

/** @param {Surface} surface @param {MapScene} scene @returns {Projection} */
export function paintMap(surface, scene) {
  const { context, colours, width, height, rem } = surface;
  const { map, hasAxes, transform = zoomIdentity } = scene;
  const positions = positionsOf(map);
  const [left, bottom] = hasAxes ? [2.4 * rem, 2.4 * rem] : [0.9 * rem, 1.3 * rem];
  const [right, top] = hasAxes ? [1.2 * rem, 1.5 * rem] : [0.9 * rem, 0.4 * rem];
  const view = {
    scaleX: ((width - left - right) / (map.length + 1)) * transform.k,
    scaleY: -(height - top - bottom) * transform.k,
    shiftX: transform.applyX(left),
    shiftY: transform.applyY(height - bottom),
  };
  let cached = layers.get(surface);
  if (cached?.map !== map || cached.transform !== transform) {
    cached = { map, transform, layer: new DotLayer(context, positions, view, colours.unreached) };
    layers.set(surface, cached);
  }
  stampRows(cached.layer, surface, scene);
  drawPath(surface, scene, view);
  for (const [dot, colour] of scene.rings ?? []) {
    const [x, y] = [positions.x[dot], positions.y[dot]];
    context.beginPath();
    context.arc(x * view.scaleX + view.shiftX, y * view.scaleY + view.shiftY, 0.4 * rem, 0, 7);
    [context.strokeStyle, context.lineWidth] = [colours[colour], 2.5];
    context.fillStyle = colours["current-fill"];
    if (colour === "current") context.fill();
    context.stroke();
  }
  if (hasAxes) drawAxes(surface, map, view, [left, bottom]);
  drawEnds(surface, map, view, hasAxes ? height - 0.6 * rem : view.shiftY + 0.6 * rem);
  return view;
}

/** @param {DotLayer} layer @param {Surface} surface @param {MapScene} scene */
function stampRows(layer, { colours, width }, { marks, dots, step }) {
  const { first, end } = treeRows(marks, step);
  // The fewer nodes there are by now, the larger they are drawn.
  const size = Math.max(
    layer.fineSize,
    Math.min(0.0045 * width + 5, (0.03 * (width + 650)) / (end - first) ** 0.32),
  );
  const brushes = {
    expanded: layer.brush(colours["expanded-dot"], size),
    frontier: layer.brush(colours.frontier, size),
    current: layer.brush(colours.current, size),
    dropped: layer.brush(colours["dropped-dot"], size),
  };
  layer.clear();
  // A board that has a live node as well shows as that.
  for (let row = first; row < end; row++) {
    if (marks.fate[row] && statusOf(marks, row, step) === "dropped") brushes.dropped(dots[row]);
  }
  for (let row = first; row < end; row++) {
    const status = statusOf(marks, row, step);
    if (status !== "dropped") brushes[status](dots[row]);
  }
  layer.show();
}

/** The path runs from cell to cell. @param {Surface} surface @param {MapScene} scene @param {Projection} view */
function drawPath({ context, colours }, { map, marks, dots, step }, view) {
  const [joined, { rise }] = [new Set(), positionsOf(map)];
  context.beginPath();
  let before = -1;
  for (const row of pathAt(marks, step)) {
    const dot = dots[row];
    const cell = map.progress[dot] * 256 + map.detour[dot];
    const x = (map.progress[dot] + 0.5) * view.scaleX + view.shiftX;
    const y = rise(map.detour[dot] + 0.5) * view.scaleY + view.shiftY;
    // Each line is drawn once: a depth-first path joins the same cells thousands of times.
    if (joined.has(before * 65536 + cell)) context.moveTo(x, y);
    else context.lineTo(x, y);
    joined.add(before * 65536 + cell);
    before = cell;
  }
  [context.strokeStyle, context.lineWidth, context.lineJoin] = [colours.path, 2.5, "round"];
  context.stroke();
}

/** @param {Surface} surface @param {WholeMap} map @param {Projection} view @param {number} labelY */
function drawEnds({ context, colours, rem }, map, view, labelY) {
  context.font = font(Math.round(0.8 * rem), 600);
  [context.textAlign, context.textBaseline, context.fillStyle] = ["center", "middle", colours.path];
  for (const [dot, name] of /** @type {const} */ ([
    [map.start, "tree.start"],
    [GOAL, "tree.goal"],
  ])) {
    const x = (map.progress[dot] + 0.5) * view.scaleX + view.shiftX;
    context.beginPath();
    context.arc(x, positionsOf(map).rise(0.5) * view.scaleY + view.shiftY, 0.25 * rem, 0, 7);
    context.fill();
    if (map.length > 0) context.fillText(t(name), x, labelY);
  }
}

/** @param {Surface} surface @param {WholeMap} map @param {Projection} view @param {number[]} margins */
function drawAxes({ context, colours, width, height, rem }, map, view, [left, bottom]) {
  context.clearRect(0, 0, left, height);
  context.clearRect(0, height - bottom, width, bottom);
  context.fillStyle = colours.edge;
  context.fillRect(left, 1.4 * rem, 1, height - bottom - 1.4 * rem);
  context.fillRect(left, height - bottom, width - left, 1);
  context.font = font(Math.round(0.8 * rem));
  [context.textBaseline, context.fillStyle] = ["middle", colours.quiet];

  /** Some of the cells 0 to `most`, each with its middle's pixel, if that is in view.
   * @param {number} most @param {(at: number) => number} pixel @param {number} from @param {number} to */
  const ticks = (most, pixel, from, to) =>
    Array.from({ length: most + 1 }, (_, cell) => ({ cell, at: pixel(cell + 0.5) })).filter(
      ({ cell, at }) =>
        from <= at &&
        at <= to &&
        cell % labelEvery(Math.abs(pixel(cell + 1) - pixel(cell)), 1.9 * rem) === 0,
    );

  const { top, rise } = positionsOf(map);
  context.textAlign = "center";
  for (const { cell, at } of ticks(map.length, (x) => x * view.scaleX + view.shiftX, left, width)) {
    context.fillText(String(cell), at, height - bottom + 0.7 * rem);
  }
  context.fillText(t("map.progress"), (left + width) / 2, height - 0.6 * rem);
  context.textAlign = "right";
  const up = (/** @type {number} */ y) => rise(y) * view.scaleY + view.shiftY;
  for (const { cell, at } of ticks(top - 1, up, 1.5 * rem, height - bottom)) {
    context.fillText(String(cell), left - 0.4 * rem, at);
  }
  context.textAlign = "left";
  context.fillText(t("map.detour"), 0.9 * rem, 0.7 * rem);
}
