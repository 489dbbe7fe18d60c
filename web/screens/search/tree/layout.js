/** Where each node stands: x in node widths, y in levels. */

import { hierarchy, tree } from "d3-hierarchy";
import { NO_PARENT, treeRows } from "../../../ui/trace.js";

/** d3's tidy tree is compact, but too slow for more nodes than this. */
const MOST_TIDY_NODES = 2000;
/** In a deeper tree, a column for each leaf would set siblings miles apart. */
const MOST_SPREAD_LEVELS = 150;
/** A larger tree jumps to its new layout, since gliding would be jerky. */
const MOST_GLIDING_NODES = 50_000;
/** A larger tree is laid out with pauses, at least one for each STRETCH of nodes. */
const MOST_PLACED_AT_ONCE = 50_000;
const STRETCH = 400_000;
const FIRST_HORIZON = 1;

/** @typedef {{first: number, x: ArrayLike<number>, y: ArrayLike<number>}} Layout */

/** The rows to lay out: those there will be by step 1, 2, 4, 8... whichever is next. Laying out the
 * whole search would spread the first nodes far apart, and only this step's would keep moving them.
 * @param {Trace} trace @param {number} step */
function rowsToLayOut(trace, step) {
  const began = trace.added[treeRows(trace, step).first];
  let ahead = FIRST_HORIZON;
  while (began + ahead < step) ahead *= 2;
  const horizon = trace.singleSteps === 0 ? step : began + ahead;
  return treeRows(trace, step, Math.min(horizon, trace.steps));
}

/** @type {WeakMap<Trace, Layout>} */
const latest = new WeakMap();

/** The layout for a step: the same object for as long as it serves. In a large tree it pauses
 * now and then, so that no one task holds the page up.
 * @param {Trace} trace @param {number} step @returns {Generator<void, Layout>} */
export function* layoutAt(trace, step) {
  const [known, { first, end }] = [latest.get(trace), rowsToLayOut(trace, step)];
  if (known?.first === first && known.x.length === end) return known;
  const { parent, depth, frontier } = trace;
  const isLarge = end - first > MOST_PLACED_AT_ONCE;
  if (isLarge) yield;
  const y = levels(trace, end);
  if (isLarge) yield;
  const isDeep =
    frontier === "stack" && !trace.rounds.length && y.some((level) => level > MOST_SPREAD_LEVELS);
  const isTidy = !isDeep && end - first <= MOST_TIDY_NODES;
  const x = isTidy
    ? tidily(parent, first, end)
    : yield* isDeep ? byLevels(parent, depth, end) : byLeaves(parent, first, end);
  const layout = { first, x, y };
  latest.set(trace, layout);
  if (isLarge) yield;
  return layout;
}

/** In a search from both ends, the goal's tree grows up from below to meet the start's.
 * @param {Trace} trace @param {number} end */
function levels({ depth, side }, end) {
  if (!side.length) return depth.subarray(0, end);
  const [y, reach] = [depth.slice(0, end), [0, 0]];
  for (let row = 0; row < end; row++) reach[side[row]] = y[row];
  for (let row = 0; row < end; row++) if (side[row]) y[row] = reach[0] + reach[1] + 1 - y[row];
  return y;
}

/** @param {Int32Array} parent @param {number} first @param {number} end */
function tidily(parent, first, end) {
  /** @type {Record<number, number[]>} */
  const children = {};
  for (let row = first; row < end; row++) (children[parent[row]] ??= []).push(row);
  const arrange = /** @type {import("d3-hierarchy").TreeLayout<number>} */ (tree())
    .nodeSize([1, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.1));
  const x = new Float64Array(end);
  for (const root of children[NO_PARENT]) {
    for (const node of arrange(hierarchy(root, (row) => children[row]))) x[node.data] = node.x;
  }
  return x;
}

/** Does work on the numbers `first` up to `end`, with a pause between one stretch and the next.
 * @param {number} first @param {number} end @param {(from: number, to: number) => void} work */
function* inStretches(first, end, work) {
  for (let from = first; from < end; from += STRETCH) {
    if (from > first) yield;
    work(from, Math.min(from + STRETCH, end));
  }
}

/** Gives each leaf a column, and centres each node over its leaves. A child's row is always after
 * its parent's, so this is one pass up and one pass down.
 * @param {Int32Array} parent @param {number} first @param {number} end */
function* byLeaves(parent, first, end) {
  const leaves = new Int32Array(end);
  yield* inStretches(0, end - first, (from, to) => {
    for (let row = end - 1 - from; row >= end - to; row--) {
      leaves[row] ||= 1;
      if (parent[row] !== NO_PARENT) leaves[parent[row]] += leaves[row];
    }
  });
  const x = new Float32Array(end);
  // The first free column under each node. To save memory it overwrites the node's leaf count.
  const nextFree = leaves;
  yield* inStretches(first, end, (from, to) => {
    for (let row = from; row < to; row++) {
      const above = parent[row];
      const width = leaves[row];
      nextFree[row] = above === NO_PARENT ? -(width >> 1) : nextFree[above];
      x[row] = nextFree[row] + width / 2;
      if (above !== NO_PARENT) nextFree[above] += width;
    }
  });
  return x;
}

/** Puts each node under its parent, or in the first free place to the right of that.
 * @param {Int32Array} parent @param {Int32Array} depth @param {number} end */
function* byLevels(parent, depth, end) {
  const [x, nextFree] = [new Int32Array(end), new Int32Array(end)];
  yield* inStretches(1, end, (from, to) => {
    for (let row = from; row < to; row++) {
      x[row] = Math.max(x[parent[row]], nextFree[depth[row]]);
      nextFree[depth[row]] = x[row] + 1;
    }
  });
  return x;
}

/** A layout part of the way to another. Nodes that are new in it move with their parents.
 * @param {Layout} from @param {Layout} to @param {number} share @param {Int32Array} parent */
export function between(from, to, share, parent) {
  if (share >= 1 || to.x.length - to.first > MOST_GLIDING_NODES) return to;
  /** @param {ArrayLike<number>} old @param {ArrayLike<number>} wanted */
  const blend = (old, wanted) => {
    const mixed = new Float64Array(wanted.length);
    for (let row = to.first; row < mixed.length; row++) {
      const above = parent[row];
      if (row < old.length) mixed[row] = old[row] + (wanted[row] - old[row]) * share;
      else mixed[row] = wanted[row] + (above === NO_PARENT ? 0 : mixed[above] - wanted[above]);
    }
    return mixed;
  };
  return { first: to.first, x: blend(from.x, to.x), y: blend(from.y, to.y) };
}
