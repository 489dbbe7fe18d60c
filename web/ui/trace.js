/** Reads of a trace at a step. No rule of any search is here: Python has decided it all. */

export const NO_PARENT = -1;

/** @typedef {"current" | "frontier" | "expanded" | "dropped"} Status */

/** @param {Uint8Array} boards laid end to end @param {Shape} shape @param {number} index */
export function boardAt(boards, { rows, columns }, index) {
  return boards.subarray(index * rows * columns, (index + 1) * rows * columns);
}

/** @param {Marks} marks @param {number} row @param {number} step @returns {Status} */
export function statusOf({ left, fate }, row, step) {
  if (step < left[row]) return "frontier";
  const { atFirst, later } = MENUS.fates[fate[row]];
  return step === left[row] ? atFirst : later;
}

/** How a row leaves the frontier. @param {Marks} marks @param {number} row */
export const fateOf = ({ fate }, row) => MENUS.fates[fate[row]].fate;

/** The frontier's rows, next first. @param {Trace} trace @param {number} step */
export const frontierAt = ({ queue, added, left, rows: rowCounts }, step) => {
  const rows = new Int32Array(rowCounts[step]);
  let count = 0;
  for (let place = 0; place < queue.length; place++) {
    const row = queue[place];
    if (added[row] <= step && step < left[row]) rows[count++] = row;
  }
  return rows.subarray(0, count);
};

/** Which expansion this row's was, or 0 if it has had none to itself by this step.
 * @param {Trace} trace @param {number} row @param {number} step */
export function expansionNumber(trace, row, step) {
  const at = trace.left[row];
  const isNumbered = at <= Math.min(step, trace.singleSteps) && fateOf(trace, row) === "expanded";
  return isNumbered ? trace.expanded[at] : 0;
}

/** The one node that a step is about, unless it takes many. @param {Trace} trace @param {number} step */
export const subjectOf = ({ focus, taken }, step) =>
  step > 0 && taken[step] - taken[step - 1] > 1 ? undefined : focus[step];

/** Which round a step belongs to, or -1 in a search without rounds.
 * @param {Marks} trace @param {number} step */
export const roundAt = ({ rounds, focus }, step) =>
  rounds.findLastIndex(({ root }) => root <= focus[step]);

/** The rows in a step's tree, `first` up to `end`. Each round has a tree of its own. With `later`,
 * the rows that the same tree will have by then.
 * @param {Marks} trace @param {number} step */
export function treeRows(trace, step, later = step) {
  const round = roundAt(trace, step);
  const end = Math.min(trace.rows[later], trace.rounds[round + 1]?.root ?? Infinity);
  return { first: trace.rounds[round]?.root ?? 0, end };
}

/** Some levels of a tree: each one's first row, and how many it has. The start's tree and the
 * goal's are counted apart. Rows of one level mostly come in runs, which are counted at once.
 * @param {Trace} trace @param {number} first @param {number} end
 * @param {(row: number) => boolean} isWanted a depth-first tree may have a million levels */
export function levelsOf({ depth, side }, first, end, isWanted) {
  /** @type {Map<number, {row: number, count: number}>} */
  const levels = new Map();
  const keyOf = (/** @type {number} */ row) => 2 * depth[row] + (side.length ? side[row] : 0);
  for (let row = first, run = first; row < end; row = run) {
    const key = keyOf(row);
    while (run < end && keyOf(run) === key) run++;
    if (!isWanted(row)) continue;
    const level = levels.get(key);
    if (level) level.count += run - row;
    else levels.set(key, { row, count: run - row });
  }
  return levels.values();
}

/** The part of the path that is known at a step. @param {Marks} marks @param {number} step */
export const pathAt = ({ path, steps, walkFrom }, step) =>
  step === steps ? path : path.subarray(0, Math.max(0, step - walkFrom + 1));

/** The rows from the root down to this one. @param {Trace} trace @param {number} row */
export function lineage(trace, row) {
  const rows = [];
  for (let node = row; node !== NO_PARENT; node = trace.parent[node]) rows.push(node);
  return rows.reverse();
}

/** The node next to a row in the tree of a step: its parent, its first child, or the one generated
 * before or after it. @param {Trace} trace @param {number} step @param {number} row @param {string} way */
export function neighbourOf(trace, step, row, way) {
  const { first, end } = treeRows(trace, step);
  const { parent } = trace;
  const next =
    { Up: parent[row], Down: parent.indexOf(row), Left: row - 1, Right: row + 1 }[way] ?? row;
  return first <= next && next < end ? next : row;
}

/** The move that made a row. @param {Trace} trace @param {number} row */
export const letterOf = (trace, row) => String.fromCharCode(trace.letter[row]).trim();

/** For tests and timings, what a canvas last showed. @param {Trace} trace @param {number} step */
export const drawnMark = (trace, step) => `${Object.values(trace.address)}:${step}`;
