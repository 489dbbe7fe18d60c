/** The address is the page's state. All else is computed from it. */

import { signal } from "@preact/signals-core";

/** Browsers refuse to rewrite the history more than about ten times a second. */
const REWRITE_MS = 120;

export const address = signal(fromLocation());

let cooldown = 0;

/** A new setting: it adds a history entry, and starts again from step 0. @param {Change} change */
export function go(change) {
  if (Object.entries(change).every(([key, value]) => (address.peek()[key] ?? null) === value)) {
    return;
  }
  rewrite();
  const next = changed({ step: null, anyway: null, ...change });
  history.pushState(null, "", toHash(next));
  address.value = next;
}

/** A whole new state, such as an example. @param {Address} next */
export function open(next) {
  go({ ...Object.fromEntries(Object.keys(address.peek()).map((key) => [key, null])), ...next });
}

/** A change within the same history entry, such as a step. @param {Change} change */
export function amend(change) {
  address.value = changed(change);
  if (cooldown) return;
  rewrite();
  cooldown = window.setTimeout(() => {
    cooldown = 0;
    if (isAhead()) amend({});
  }, REWRITE_MS);
}

/** A setting's value, from the address or by default. @param {string} name */
export const setting = (name) =>
  address.value[name]?.toLowerCase() || String(MENUS.defaults[name] ?? "");

addEventListener("popstate", () => {
  address.value = fromLocation();
});

/** @param {Change} change @returns {Address} */
function changed(change) {
  const entries = Object.entries({ ...address.peek(), ...change });
  return Object.fromEntries(entries.flatMap(([key, value]) => (value ? [[key, value]] : [])));
}

const isAhead = () => toHash(address.peek()) !== toHash(fromLocation());

function rewrite() {
  if (isAhead()) history.replaceState(null, "", toHash(address.peek()));
}

/** @returns {Address} */
function fromLocation() {
  const { board } = Object.values(MENUS.examples)[0];
  return { board, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
}

/** @param {Address} state */
function toHash(state) {
  return `#${String(new URLSearchParams(state)).replace(/%2C|%2F/g, decodeURIComponent)}`;
}
