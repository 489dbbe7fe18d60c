/** Files, folders and zips that are opened or dropped. Python sorts them into students. */

import { signal } from "@preact/signals-core";
import { say } from "../../app/text.js";
import { python, Refusal } from "../../python/client.js";

const MOST_MEGABYTES = 200;

/** @typedef {{path: string, file: Blob}} Given */

/** How far the unpacking is. @type {Maybe<Message>} */
export const unpacking = signal(null);

/** @param {File} file @returns {Given} */
export const asGiven = (file) => ({ path: file.webkitRelativePath || file.name, file });

/** It must be called during the drop, when the browser still lets its items be read.
 * @param {DataTransfer} dropped @returns {Promise<Given[]>} */
export async function filesIn(dropped) {
  const files = [...dropped.files];
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return files.map(asGiven);
  return (await Promise.all(entries.map(within))).flat();
}

/** @param {FileSystemEntry} entry @returns {Promise<Given[]>} */
async function within(entry) {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const own = /** @type {FileSystemFileEntry} */ (entry);
    return [{ path, file: await new Promise((give, fail) => own.file(give, fail)) }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [{ path: `${path}/`, file: new Blob() }];
  // A reader gives a hundred at a time, and then none.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((give, fail) => reader.readEntries(give, fail));
    if (some.length === 0) return found;
    for (const each of some) found.push(...(await within(each)));
  }
}

/** The students, or why there are none. @param {Given[]} given @returns {Promise<Handin[] | Message>} */
export async function handinsIn(given) {
  const [paths, sizes] = [given.map(({ path }) => path), given.map(({ file }) => file.size)];
  const whole = new Blob(given.map(({ file }) => file));
  const name = paths[0]?.split("/")[0];
  if (whole.size > MOST_MEGABYTES * 1e6)
    return say("start.large-file", { name, limit: MOST_MEGABYTES });
  unpacking.value = say("marking.unpacking", { name });
  try {
    const content = new Uint8Array(await whole.arrayBuffer());
    const onProgress = (/** @type {Message} */ news) => (unpacking.value = news);
    const handins = await python.call("handins", { paths, sizes, content }, { onProgress });
    return handins.length ? handins : say("marking.empty");
  } catch (error) {
    return error instanceof Refusal ? error.problem.message : say("start.unreadable", { name });
  } finally {
    unpacking.value = null;
    python.giveMemoryBack();
  }
}
