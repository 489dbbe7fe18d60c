/** Builds the page into solver/page/, where `eightfold serve` and `eightfold build` find it. */

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licences } from "./licences.js";
import { buildRuntime, compress } from "./runtime.js";

const OUT = "solver/page";

/** @param {Uint8Array | string} content */
const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 10);

/** @type {string[]} */
const bundled = [];

/** @param {string} entry @param {import("esbuild").BuildOptions} options */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: ["chrome120", "firefox124", "safari17.4"],
    legalComments: "none",
    write: false,
    metafile: true,
  });
  bundled.push(...Object.keys(metafile.inputs));
  return outputFiles[0].text;
}

/** Keeps the page, and its workers, from reaching any other host. @param {string} script */
function securityPolicy(script) {
  const hash = createHash("sha256").update(script).digest("base64");
  return [
    "default-src 'none'",
    `script-src 'sha256-${hash}' blob: 'wasm-unsafe-eval'`,
    "worker-src data: blob:",
    "connect-src 'self' data:",
    "style-src 'unsafe-inline'",
    "font-src data:",
    "img-src data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

const { assets: runtime, menus, lock } = await buildRuntime(digest);
const editor = await bundle("web/lab/codemirror.js", { format: "esm" });
const assets = { ...runtime, editor: compress(editor) };
rmSync(OUT, { recursive: true, force: true });
mkdirSync(`${OUT}/assets`, { recursive: true });

// Assets are gzip under a neutral name: no host then needs to know, or mangles, their types.
const manifest = Object.fromEntries(
  Object.entries(assets).map(([name, content]) => {
    const path = `assets/${name}-${digest(content)}.bin`;
    writeFileSync(`${OUT}/${path}`, content);
    return [name, { path, size: content.length }];
  }),
);

/** @param {Record<string, unknown>} constants */
const define = (constants) =>
  Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]));

const worker = await bundle("web/python/worker.js", {
  format: "esm",
  define: define({ PYODIDE_LOCK: lock }),
});
const script = await bundle("web/main.js", {
  format: "iife",
  define: define({ ASSETS: manifest, MENUS: menus, WORKER_SOURCE: worker }),
});
const style = await bundle("web/styles/main.css", { loader: { ".woff2": "dataurl" } });
const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync("web/icon.svg", "utf8"))}`;

/** @type {Record<string, string>} */
const parts = {
  head: `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(script)}">
    <link rel="icon" href="${icon}">
    <style>${style}</style>`,
  body: `<div id="app"></div>\n    <script>${script}</script>`,
};
const page = readFileSync("index.html", "utf8")
  .replace('data-state="error"', 'data-state="loading"')
  .replace(/<!-- built:(\w+) -->.*?<!-- \/built -->/gs, (_, name) => parts[name]);

writeFileSync(`${OUT}/index.html`, page);
writeFileSync(`${OUT}/licences.txt`, licences(bundled));
console.log(`Built ${OUT}/`);
