/** A value that this browser keeps, and that may be too large for localStorage. */

import { signal } from "@preact/signals-core";
import { createStore, get, set } from "idb-keyval";

/** @type {import("idb-keyval").UseStore | undefined} */
let store;
export const opened = () => (store ??= createStore("eightfold-review", "work"));

/** docs/formats.md describes what is kept. @template {object} T @param {string} key @param {T} empty */
export function stored(key, empty) {
  const value = signal(empty);
  const isLoaded = signal(false);
  return {
    value,
    isLoaded,
    async load() {
      const kept = await (async () => get(key, opened()))().catch(() => null);
      if (kept?.version === 1 && value.peek() === empty) value.value = { ...empty, ...kept };
      isLoaded.value = true;
    },
    /** @param {Partial<T>} change */
    async save(change) {
      value.value = { ...value.peek(), ...change };
      await (async () => set(key, { ...value.peek(), version: 1 }, opened()))().catch(() => null);
    },
  };
}
