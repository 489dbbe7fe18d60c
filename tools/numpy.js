/** NumPy's wheel for Pyodide, from PyPI. pip finds the user's index, and checks the hash. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const NUMPY_PIN = "tools/requirements-page.txt";
const PYTHON = process.env.PYTHON ?? (process.platform === "win32" ? "python" : "python3");
const FOR_PYODIDE = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"];

export function numpyWheel() {
  const folder = mkdtempSync(join(tmpdir(), "eightfold-"));
  try {
    const options = ["--quiet", "--no-deps", "--only-binary=:all:", "--require-hashes"];
    const what = [...FOR_PYODIDE, "--requirement", NUMPY_PIN, "--dest", folder];
    execFileSync(PYTHON, ["-m", "pip", "download", ...options, ...what]);
    return new Uint8Array(readFileSync(join(folder, readdirSync(folder)[0])));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
