/** The one loader: an asset is inside the page (the single file) or beside it (the site). */

import { computed, signal } from "@preact/signals-core";
import { say } from "../app/text.js";

const SOLVER = { worker: "worker", wasm: "wasm", stdlib: "stdlib", solver: "solver" };
/** The solver imports a small part of the standard library. The user's code may want any of it. */
const GUEST = { ...SOLVER, stdlib: "whole-stdlib" };
/** Until then the page is busy with its first search. */
const REST_AFTER_MS = 2000;

/** The assets that a worker has asked for. @type {Signal<string[]>} */
const needed = signal(Object.values(SOLVER));
/** By asset, how many of its bytes have arrived. @type {Signal<Record<string, number>>} */
const arrived = signal({});

/** How much of what is needed has arrived, from 0 to 1. */
export const downloaded = computed(() => {
  /** @param {(name: string) => number} bytes */
  const total = (bytes) => needed.value.reduce((sum, name) => sum + bytes(name), 0);
  return total((name) => arrived.value[name] ?? 0) / total((name) => ASSETS[name].size);
});
export const isDownloading = computed(() => downloaded.value < 1);

export class MissingAsset extends Error {
  get explanation() {
    const key = location.protocol === "file:" ? "python.from-disk" : "python.missing";
    return say(key, { file: this.message });
  }
}

/** Assets are kept, so that a new worker needs no network. @type {Map<string, Promise<ArrayBuffer>>} */
const kept = new Map();

export const isSingleFile = () => document.getElementById(ASSETS.wasm.path) !== null;

/** Python's files. @param {boolean} isForGuest @returns {Promise<Record<string, ArrayBuffer>>} */
export async function loadRuntime(isForGuest) {
  const files = Object.entries(isForGuest ? GUEST : SOLVER);
  needed.value = [...new Set([...needed.peek(), ...files.map(([, name]) => name)])];
  return Object.fromEntries(
    await Promise.all(files.map(async ([file, name]) => [file, await loadAsset(name)])),
  );
}

/** An asset, still gzipped. One that failed is fetched again when it is next wanted.
 * @param {string} name */
export function loadAsset(name) {
  const loading = kept.get(name) ?? fetchAsset(name);
  kept.set(name, loading);
  loading.catch(() => kept.delete(name));
  return loading;
}

/** Fetches what only some users will need, while the wifi still works. */
export function loadTheRestSoon() {
  const names = Object.keys(ASSETS).filter((name) => name !== "numpy"); // too few need it
  if (!isSingleFile()) setTimeout(() => names.forEach(loadAsset), REST_AFTER_MS);
}

/** @param {string} name @param {number} bytes */
const count = (name, bytes) => (arrived.value = { ...arrived.peek(), [name]: bytes });

/** @param {string} name */
async function fetchAsset(name) {
  const { path, size } = ASSETS[name];
  // In the single file, the assets come after this script.
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  count(name, 0);
  const embedded = document.getElementById(path)?.textContent;
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(name, arrived.peek()[name] + chunk.length);
      stream.enqueue(chunk);
    },
  });
  try {
    const response = await fetch(embedded ? `data:;base64,${embedded}` : path);
    const content = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    // The size also tells a whole file from an error page or a wifi login.
    if (content.byteLength === size) return content;
  } catch {
    // Reported below, with the path that the browser's own error lacks.
  }
  throw new MissingAsset(path);
}
