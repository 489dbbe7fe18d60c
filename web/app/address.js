/** The address is the page's state. All else is computed from it. */

import { computed, signal } from "@preact/signals-core";

/** The pause between changes to the history. Older Safaris allow only 100 in 30 seconds. */
const RECORD_MS = 320;

/** Marks `code` as the user's own draft. It is kept with the history entry, and is in no link. */
export const MINE = "mine";

/** How the reader likes the page. These outlast Back, and any lesson. */
export const PERSONAL = ["lang", "text"];

/** At every size. It is still the usual race for a board of up to nine characters. */
const RACE_IN_VERSION_1 = "bfs,bidirectional,astar:misplaced,astar:manhattan,astar:weight=3,greedy";

export const FIRST_EXAMPLE = Object.values(MENUS.examples)[0];

export const address = signal(fromLocation());

let cooldown = 0;
let needsNewEntry = false;

/** A new setting: it adds a history entry, and starts again from step 0. @param {Change} change */
export function go(change) {
  if (Object.entries(change).every(([key, value]) => (address.peek()[key] ?? null) === value)) {
    return;
  }
  record();
  needsNewEntry = true;
  address.value = changed({ step: null, anyway: null, node: null, work: null, ...change });
  record();
}

/** A change that takes these parts out of the address. @param {string[]} names @returns {Change} */
export const without = (names) => Object.fromEntries(names.map((name) => [name, null]));

/** A change that leaves only these parts, and the personal ones. @param {Address} next @returns {Change} */
export const only = (next) => ({
  ...without(Object.keys(address.peek()).filter((name) => !PERSONAL.includes(name))),
  ...next,
});

/** Another method, in place of the algorithm and all its options. @param {Change} next */
export const useMethod = (next) => go({ ...without(Object.keys(MENUS.defaults)), ...next });

/** A change within the same history entry, such as a step. @param {Change} change */
export function amend(change) {
  address.value = changed(change);
  if (!cooldown) record();
}

/** Parts that may hold anything, since Python says what is wrong with them.
 * @param {string[]} names @returns {AddressParts} */
export const readByPython = (names) => Object.fromEntries(names.map((name) => [name, () => true]));

/** A part of the address, or nothing. @param {string} name */
export const setting = (name) => address.value[name]?.toLowerCase() ?? "";

/** The link to this state, or to a variation on it. @param {Change} change */
export const link = (change) => new URL(toHash(changed(change)), location.href).href;

/** The lesson, and the page of it, that a state names. @param {Address} state */
export function lessonPage({ lesson: name, page }) {
  if (!Object.hasOwn(MENUS.lessons, name)) return null;
  const found = MENUS.lessons[name];
  return { ...found, name, index: found.pages[Number(page) - 1] ? Number(page) - 1 : 0 };
}

/** The step in the address, which may lie beyond the last. */
export const wantedStep = computed(() => {
  const text = setting("step");
  return text === "end" ? Infinity : Math.max(0, Number.parseInt(text, 10) || 0);
});

/** Follows Back, Forward and an address that the user types. */
export function startAddress() {
  markAsSeen();
  addEventListener("popstate", () => {
    needsNewEntry = false;
    const personal = PERSONAL.map((name) => [name, address.peek()[name] ?? null]);
    const isReturn = Boolean(history.state);
    markAsSeen();
    address.value = isReturn
      ? changed(Object.fromEntries(personal), fromLocation())
      : fromLocation();
    if (isReturn) record();
  });
}

/** An entry with a state has been here before, so coming to it again is Back or Forward. */
const markAsSeen = () => history.state || write("replaceState", {});

/** Says whether the browser took it. @param {"pushState" | "replaceState"} way
 * @param {object} state @param {string} [hash] */
function write(way, state, hash) {
  try {
    history[way](state, "", hash);
    return true;
  } catch {
    return false;
  }
}

/** The address as it would be after a change. @param {Change} change @returns {Address} */
export function changed(change, before = address.peek()) {
  const entries = Object.entries({ ...before, ...change });
  /** An empty part is left out, but empty code stays: the user has deleted it all.
   * @param {[string, string | null]} entry */
  const isSet = ([key, value]) => value || (key === "code" && value === "");
  return /** @type {Address} */ (Object.fromEntries(entries.filter(isSet)));
}

/** Whether the browser's address bar has yet to catch up. */
function isAhead() {
  const [wanted, recorded] = [address.peek(), fromLocation()];
  return toHash(wanted) !== toHash(recorded) || wanted[MINE] !== recorded[MINE];
}

/** Brings the history up to date. The page reads `address`, so it never waits for this. */
function record() {
  clearTimeout(cooldown);
  cooldown = 0;
  if (!isAhead()) return;
  cooldown = window.setTimeout(record, RECORD_MS);
  const way = needsNewEntry ? "pushState" : "replaceState";
  const now = address.peek();
  // If the browser refuses, the timer tries again.
  if (write(way, { [MINE]: now[MINE] }, toHash(now))) needsNewEntry = false;
}

/** @returns {Address} */
function fromLocation() {
  const parts = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const { [MINE]: _, v: version, ...written } = parts;
  const given = version ? written : migrated(written);
  // A link may name just a lesson, which then sets the scene.
  const lesson = given.board ? null : lessonPage(given);
  const scene = { board: FIRST_EXAMPLE.board, ...lesson?.pages[lesson.index].address };
  return { ...scene, ...given, ...(history.state?.[MINE] ? history.state : {}) };
}

/** A link of version 1, as it must be written now to open the same.
 * @param {Address} state @returns {Address} */
function migrated(state) {
  const { algorithm, "depth-limit": limit, repeats, screen, board, methods } = state;
  /** @param {string | undefined} value @param {string[]} names */
  const is = (value, ...names) => names.includes(value?.trim().toLowerCase() ?? "");
  const now = { ...state };
  if (is(algorithm, "idastar")) delete now.weight;
  if (limit && is(algorithm, "dfs") && is(repeats, "reopen", "closed")) delete now.repeats;
  if (is(screen, "compare") && board?.length > 9 && !methods) now.methods = RACE_IN_VERSION_1;
  return now;
}

/** A link names its version only where that makes a difference. @param {Address} state */
function toHash({ [MINE]: _, ...state }) {
  const needsVersion = JSON.stringify(migrated(state)) !== JSON.stringify(state);
  const parts = new URLSearchParams(needsVersion ? { ...state, v: "2" } : state);
  return `#${String(parts).replace(/%2C|%2F|%3A|%3D/g, decodeURIComponent)}`;
}
