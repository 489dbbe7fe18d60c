/** Reads of a trace at a step. No rule of any search is here: Python has decided it all. */

export const NO_PARENT = -1;

/** @typedef {"current" | "frontier" | "expanded" | "dropped"} Status */

/** @param {Uint8Array} boards laid end to end @param {Shape} shape @param {number} index */
export function boardAt(boards, { rows, columns }, index) {
  return boards.subarray(index * rows * columns, (index + 1) * rows * columns);
}

/** @param {Trace} trace @param {number} row @param {number} step @returns {Status} */
export function statusOf(trace, row, step) {
  if (trace.taken[row] === step) return "current";
  if (trace.taken[row] < step) return "expanded";
  return trace.dropped[row] <= step ? "dropped" : "frontier";
}

/** The frontier's rows, next first. @param {Trace} trace @param {number} step */
export function frontierAt({ queue, added, taken, dropped, generated }, step) {
  const rows = new Int32Array(generated[step]);
  let count = 0;
  for (let place = 0; place < queue.length; place++) {
    const row = queue[place];
    if (added[row] <= step && taken[row] > step && dropped[row] > step) rows[count++] = row;
  }
  return rows.subarray(0, count);
}

/** Which expansion this row's was, or 0 if it has had none by this step.
 * @param {Trace} trace @param {number} row @param {number} step */
export function expansionNumber({ taken, expanded }, row, step) {
  const at = taken[row];
  return at <= step && expanded[at] > expanded[at - 1] ? expanded[at] : 0;
}

/** The rows from the root down to this one. @param {Trace} trace @param {number} row */
export function lineage(trace, row) {
  const rows = [];
  for (let node = row; node !== NO_PARENT; node = trace.parent[node]) rows.push(node);
  return rows.reverse();
}

/** The move that made a row. @param {Trace} trace @param {number} row */
export const letterOf = (trace, row) => String.fromCharCode(trace.letter[row]).trim();
