/** The map on the Search screen: it zooms, and tells about the board under the pointer. */

import { computed, effect, signal } from "@preact/signals-core";
import { pointer, select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { watch } from "../../app/tasks.js";
import { t } from "../../app/text.js";
import { wholeMap } from "../../puzzle/puzzle.js";
import { asking } from "../../python/remote.js";
import { createCanvas } from "../../ui/canvas.js";
import { positionsOf } from "../../ui/map/dots.js";
import { paintMap } from "../../ui/map/paint.js";
import { drawnMark, treeRows } from "../../ui/trace.js";
import { focusRow } from "./playback.js";
import { about } from "./search.js";
import { currentTrace, pick, selected, showsMap, step } from "./state.js";

const MOST_ZOOM = 40;
const REACH = 12;

/** @type {Maybe<number>} */
const hovered = signal(null);
/** A board that was clicked, though the search has no node for it. @type {Maybe<number>} */
const pinned = signal(null);

/** Each row's place on the map. */
const dots = asking("dots", () =>
  showsMap.value && wholeMap.current.value && currentTrace.value ? about(currentTrace.value) : null,
);

export const mapScene = computed(() => {
  const [map, marks, rowDots] = [wholeMap.current.value, currentTrace.value, dots.current.value];
  return map && marks && rowDots ? { map, marks, dots: rowDots, step: step.value } : null;
});

/** The board that the strip below the map tells about, and its latest node if it has one. */
export const pointedAt = computed(() => {
  const [scene, row] = [mapScene.value, selected.value];
  if (!scene) return null;
  if (hovered.value === null && row !== null && scene.marks.added[row] <= scene.step) {
    return { dot: scene.dots[row], row };
  }
  const dot = hovered.value ?? pinned.value;
  if (dot === null) return null;
  const { first, end } = treeRows(scene.marks, scene.step);
  const latest = scene.dots.lastIndexOf(dot, end - 1);
  return { dot, row: latest >= first ? latest : null };
});

let transform = zoomIdentity;
/** @type {import("../../ui/map/dots.js").Projection | undefined} */
let view;

/** @type {Canvas} */
export let mapCanvas;

/** @param {Surface} surface */
function paint(surface) {
  const [scene, row, dot] = [mapScene.peek(), focusRow.peek(), pointedAt.peek()?.dot];
  if (!scene) return;
  /** @type {import("../../ui/map/paint.js").MapScene["rings"]} */
  const rings = [];
  if (row !== undefined) rings.push([scene.dots[row], "current"]);
  if (dot !== undefined) rings.push([dot, "ink"]);
  view = paintMap(surface, { ...scene, hasAxes: true, transform, rings });
  mapCanvas.element.dataset.drawn = drawnMark(scene.marks, scene.step);
}

/** The board nearest a point. Those that the search has reached are the easier to hit.
 * @param {Event} event */
function dotAt(event) {
  const scene = mapScene.peek();
  if (!scene || !view) return null;
  const { scaleX, scaleY, shiftX, shiftY } = view;
  const [{ x, y }, [px, py]] = [positionsOf(scene.map), pointer(event)];
  let [nearest, least] = [/** @type {number | null} */ (null), REACH ** 2];
  /** @param {number} dot @param {number} handicap */
  const consider = (dot, handicap) => {
    const apart = (x[dot] * scaleX + shiftX - px) ** 2 + (y[dot] * scaleY + shiftY - py) ** 2;
    if (apart + handicap < least) [nearest, least] = [dot, apart + handicap];
  };
  const { first, end } = treeRows(scene.marks, scene.step);
  for (let row = first; row < end; row++) consider(scene.dots[row], 0);
  for (let dot = 0; dot < x.length; dot++) consider(dot, (REACH / 2) ** 2);
  return nearest;
}

const gestures = /** @type {import("d3-zoom").ZoomBehavior<HTMLCanvasElement, unknown>} */ (zoom())
  .scaleExtent([1, MOST_ZOOM])
  .clickDistance(4)
  .constrain((wanted, extent) => zoom().constrain()(wanted, extent, extent))
  .on("zoom", (event) => {
    transform = event.transform;
    mapCanvas.repaint();
  });

/** @param {number} factor */
export const zoomMapBy = (factor) => gestures.scaleBy(select(mapCanvas.element), factor);

export function startMap() {
  mapCanvas = createCanvas(paint);
  const { element, repaint } = mapCanvas;
  element.setAttribute("role", "img");
  const canvas = select(element)
    .call(gestures)
    .on("pointermove", (event) => (hovered.value = event.buttons ? null : dotAt(event)))
    .on("pointerleave", () => (hovered.value = null))
    .on("click", (event) => {
      [selected.value, hovered.value, pinned.value] = [null, null, dotAt(event)];
      pick(pointedAt.peek()?.row ?? null, event);
      if (selected.peek() !== null) pinned.value = null;
    });
  effect(() => {
    const count = wholeMap.answer.value?.progress.length ?? 0;
    element.setAttribute("aria-label", t("map.summary", { count }));
  });
  watch([wholeMap.answer], () => {
    [hovered.value, pinned.value] = [null, null];
    gestures.transform(canvas, zoomIdentity);
  });
  watch([mapScene, focusRow, pointedAt], repaint);
}
