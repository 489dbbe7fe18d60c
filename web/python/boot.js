/** Starts Pyodide in a worker, from files in memory, with the solver on its path. */

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { unzip } from "./unzip.js";

const CACHE = "/cache";

/** @param {Record<string, ArrayBuffer>} files @returns {Promise<import("pyodide").PyodideAPI>} */
export async function boot(files) {
  const indexURL = "memory:/";
  /** @type {Record<string, Response>} */
  const responses = {
    [`${indexURL}pyodide.asm.wasm`]: unzip(files.wasm, "application/wasm"),
    [`${indexURL}python_stdlib.zip`]: unzip(files.stdlib),
  };
  // Pyodide can only fetch these two, so fetch answers from memory and never from the network.
  self.fetch = async (url) => responses[String(url)] ?? Response.error();

  const loading = loadPyodide({
    indexURL,
    createPyodideModule,
    lockFileContents: PYODIDE_LOCK,
    env: { EIGHTFOLD_CACHE: CACHE },
    jsglobals: {},
  });
  const python = await Promise.race([wasmFailure(), loading]);
  python.FS.writeFile("/solver.zip", new Uint8Array(await unzip(files.solver).arrayBuffer()));
  python.runPython("import sys; sys.path.insert(0, '/solver.zip')");
  // Searches allocate by the million and leave no cycles, so frequent collection is wasted time.
  python.runPython("import gc; gc.set_threshold(100_000)");
  return python;
}

/** Rejects if the wasm cannot be started. Pyodide only logs that, and then waits for ever.
 * @returns {Promise<never>} */
function wasmFailure() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      const instance = instantiateStreaming(...args);
      instance.catch(reject);
      return instance;
    };
  });
}

/** The worker has no storage, so the page keeps the solver's cache folder for it.
 * @param {import("pyodide").PyodideAPI} python @param {Record<string, Uint8Array>} tables
 * @returns {() => void} sends the page each file that has been written since */
export function cacheFolder({ FS }, tables) {
  /** @param {string} name */
  const identity = (name) => FS.stat(`${CACHE}/${name}`).ino;
  FS.mkdir(CACHE);
  for (const [name, content] of Object.entries(tables)) FS.writeFile(`${CACHE}/${name}`, content);
  const known = new Set(Object.keys(tables).map(identity));
  return () => {
    for (const table of FS.readdir(CACHE)) {
      if (table.startsWith(".") || known.has(identity(table))) continue;
      known.add(identity(table));
      postMessage({ table, content: FS.readFile(`${CACHE}/${table}`) });
    }
  };
}
