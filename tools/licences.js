/** The licences of all that the page bundles, as one text. */

import { readdirSync, readFileSync } from "node:fs";
import { version } from "pyodide";

const PYODIDE = `Pyodide ${version}, whose source is at https://github.com/pyodide/pyodide
It is built with Emscripten (MIT licence, https://github.com/emscripten-core/emscripten).`;

/** @param {string[]} inputs the files that went into the bundles @param {string} numpys its text */
export function licences(inputs, numpys) {
  const folders = inputs.flatMap((path) => path.match(/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const packages = [...new Set(folders)]
    .filter((folder) => !folder.endsWith("/pyodide"))
    .sort()
    .map((folder) => {
      const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      if (!file) throw new Error(`${folder} has no licence file`);
      return [folder.replace("node_modules/", ""), `${folder}/${file}`];
    });
  return [
    ["Eightfold", "LICENSE"],
    [PYODIDE, "tools/licences/pyodide.txt"],
    ["Python, with part of its standard library compiled to bytecode", "tools/licences/python.txt"],
    ...packages,
  ]
    .map(([title, path]) => [title, readFileSync(path, "utf8")])
    .concat([["NumPy, which the site serves and the single file leaves out", numpys]])
    .map(([title, text]) => `${title}\n${"=".repeat(79)}\n\n${text.trim()}\n`)
    .join("\n\n");
}
