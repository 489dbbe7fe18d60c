/** What Python says of the work: a row for each student, and the whole verdict on one. */

import { computed, signal } from "@preact/signals-core";
import { isOnScreen } from "../../app/screen.js";
import { python } from "../../python/client.js";
import { remote } from "../../python/remote.js";
import { reportOf } from "./reports.js";
import { work } from "./shelf.js";
import { isTyping, students } from "./state.js";
import { meantMethod, meantPuzzle } from "./task.js";

/** When each student's last run ended. @type {Signal<Record<string, number>>} */
const runsEnded = signal({});

/** @param {string} student */
export const noteRun = (student) =>
  (runsEnded.value = { ...runsEnded.peek(), [student]: Date.now() });

/** All that a student's verdict depends on, in few words. @param {string} student */
function questionOn(student) {
  const { batch, readings } = work.value;
  const reading = Object.hasOwn(readings, student) ? readings[student] : "";
  const brief = { ...meantPuzzle(), ...meantMethod(), reading };
  return { student, batch, brief, run: runsEnded.value[student] };
}

/** @param {string} student */
export async function argumentsFor(student) {
  const { batch, brief } = questionOn(student);
  const handin = /** @type {Handin} */ (students.value.find((each) => each.student === student));
  return { handin, brief, report: await reportOf(batch, student) };
}

const isWanted = computed(() => isOnScreen("review") && !isTyping.value);

/** The last rows, by their questions, so that one run's end costs only its own row.
 * @type {Map<string, Mark>} */
let known = new Map();
/** They appear one by one. @type {Signal<Mark[]>} */
export const rows = signal([]);

export const marking = remote(
  () => (isWanted.value ? students.value.map(({ student }) => questionOn(student)) : null),
  async (questions, { drop }) => {
    const keys = questions.map((question) => JSON.stringify(question));
    known = new Map([...known].filter(([key]) => keys.includes(key)));
    for (const [at, key] of keys.entries()) {
      if (known.has(key)) continue;
      const args = await argumentsFor(questions[at].student);
      known.set(key, await python.call("mark", args, { drop }));
      rows.value = keys.flatMap((each) => known.get(each) ?? []);
    }
    rows.value = keys.flatMap((each) => known.get(each) ?? []);
  },
);

/** The row of the table that is open. @type {Maybe<string>} */
export const chosen = signal(null);

export const shown = remote(
  () => {
    const all = isWanted.value ? students.value : [];
    const own = all.length === 1 ? all[0] : all.find(({ student }) => student === chosen.value);
    return own ? questionOn(own.student) : null;
  },
  async ({ student }, options) => python.call("review", await argumentsFor(student), options),
);
