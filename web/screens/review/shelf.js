/** The work in this tab, and the earlier work that the browser keeps. docs/formats.md has the form.
 *
 * A tab writes only to records that it began itself, so two tabs never overwrite each other. */

import { batch, signal } from "@preact/signals-core";
import { delMany, get, getMany, keys, setMany } from "idb-keyval";
import { opened } from "../../app/stored.js";

const VERSION = 2;
const MOST_KEPT = 30;
const LONGEST_TITLE = 48;
const TAB = "eightfold.work";

const EMPTY = {
  text: "",
  handins: /** @type {Handin[]} */ ([]),
  files: /** @type {Record<string, string>} */ ({}),
  input: "",
  args: "",
  boards: "",
  batch: "",
  readings: /** @type {Record<string, string>} */ ({}),
  task: /** @type {Address} */ ({}),
  replaced: "",
};
/** @typedef {typeof EMPTY} Work */
/** @typedef {{id: string, title: string, batch: string, savedAt: number}} Label */

export const work = signal(EMPTY);
export const [isLoaded, isUnsaved] = [signal(false), signal(false)];
/** The other records, newest first. @type {Signal<Label[]>} */
export const earlier = signal([]);

/** The record that is shown, and those that this tab began. */
let tab = { id: "", own: /** @type {string[]} */ ([]) };

/** A browser may refuse any storage. @template T @param {() => T} use */
export const ifAllowed = async (use) => (async () => use())().catch(() => undefined);

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {string} batch @param {string} student */
export const reportKey = (batch, student) => `run:${batch}:${student}`;

export async function load() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const before = await ifAllowed(() => JSON.parse(sessionStorage.getItem(TAB) ?? "null"));
  await ifAllowed(migrate);
  const labels = await listed();
  const id = before?.id ?? labels[0]?.id;
  const kept = id && (await ifAllowed(() => get(`work:${id}`, opened())));
  if (kept && work.peek() === EMPTY) {
    // A duplicated tab is given a copy of the first one's memory, but must not write as that one.
    tab = { id, own: arrival?.type === "reload" ? (before?.own ?? []) : [] };
    work.value = { ...EMPTY, ...kept };
    remember();
  }
  show(labels);
  isLoaded.value = true;
}

/** @param {Partial<Work>} change */
export async function save(change) {
  work.value = { ...work.peek(), ...change };
  const isNew = !tab.own.includes(tab.id);
  if (isNew) {
    const id = newId();
    tab = { id, own: [...tab.own, id].slice(-MOST_KEPT) };
    remember();
  }
  const entries = entriesOf(tab.id, work.peek(), Date.now());
  isUnsaved.value = !(await ifAllowed(() => setMany(entries, opened()).then(() => true)));
  if (isNew) show(await listed());
}

/** Begins other work, and keeps what is here if it is the user's own. @param {Partial<Work>} other */
export function begin(other) {
  const now = work.peek();
  const isWorthKeeping = Boolean(titleOf(now));
  const replaced = isWorthKeeping ? tab.id : now.replaced;
  if (isWorthKeeping) tab = { ...tab, id: "" };
  return save({ ...EMPTY, replaced, ...other });
}

/** Says whether it is still there. @param {string} id */
export async function bringBack(id) {
  const kept = await ifAllowed(() => get(`work:${id}`, opened()));
  if (kept) {
    tab = { ...tab, id };
    remember();
  }
  const labels = await listed();
  batch(() => {
    if (kept) work.value = { ...EMPTY, ...kept };
    show(labels);
  });
  return Boolean(kept);
}

const remember = () => ifAllowed(() => sessionStorage.setItem(TAB, JSON.stringify(tab)));

/** @param {Label[]} labels */
const show = (labels) => (earlier.value = labels.filter(({ id, title }) => title && id !== tab.id));

/** The labels are kept apart, so that listing them loads no class's files. */
async function listed() {
  const labels = await ifAllowed(async () => {
    const stored = (await keys(opened())).map(String);
    const names = stored.filter((key) => key.startsWith("label:"));
    const all = /** @type {Label[]} */ ((await getMany(names, opened())).filter(Boolean));
    all.sort((a, b) => b.savedAt - a.savedAt);
    const oldest = all.splice(MOST_KEPT).flatMap(({ id }) => [`label:${id}`, `work:${id}`]);
    const inUse = all.map(({ batch }) => reportKey(batch, ""));
    const stale = stored.filter(
      (key) => /^run:/.test(key) && !inUse.some((it) => key.startsWith(it)),
    );
    await delMany([...oldest, ...stale], opened());
    return all;
  });
  return labels ?? [];
}

/** @param {string} id @param {Work} kept @param {number} savedAt @returns {[string, unknown][]} */
const entriesOf = (id, kept, savedAt) => [
  [`work:${id}`, { ...kept, version: VERSION }],
  [`label:${id}`, { id, title: titleOf(kept), batch: kept.batch, savedAt }],
];

/** Empty for an example that has not been changed. @param {Work} kept */
function titleOf({ text, handins, files }) {
  const isExample = Object.values(MENUS.workExamples).some((each) => each.text === text);
  const names = [...handins.map(({ student }) => student), ...Object.keys(files)];
  const words = names.join(", ") || (isExample ? "" : text.trimStart());
  return words.slice(0, LONGEST_TITLE).replace(/\s+/g, " ");
}

/** Version 1 was one record for all tabs, with the text that an example replaced. */
async function migrate() {
  const old = await get("work", opened());
  if (!old) return;
  const { earlier: text, runs = {}, ...rest } = old;
  const [id, replaced] = ["1", text ? "1-earlier" : ""];
  const entries = entriesOf(id, { ...EMPTY, ...rest, batch: id, replaced }, Date.now());
  for (const [name, report] of Object.entries(runs)) entries.push([reportKey(id, name), report]);
  if (replaced) entries.push(...entriesOf(replaced, { ...EMPTY, text }, Date.now() - 1));
  await setMany(entries, opened());
  await delMany(["work"], opened());
}
