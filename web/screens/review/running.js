/** Runs the students' programs in the guest, one after another. */

import { signal } from "@preact/signals-core";
import { say } from "../../app/text.js";
import { isSingleFile, loadAsset, MissingAsset } from "../../python/assets.js";
import { guest, Refusal } from "../../python/client.js";
import { unzip } from "../../python/unzip.js";
import { noteRun } from "./marks.js";
import { keepReport } from "./reports.js";
import { work } from "./shelf.js";
import { students, trouble } from "./state.js";
import { meantMethod } from "./task.js";

/** The student whose program the guest is running. @type {Maybe<string>} */
export const running = signal(null);
/** How far its trials are. @type {Maybe<Message>} */
export const progress = signal(null);
let runner = new AbortController();

export function stopRunning() {
  runner.abort();
  if (running.peek() !== null) guest.discard();
  running.value = null;
}

/** Each has a Python of its own, so that no student's program can touch another's.
 * @param {Mark[]} rows */
export async function run(rows) {
  stopRunning();
  const { signal: stopped } = (runner = new AbortController());
  const { batch } = work.peek();
  trouble.value = null;
  for (const row of rows) {
    [running.value, progress.value] = [row.student, null];
    if (guest.isUsed) guest.discard(); // someone's heuristic may have changed anything in it
    guest.start();
    const report = await reportOn(row, stopped).catch(afterAFailure);
    if (stopped.aborted || trouble.peek()) break;
    guest.discard();
    await keepReport(batch, row.student, report);
    noteRun(row.student);
    if (stopped.aborted) break;
  }
  if (!stopped.aborted) running.value = null;
}

/** @param {Mark} row @param {AbortSignal} stopped */
async function reportOn({ student, needsNumpy }, stopped) {
  const { input: typed, args: words, boards } = work.peek();
  const { files, works } = /** @type {Handin} */ (
    students.value.find((each) => each.student === student)
  );
  const asked = { files, works, typed, words, meant: { ...meantMethod(), boards } };
  if (needsNumpy && !isSingleFile()) await loadNumpy(stopped);
  const onProgress = (/** @type {Message} */ news) => (progress.value = news);
  return stopped.aborted ? "" : guest.call("tryProgram", asked, { onProgress });
}

/** @param {AbortSignal} stopped */
async function loadNumpy(stopped) {
  progress.value = say("marking.numpy");
  const archive = new Uint8Array(await unzip(await loadAsset("numpy")).arrayBuffer());
  if (!stopped.aborted) await guest.call("loadNumpy", { archive }, { isPatient: true });
}

/** An empty report stands for a Python that crashed. Any other failure is not the program's.
 * @param {unknown} error */
function afterAFailure(error) {
  if (error instanceof MissingAsset) trouble.value = error.explanation;
  else if (!(error instanceof Refusal)) throw error;
  else if (error.problem.setting !== "code") trouble.value = error.problem.message;
  return "";
}
