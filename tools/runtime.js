/** The Python side of the build: Pyodide's files and the solver, ready for the page to load. */

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide, version } from "pyodide";

const PYODIDE = "node_modules/pyodide";
const PRECOMPILE = readFileSync("tools/precompile.py", "utf8");

/** @param {Uint8Array | string} content */
export const compress = (content) => gzipSync(content, { level: 9 });

/** @param {(content: string) => string} digest */
export async function buildRuntime(digest) {
  const python = await loadPyodide();
  for (const file of readdirSync("solver", { recursive: true, encoding: "utf8" })) {
    const path = `/source/solver/${file.split(sep).join("/")}`;
    if (!/\.(py|json|toml)$/.test(path) || /^\/source\/solver\/(page|cli)\//.test(path)) continue;
    python.FS.mkdirTree(posix.dirname(path));
    python.FS.writeFile(path, readFileSync(join("solver", file)));
  }
  python.runPython("import sys; sys.path.insert(0, '/source')");
  const menus = JSON.parse(python.pyimport("solver.worker").Job("menus", "{}").advance());
  /** @type {string[]} */
  const imported = python.runPython("sorted(sys.modules)").toJs();
  const standard = imported.filter((name) => !name.startsWith("solver"));
  python.runPython(PRECOMPILE);

  /** @param {string} folder @param {string[]} [modules] */
  const precompile = (folder, modules) => {
    python.globals.get("precompile")(folder, "/tmp/packed.zip", python.toPy(modules));
    return python.FS.readFile("/tmp/packed.zip");
  };

  const assets = {
    wasm: cached("wasm", () => readFileSync(join(PYODIDE, "pyodide.asm.wasm"))),
    stdlib: cached(`stdlib-${digest(PRECOMPILE + standard)}`, () => {
      const archive = new Uint8Array(readFileSync(join(PYODIDE, "python_stdlib.zip")));
      python.unpackArchive(archive, "zip", { extractDir: "/stdlib" });
      return precompile("/stdlib", standard);
    }),
    solver: compress(precompile("/source")),
  };
  const { info } = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  return { assets, menus: menus.result, lock: { info, packages: {} } };
}

/** Pyodide's files are slow to pack and seldom change. @param {string} name @param {() => Uint8Array} make */
function cached(name, make) {
  const path = `node_modules/.cache/eightfold/${version}/${name}`;
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) writeFileSync(path, compress(make()));
  return readFileSync(path);
}
