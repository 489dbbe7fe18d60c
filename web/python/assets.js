/** The one loader: an asset is inside the page (the single file) or beside it (the site). */

import { signal } from "@preact/signals-core";
import { say } from "../app/text.js";

const RUNTIME = ["worker", "wasm", "stdlib", "solver"];
const RUNTIME_SIZE = RUNTIME.reduce((sum, name) => sum + ASSETS[name].size, 0);

/** How much of the runtime has arrived, from 0 to 1. */
export const downloaded = signal(0);

export class MissingAsset extends Error {
  get explanation() {
    const key = location.protocol === "file:" ? "python.from-disk" : "python.missing";
    return say(key, { file: this.message });
  }
}

/** @type {Record<string, ArrayBuffer> | undefined} */
let runtime;

export const isSingleFile = () => document.getElementById(ASSETS.wasm.path) !== null;

/** Python's files, still gzipped. They are kept, so that a new worker needs no network. */
export async function loadRuntime() {
  if (runtime) return runtime;
  downloaded.value = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    downloaded.value += bytes / RUNTIME_SIZE;
  };
  const files = await Promise.all(RUNTIME.map((name) => loadAsset(name, count)));
  runtime = Object.fromEntries(RUNTIME.map((name, index) => [name, files[index]]));
  return runtime;
}

/** @param {string} name @param {(bytes: number) => void} [onBytes] */
export async function loadAsset(name, onBytes) {
  const { path, size } = ASSETS[name];
  // In the single file, the assets come after this script.
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const embedded = document.getElementById(path)?.textContent;
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes?.(chunk.length);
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
