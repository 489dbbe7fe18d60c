/** Each program's report. They are stored one by one, so that a class's need not be in memory. */

import { get, set } from "idb-keyval";
import { opened } from "../../app/stored.js";
import { ifAllowed, isUnsaved, reportKey } from "./shelf.js";

/** For a browser that stores nothing. @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} batch @param {string} student @returns {Promise<string | null>} */
export async function reportOf(batch, student) {
  const key = reportKey(batch, student);
  return unstored.get(key) ?? (await ifAllowed(() => get(key, opened()))) ?? null;
}

/** @param {string} batch @param {string} student @param {string} report */
export async function keepReport(batch, student, report) {
  const key = reportKey(batch, student);
  if (await ifAllowed(() => set(key, report, opened()).then(() => true))) return;
  unstored.set(key, report);
  isUnsaved.value = true;
}
