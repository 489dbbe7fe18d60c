/** Starts Pyodide in a worker, from files in memory, with the solver on its path. */

import { importModule, unzip } from "./unzip.js";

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

  const [loader, module, solver] = await Promise.all([
    importModule(files.loader),
    importModule(files.module),
    unzip(files.solver).arrayBuffer(),
  ]);
  const python = await loader.loadPyodide({
    indexURL,
    createPyodideModule: module.default,
    lockFileContents: PYODIDE_LOCK,
    jsglobals: {},
  });
  python.FS.writeFile("/solver.zip", new Uint8Array(solver));
  python.runPython("import sys; sys.path.insert(0, '/solver.zip')");
  // Searches allocate by the million and leave no cycles, so frequent collection is wasted time.
  python.runPython("import gc; gc.set_threshold(100_000)");
  return python;
}
