/** The tree on its canvas: follows the state, moves smoothly, and takes gestures. */

import { effect, signal } from "@preact/signals-core";
import { pointer, select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { watch } from "../../../app/tasks.js";
import { t } from "../../../app/text.js";
import { createCanvas, prefersStillness } from "../../../ui/canvas.js";
import { drawnMark, pathAt, treeRows } from "../../../ui/trace.js";
import { focusRow, timeline } from "../playback.js";
import { practice } from "../practice.js";
import { isSolved, pick, selected, step, trace } from "../state.js";
import {
  boundsOf,
  cameraBetween,
  closeUp,
  fitting,
  moved,
  projection,
  READABLE_ZOOM,
  tethered,
  zoomOf,
} from "./camera.js";
import { cardSize } from "./cards.js";
import { latestLayout, startLayout } from "./latest-layout.js";
import { between } from "./layout.js";
import { nearestRow, paintTree, rowAt } from "./paint.js";

const GLIDE_MS = 380;
const FARTHEST_ANCHOR = 60;
/** Above this many steps a second, following each one would be a blur. */
const FASTEST_FOLLOWED = 2;

/** @typedef {import("./camera.js").Camera} Camera @typedef {import("./layout.js").Layout} Layout */
/** @template T @typedef {{from: T, to: T, since: number}} Glide */

/**
 * @typedef {object} Aim
 * @property {Trace} trace
 * @property {number} step
 * @property {boolean} isClose whether the camera is on the step rather than the whole tree
 * @property {Glide<Layout>} layout
 * @property {Glide<Camera>} camera
 * @property {import("./camera.js").Bounds} bounds
 * @property {import("./camera.js").Frame} frame
 */

/** @type {Signal<"follow" | "whole" | "free">} */
export const cameraMode = signal("follow");

/** @type {Signal<ReturnType<typeof paintTree>>} */
export const writtenAtNodes = signal("labels");

/** What is on the canvas now. @type {Aim | undefined} */
let shown;
/** @type {import("./paint.js").Scene | undefined} */
let scene;
let needsAim = true;

/** @type {Canvas} */
export let treeCanvas;

/** How far along a glide is, eased. @param {{since: number}} glide */
function shareOf({ since }) {
  const share = prefersStillness.matches ? 1 : Math.min(1, (performance.now() - since) / GLIDE_MS);
  return 1 - (1 - share) ** 3;
}

/** @template T @param {T | undefined} from @param {T} to @returns {Glide<T>} */
const glide = (from, to) => ({
  from: from ?? to,
  to,
  since: from ? performance.now() - 16 : -Infinity,
});

/** @param {Glide<Camera>} camera */
const cameraNow = (camera) => cameraBetween(camera.from, camera.to, shareOf(camera));

/** Works out the glides and the camera for a step.
 * @param {import("./latest-layout.js").LaidOut} ready @param {Surface} surface
 * @returns {Aim} */
function aim({ trace: search, step: at, layout: wanted }, { width, height, rem }) {
  const before = shown?.trace === search ? shown : undefined;
  const frame = { ...cardSize(search, rem), width, height };
  const isSameTree = before?.layout.to.first === wanted.first;
  const layout =
    before?.layout.to === wanted
      ? before.layout
      : glide(isSameTree ? scene?.layout : undefined, wanted);

  const isFast =
    timeline.isPlaying.peek() &&
    !(timeline.speed.peek() && timeline.speed.peek() <= FASTEST_FOLLOWED);
  const jump = before ? Math.abs(at - before.step) : Infinity;
  const isClose = jump === 0 ? Boolean(before?.isClose) : jump === 1 && !isFast;
  const bounds = boundsOf(wanted, wanted.first, treeRows(search, at).end);

  let target = fitting(bounds, frame);
  if (isSameTree && cameraMode.peek() === "free") {
    target = tethered(before.camera.to, bounds, frame);
  } else if (before && cameraMode.peek() === "follow" && zoomOf(target) < READABLE_ZOOM) {
    if (isClose && at > 0 && !isSolved.peek() && at <= search.singleSteps) {
      target = closeUp(boundsOfStep(search, at, layout.to), before.camera.to, frame);
    }
  }
  const camera = glide(isSameTree ? cameraNow(before.camera) : undefined, target);
  return { trace: search, step: at, isClose, layout, camera, bounds, frame };
}

/** The node that a step took, and those that it added.
 * @param {Trace} search @param {number} at @param {Layout} layout */
function boundsOfStep(search, at, layout) {
  const added = boundsOf(layout, search.rows[at - 1], treeRows(search, at).end);
  const { left, right, top, bottom } = added;
  const [x, y] = [layout.x[search.focus[at]], layout.y[search.focus[at]]];
  // Children that stand far off must not pull the view away from the node itself.
  const [near, far] = [Math.max(left, x - 3), Math.min(right, x + 3)];
  return {
    left: Math.min(x, near),
    right: Math.max(x, far),
    top: Math.min(y, top),
    bottom: Math.max(y, bottom),
  };
}

/** @param {Surface} surface */
function paint(surface) {
  const [search, ready, row] = [trace.peek(), latestLayout.peek(), selected.peek()];
  if (ready && needsAim) [shown, needsAim] = [aim(ready, surface), false];
  if (!search || shown?.trace !== search) return;
  const at = shown.step;
  const layout = between(shown.layout.from, shown.layout.to, shareOf(shown.layout), search.parent);
  const camera = cameraNow(shown.camera);
  const view = projection(camera, shown.frame);
  const rows = treeRows(search, at);
  scene = {
    ...surface,
    trace: search,
    step: at,
    ...rows,
    layout,
    projection: view,
    card: cardSize(search, surface.rem),
    zoom: zoomOf(camera),
    xOf: (node) => layout.x[node] * view.scaleX + view.shiftX,
    yOf: (node) => layout.y[node] * view.scaleY + view.shiftY,
    path: pathAt(search, at),
    focus: at === step.peek() ? focusRow.peek() : undefined,
    selected: row !== null && rows.first <= row && row < rows.end ? row : null,
  };
  writtenAtNodes.value = paintTree(scene);
  treeCanvas.element.dataset.drawn = drawnMark(search, at);
  if (shareOf(shown.layout) < 1 || shareOf(shown.camera) < 1) treeCanvas.repaint();
}

/** @param {number} factor @param {number[]} at @param {number[]} pan @param {boolean} smoothly */
function takeCamera(factor, at, pan, smoothly) {
  if (!shown || !scene) return;
  const { bounds, frame } = shown;
  const now = cameraNow(shown.camera);
  const from = smoothly ? shown.camera.to : now;
  // Zooming in on empty space would lose the tree, so it zooms in on the nearest node instead.
  const near = factor > 1 && nearestRow({ ...scene, projection: projection(from, frame) }, at);
  const [x, y] = (near && near.apart > FARTHEST_ANCHOR && placeOf(near.row, from)) || at;
  const inward = smoothly && near ? [(frame.width / 2 - x) / 2, (frame.height / 2 - y) / 2] : pan;
  const target = moved(from, fitting(bounds, frame), frame, factor, [x, y], inward);
  shown.camera = glide(smoothly ? now : undefined, tethered(target, bounds, frame));
  cameraMode.value = "free";
  treeCanvas.repaint();
}

/** A row's pixel under a camera, or null if it is out of view. @param {number} row @param {Camera} camera */
function placeOf(row, camera) {
  if (!shown) return null;
  const [{ x, y }, { width, height }] = [shown.layout.to, shown.frame];
  const { scaleX, scaleY, shiftX, shiftY } = projection(camera, shown.frame);
  const [px, py] = [x[row] * scaleX + shiftX, y[row] * scaleY + shiftY];
  return px > 0 && px < width && py > 0 && py < height ? [px, py] : null;
}

/** Follow also closes in on the step at once. @param {"follow" | "whole"} mode */
export function setCameraMode(mode) {
  if (shown) shown.isClose = true;
  cameraMode.value = mode;
  needsAim = true;
  treeCanvas.repaint();
}

/** Zooms towards the node that matters, if it is in view. @param {number} factor */
export function zoomBy(factor) {
  if (!scene || !shown) return;
  const place = placeOf(scene.selected ?? scene.focus ?? scene.first, shown.camera.to);
  takeCamera(factor, place ?? [scene.width / 2, scene.height / 2], [0, 0], true);
}

/** d3 has one zoom for both axes and the camera has two, so only d3's changes are passed on.
 * @param {HTMLCanvasElement} element */
function listenToGestures(element) {
  let gesture = zoomIdentity;
  const gestures = /** @type {import("d3-zoom").ZoomBehavior<HTMLCanvasElement, unknown>} */ (
    zoom()
  )
    .clickDistance(4)
    .on("zoom", ({ transform, sourceEvent }) => {
      const at = pointer(sourceEvent?.touches?.[0] ?? sourceEvent, element);
      const [x, y] = transform.apply(gesture.invert(at));
      takeCamera(transform.k / gesture.k, at, [x - at[0], y - at[1]], false);
      gesture = transform;
    });
  select(element)
    .call(gestures)
    .on("dblclick.zoom", (event) => practice.peek() || takeCamera(3, pointer(event), [0, 0], true))
    .on("click", (event) => {
      if (scene) pick(rowAt(scene, pointer(event)), event);
    });
}

/** Brings a node into view that was picked elsewhere: by the keyboard, the list or the map. */
function revealSelected() {
  const row = selected.value;
  if (row === null || !shown || !scene || row < scene.first || row >= scene.end) return;
  if (placeOf(row, shown.camera.to)) return;
  const target = { ...shown.camera.to, x: shown.layout.to.x[row], y: shown.layout.to.y[row] };
  shown.camera = glide(cameraNow(shown.camera), target);
}

export function startTree() {
  treeCanvas = createCanvas(paint, () => (needsAim = true));
  const { element, repaint } = treeCanvas;
  element.setAttribute("role", "img");
  listenToGestures(element);
  startLayout();
  watch([trace], () => (cameraMode.value = "follow"));
  watch([selected], revealSelected);
  watch([selected, focusRow], repaint);
  watch([latestLayout], () => {
    if (!latestLayout.value) shown = scene = undefined; // or the last search would stay in memory
    needsAim = true;
    repaint();
  });
  effect(() => {
    const count = trace.value?.rows[step.value] ?? 0;
    element.setAttribute("aria-label", `${t("tree.summary", { count })} ${t("tree.keys")}`);
  });
}
