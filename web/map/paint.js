/** Paints a search on the map of all boards. */

import { scaleLinear } from "d3-scale";
import { zoomIdentity } from "d3-zoom";
import { font } from "../canvas.js";
import { t } from "../text.js";
import { pathAt, treeRows } from "../trace.js";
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
 * @typedef {import("../canvas.js").Surface} Surface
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
    scaleY: (-(height - top - bottom) / positions.height) * transform.k,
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
  const { taken, dropped } = marks;
  // The fewer nodes a search has, the larger they are drawn.
  const size = Math.max(layer.fineSize, Math.min(7, (0.03 * (width + 650)) / dots.length ** 0.32));
  const expanded = layer.brush(colours["expanded-dot"], size);
  const waiting = layer.brush(colours.frontier, size);
  const current = layer.brush(colours.current, size);
  layer.clear();
  for (let row = first; row < end; row++) {
    if (taken[row] < step) expanded(dots[row]);
    else if (taken[row] === step) current(dots[row]);
    else if (dropped[row] > step) waiting(dots[row]);
  }
  layer.show();
}

/** The path runs from cell to cell. @param {Surface} surface @param {MapScene} scene @param {Projection} view */
function drawPath({ context, colours }, { map, marks, dots, step }, view) {
  const joined = new Set();
  context.beginPath();
  let before = -1;
  for (const row of pathAt(marks, step)) {
    const dot = dots[row];
    const cell = map.progress[dot] * 256 + map.detour[dot];
    const x = (map.progress[dot] + 0.5) * view.scaleX + view.shiftX;
    const y = (map.detour[dot] + 0.5) * view.scaleY + view.shiftY;
    // A depth-first path crosses the same few cells tens of thousands of times.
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
    context.arc(x, 0.5 * view.scaleY + view.shiftY, 0.25 * rem, 0, 7);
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

  /** The whole numbers whose cells have their middles between two pixels.
   * @param {number[]} pixels @param {number} scale @param {number} shift @param {number} most */
  const ticks = (pixels, scale, shift, most) =>
    scaleLinear(
      pixels.map((pixel) => (pixel - shift) / scale - 0.5),
      pixels,
    )
      .ticks(Math.abs(pixels[1] - pixels[0]) / (3 * rem))
      .filter((tick) => Number.isInteger(tick) && tick >= 0 && tick <= most)
      .map((tick) => ({ text: String(tick), at: (tick + 0.5) * scale + shift }));

  context.textAlign = "center";
  for (const { text, at } of ticks([left, width], view.scaleX, view.shiftX, map.length)) {
    context.fillText(text, at, height - bottom + 0.7 * rem);
  }
  context.fillText(t("map.progress"), (left + width) / 2, height - 0.6 * rem);
  context.textAlign = "right";
  for (const { text, at } of ticks(
    [height - bottom, 1.5 * rem],
    view.scaleY,
    view.shiftY,
    Infinity,
  )) {
    context.fillText(text, left - 0.4 * rem, at);
  }
  context.textAlign = "left";
  context.fillText(t("map.detour"), 0.9 * rem, 0.7 * rem);
}
