/** Where each node stands: x in node widths, y in levels. */

import { hierarchy, tree } from "d3-hierarchy";
import { NO_PARENT } from "../trace.js";

/** d3's tidy tree is compact, but too slow for more nodes than this. */
const MOST_TIDY_NODES = 2000;
const FIRST_HORIZON = 8;

/** @typedef {{x: Float64Array, y: Float64Array}} Layout */

/** The step to lay out for: a little ahead, so that the tree is compact and nodes rarely move.
 * @param {Trace} trace @param {number} step */
export function horizonFor(trace, step) {
  let horizon = FIRST_HORIZON;
  while (horizon < step) horizon *= 2;
  return Math.min(horizon, trace.steps);
}

/** @param {Trace} trace @param {number} horizon @returns {Layout} */
export function layOut(trace, horizon) {
  const count = trace.generated[horizon];
  const place = count <= MOST_TIDY_NODES ? tidily : byLeaves;
  return { x: place(trace.parent, count), y: Float64Array.from(trace.g.subarray(0, count)) };
}

/** @param {Int32Array} parent @param {number} count */
function tidily(parent, count) {
  /** @type {number[][]} */
  const children = Array.from({ length: count }, () => []);
  for (let row = 1; row < count; row++) children[parent[row]].push(row);
  const arrange = /** @type {import("d3-hierarchy").TreeLayout<number>} */ (tree())
    .nodeSize([1, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.1));
  const x = new Float64Array(count);
  for (const node of arrange(hierarchy(0, (row) => children[row]))) x[node.data] = node.x;
  return x;
}

/** Gives each leaf a column, and centres each node over its leaves. A child's row is always after
 * its parent's, so this is one pass up and one pass down.
 * @param {Int32Array} parent @param {number} count */
function byLeaves(parent, count) {
  const leaves = new Int32Array(count);
  for (let row = count - 1; row >= 0; row--) {
    leaves[row] ||= 1;
    if (parent[row] !== NO_PARENT) leaves[parent[row]] += leaves[row];
  }
  const x = new Float64Array(count);
  const nextFree = new Float64Array(count);
  for (let row = 0; row < count; row++) {
    const above = parent[row];
    nextFree[row] = above === NO_PARENT ? -leaves[row] / 2 : nextFree[above];
    x[row] = nextFree[row] + leaves[row] / 2;
    if (above !== NO_PARENT) nextFree[above] += leaves[row];
  }
  return x;
}

/** A layout part of the way to another. Nodes that are new in it move with their parents.
 * @param {Layout} from @param {Layout} to @param {number} share @param {Int32Array} parent */
export function between(from, to, share, parent) {
  if (share >= 1) return to;
  /** @param {Float64Array} old @param {Float64Array} wanted */
  const blend = (old, wanted) => {
    const mixed = new Float64Array(wanted.length);
    for (let row = 0; row < mixed.length; row++) {
      const above = parent[row];
      if (row < old.length) mixed[row] = old[row] + (wanted[row] - old[row]) * share;
      else mixed[row] = wanted[row] + (above === NO_PARENT ? 0 : mixed[above] - wanted[above]);
    }
    return mixed;
  };
  return { x: blend(from.x, to.x), y: blend(from.y, to.y) };
}
