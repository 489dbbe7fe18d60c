/** The tree on its canvas: follows the state, moves smoothly, and takes gestures. */

import { effect, signal } from "@preact/signals-core";
import { pointer, select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { createCanvas, prefersStillness } from "../canvas.js";
import { movesMade, speed, timeline } from "../state/playback.js";
import { isSolved, selected, step, trace } from "../state/search.js";
import { t } from "../text.js";
import {
  boundsOf,
  cameraBetween,
  closeUp,
  fitting,
  moved,
  projection,
  READABLE_ZOOM,
  zoomOf,
} from "./camera.js";
import { cardSize } from "./cards.js";
import { between, horizonFor, layOut } from "./layout.js";
import { paintTree, rowAt } from "./paint.js";

const GLIDE_MS = 380;
/** Above this many steps a second, following each one would be a blur. */
const FASTEST_FOLLOWED = 2;

/** @typedef {import("./camera.js").Camera} Camera @typedef {import("./layout.js").Layout} Layout */
/** @template T @typedef {{from: T, to: T, since: number}} Glide */

/** @type {import("@preact/signals-core").Signal<"follow" | "whole" | "free">} */
export const cameraMode = signal("follow");

/**
 * What is on the canvas now.
 * @type {{trace: Trace, step: number, horizon: number, isStepping: boolean, layout: Glide<Layout>,
 *   camera: Glide<Camera>, whole: Camera, frame: import("./camera.js").Frame} | undefined}
 */
let shown;
/** @type {import("./paint.js").Scene | undefined} */
let scene;
let needsAim = true;

const { element, repaint } = createCanvas(paint, () => (needsAim = true));
export const treeCanvas = element;
element.setAttribute("role", "img");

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

/** Works out the layout and the camera for a step.
 * @param {Trace} search @param {number} at @param {import("../canvas.js").Surface} surface */
function aim(search, at, { width, height, rem }) {
  const before = shown?.trace === search ? shown : undefined;
  const frame = { ...cardSize(search, rem), width, height };
  const horizon = horizonFor(search, at);
  const layout =
    before?.horizon === horizon
      ? before.layout
      : glide(before && scene?.layout, layOut(search, horizon));

  const isFast = timeline.isPlaying.peek() && !(speed.peek() && speed.peek() <= FASTEST_FOLLOWED);
  const jump = before ? Math.abs(at - before.step) : Infinity;
  const isStepping = jump === 0 ? Boolean(before?.isStepping) : jump === 1 && !isFast;
  const whole = fitting(boundsOf(layout.to, 0, search.generated[at]), frame);

  let target = whole;
  if (before && cameraMode.peek() === "free") target = before.camera.to;
  else if (before && cameraMode.peek() === "follow" && zoomOf(whole) < READABLE_ZOOM) {
    if (isStepping && at > 0 && !isSolved.peek()) {
      target = closeUp(boundsOfStep(search, at, layout.to), before.camera.to, frame);
    }
  }
  const camera = glide(before && cameraNow(before.camera), target);
  return { trace: search, step: at, horizon, isStepping, layout, camera, whole, frame };
}

/** The node that a step took, and those that it added.
 * @param {Trace} search @param {number} at @param {Layout} layout */
function boundsOfStep({ takenAt, generated }, at, layout) {
  const { left, right, top, bottom } = boundsOf(layout, generated[at - 1], generated[at]);
  const [x, y] = [layout.x[takenAt[at]], layout.y[takenAt[at]]];
  // Children that stand far off must not pull the view away from the node itself.
  const [near, far] = [Math.max(left, x - 3), Math.min(right, x + 3)];
  return {
    left: Math.min(x, near),
    right: Math.max(x, far),
    top: Math.min(y, top),
    bottom: Math.max(y, bottom),
  };
}

/** @param {import("../canvas.js").Surface} surface */
function paint(surface) {
  const [search, at, row] = [trace.peek(), step.peek(), selected.peek()];
  if (!search) return;
  if (needsAim || !shown) shown = aim(search, at, surface);
  needsAim = false;
  const layout = between(shown.layout.from, shown.layout.to, shareOf(shown.layout), search.parent);
  const camera = cameraNow(shown.camera);
  const view = projection(camera, shown.frame);
  const path = isSolved.peek() ? search.path : [];
  const taken = at > 0 ? search.takenAt[at] : undefined;
  scene = {
    ...surface,
    trace: search,
    step: at,
    first: 0,
    end: search.generated[at],
    layout,
    projection: view,
    card: cardSize(search, surface.rem),
    zoom: zoomOf(camera),
    xOf: (node) => layout.x[node] * view.scaleX + view.shiftX,
    yOf: (node) => layout.y[node] * view.scaleY + view.shiftY,
    path,
    focus: path[movesMade.peek()] ?? taken,
    selected: row !== null && search.added[row] <= at ? row : null,
  };
  paintTree(scene);
  element.dataset.drawn = `${search.number}:${at}`;
  if (shareOf(shown.layout) < 1 || shareOf(shown.camera) < 1) repaint();
}

/** @param {number} factor @param {number[]} at @param {number[]} pan @param {boolean} smoothly */
function takeCamera(factor, at, pan, smoothly) {
  if (!shown) return;
  const now = cameraNow(shown.camera);
  const target = moved(smoothly ? shown.camera.to : now, shown.whole, shown.frame, factor, at, pan);
  shown.camera = glide(smoothly ? now : undefined, target);
  cameraMode.value = "free";
  repaint();
}

/** Zooms towards the node that matters, if it is in view. @param {number} factor */
export function zoomBy(factor) {
  if (!scene) return;
  const { width, height, xOf, yOf } = scene;
  const row = scene.selected ?? scene.focus ?? 0;
  const isInView = xOf(row) > 0 && xOf(row) < width && yOf(row) > 0 && yOf(row) < height;
  takeCamera(factor, isInView ? [xOf(row), yOf(row)] : [width / 2, height / 2], [0, 0], true);
}

// d3 reads the gestures. Only the change in its transform is used, since it has one zoom for both axes.
let gesture = zoomIdentity;
const gestures = /** @type {import("d3-zoom").ZoomBehavior<HTMLCanvasElement, unknown>} */ (zoom())
  .clickDistance(4)
  .on("zoom", ({ transform, sourceEvent }) => {
    const at = pointer(sourceEvent?.touches?.[0] ?? sourceEvent, element);
    const [x, y] = transform.apply(gesture.invert(at));
    takeCamera(transform.k / gesture.k, at, [x - at[0], y - at[1]], false);
    gesture = transform;
  });

select(element)
  .call(gestures)
  .on("dblclick.zoom", (event) => takeCamera(3, pointer(event), [0, 0], true))
  .on("click", (event) => {
    if (scene) selected.value = rowAt(scene, pointer(event));
  });

effect(() => {
  trace.value;
  cameraMode.value = "follow";
});

effect(() => {
  const [search, at] = [trace.value, step.value];
  cameraMode.value;
  needsAim = true;
  element.setAttribute("aria-label", t("tree.summary", { count: search?.generated[at] ?? 0 }));
  repaint();
});

effect(() => {
  [selected.value, movesMade.value];
  repaint();
});
