/** The Python side of the build: Pyodide's files and the solver, ready for the page to load. */

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { loadPyodide, version } from "pyodide";
import { NUMPY_PIN, numpyWheel } from "./numpy.js";

const PYODIDE = "node_modules/pyodide";
const CACHE = "node_modules/.cache/eightfold";
/** Those that a zip's names or a student's source may be in. */
const ENCODINGS = [
  "utf_8_sig",
  "cp437",
  "latin_1",
  "cp1250",
  "cp1251",
  "cp1252",
  "gbk",
  "gb2312",
  "gb18030",
  "big5",
  "shift_jis",
  "euc_kr",
];
const PRECOMPILE = readFileSync("tools/precompile.py", "utf8");
const PREPARE = readFileSync("tools/prepared.py", "utf8");

// Bytecode is a tenth smaller without the columns of its source. Tracebacks keep their lines.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });

/** @param {Uint8Array | string} content */
export const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/** Python's gzip packs a fiftieth tighter than Node's. @param {Uint8Array | string} content */
export function compress(content) {
  python.FS.writeFile("/tmp/plain", content);
  python.runPython(`import gzip, pathlib
pathlib.Path("/tmp/packed").write_bytes(gzip.compress(pathlib.Path("/tmp/plain").read_bytes(), mtime=0))`);
  return python.FS.readFile("/tmp/packed");
}

export function buildRuntime() {
  const sources = copySolver();
  python.runPython(PRECOMPILE);
  // The solver runs here from its archive, as in the page, and so shows what it needs to import.
  const solver = precompile("/source", "/solver.zip");
  python.runPython("import sys; sys.path.insert(0, '/solver.zip')");
  const menus = JSON.parse(python.pyimport("solver.worker").Job("menus", "{}").advance());
  for (const name of ENCODINGS) python.pyimport(`encodings.${name}`);
  python.pyimport("tokenize"); // which reads a `# coding:` line
  python.pyimport("solver.messages").catalogue("en"); // which imports more, on its first use
  /** @type {string[]} */
  const imported = python.runPython("sorted(sys.modules)").toJs();
  const standard = imported.filter((name) => !name.startsWith("solver"));

  /** @param {boolean} isWhole */
  const stdlib = (isWhole) =>
    cached(isWhole ? "whole-stdlib" : "stdlib", PRECOMPILE + standard, () => {
      const archive = new Uint8Array(readFileSync(join(PYODIDE, "python_stdlib.zip")));
      python.unpackArchive(archive, "zip", { extractDir: "/stdlib" });
      return compress(precompile("/stdlib", "/stdlib.zip", standard, isWhole));
    });

  const numpyPin = readFileSync(NUMPY_PIN, "utf8");
  const unpackNumpy = () =>
    python.globals.get("unpack_wheel")(
      python.toPy(new Uint8Array(cached("wheel", numpyPin, numpyWheel))),
      "/numpy",
    );
  const numpyLicence = String(cached("numpy-licence", numpyPin, unpackNumpy));

  const assets = {
    wasm: cached("wasm", "", () => compress(readFileSync(join(PYODIDE, "pyodide.asm.wasm")))),
    stdlib: stdlib(false),
    "whole-stdlib": stdlib(true),
    solver: compress(solver),
    numpy: cached("numpy", PRECOMPILE + numpyPin, () => {
      unpackNumpy();
      return compress(precompile("/numpy", "/numpy.zip"));
    }),
  };
  const replies = cached("replies", PREPARE + sources, () =>
    python.runPython(`${PREPARE}\nprepared()`),
  );
  /** @type {Record<string, [name: string, args: object, reply: object][]>} */
  const prepared = JSON.parse(String(replies));
  const { info } = JSON.parse(readFileSync(join(PYODIDE, "pyodide-lock.json"), "utf8"));
  return { assets, prepared, numpyLicence, menus: menus.result, lock: { info, packages: {} } };
}

/** @param {string} folder @param {string} archive @param {string[]} [modules] */
function precompile(folder, archive, modules, keepsOthers = true) {
  python.globals.get("precompile")(folder, archive, python.toPy(modules), keepsOthers);
  return python.FS.readFile(archive);
}

/** Copies what the page needs of the solver into Pyodide, and gives all that text. */
function copySolver() {
  let text = "";
  for (const file of readdirSync("solver", { recursive: true, encoding: "utf8" })) {
    const path = `/source/solver/${file.split(sep).join("/")}`;
    if (!/\.(py|json|toml)$/.test(path) || /^\/source\/solver\/(page|cli)\//.test(path)) continue;
    const content = readFileSync(join("solver", file));
    python.FS.mkdirTree(posix.dirname(path));
    python.FS.writeFile(path, content);
    text += path + content;
  }
  return text;
}

/** Keeps what is slow to make, until its inputs change.
 * @param {string} name @param {string} inputs @param {() => Uint8Array | string} make */
function cached(name, inputs, make) {
  const [folder, file] = [`${CACHE}/${name}`, digest(version + inputs)];
  if (!existsSync(`${folder}/${file}`)) {
    const content = make();
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${file}`, content);
  }
  return readFileSync(`${folder}/${file}`);
}
