/** Pattern tables, kept in the browser. Python checks each, and rebuilds any that is not whole. */

import { createStore, entries, set } from "idb-keyval";

/** Storage that does not answer must not hold the page up. */
const PATIENCE_MS = 1500;

/** @type {import("idb-keyval").UseStore | undefined} */
let store;
const opened = () => (store ??= createStore("eightfold", "tables"));

/** @returns {Promise<Record<string, Uint8Array>>} */
export async function storedTables() {
  try {
    const gaveUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, []));
    /** @type {[string, unknown][]} */
    const found = await Promise.race([entries(opened()), gaveUp]);
    const files = found.filter(
      ([name, content]) => /^\w[\w.-]*$/.test(name) && content instanceof Uint8Array,
    );
    return /** @type {Record<string, Uint8Array>} */ (Object.fromEntries(files));
  } catch {
    return {};
  }
}

/** @param {string} name @param {Uint8Array} content */
export async function storeTable(name, content) {
  try {
    await set(name, content, opened());
  } catch {
    // Storage is refused or full: the table is built again next time.
  }
}
