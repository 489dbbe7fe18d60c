/** The map on the Search screen: it zooms, and tells about the board under the pointer. */

import { computed, effect, signal } from "@preact/signals-core";
import { pointer, select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { createCanvas } from "../canvas.js";
import { focusRow } from "../state/playback.js";
import { wholeMap } from "../state/puzzle.js";
import { dots, pick, search, selected, step } from "../state/search.js";
import { t } from "../text.js";
import { treeRows } from "../trace.js";
import { positionsOf } from "./dots.js";
import { paintMap } from "./paint.js";

const MOST_ZOOM = 40;
const REACH = 12;

/** @type {Maybe<number>} */
const hovered = signal(null);
/** A board that was clicked, though the search has no node for it. @type {Maybe<number>} */
const pinned = signal(null);

export const mapScene = computed(() => {
  const [map, marks, rowDots] = [wholeMap.current.value, search.current.value, dots.current.value];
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
/** @type {import("./dots.js").Projection | undefined} */
let view;

const { element, repaint } = createCanvas((surface) => {
  const [scene, row, dot] = [mapScene.peek(), focusRow.peek(), pointedAt.peek()?.dot];
  if (!scene) return;
  /** @type {import("./paint.js").MapScene["rings"]} */
  const rings = [];
  if (row !== undefined) rings.push([scene.dots[row], "current"]);
  if (dot !== undefined) rings.push([dot, "ink"]);
  view = paintMap(surface, { ...scene, hasAxes: true, transform, rings });
  element.dataset.drawn = `${scene.marks.number}:${scene.step}`;
});
export const mapCanvas = element;
element.setAttribute("role", "img");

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
    repaint();
  });

const canvas = select(element)
  .call(gestures)
  .on("pointermove", (event) => (hovered.value = event.buttons ? null : dotAt(event)))
  .on("pointerleave", () => (hovered.value = null))
  .on("click", (event) => {
    [selected.value, hovered.value, pinned.value] = [null, null, dotAt(event)];
    pick(pointedAt.peek()?.row ?? null);
    if (selected.peek() !== null) pinned.value = null;
  });

/** @param {number} factor */
export const zoomMapBy = (factor) => gestures.scaleBy(canvas, factor);

effect(() => {
  const count = wholeMap.answer.value?.progress.length ?? 0;
  element.setAttribute("aria-label", t("map.summary", { count }));
});

effect(() => {
  wholeMap.answer.value;
  [hovered.value, pinned.value] = [null, null];
  gestures.transform(canvas, zoomIdentity);
});

effect(() => {
  [mapScene.value, focusRow.value, pointedAt.value];
  repaint();
});
