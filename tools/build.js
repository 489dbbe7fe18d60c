/** Builds the page into solver/page/, where `eightfold serve` and `eightfold build` find it. */

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licences } from "./licences.js";
import { buildRuntime, compress, digest } from "./runtime.js";

const OUT = "solver/page";
const EDITOR = "web/screens/heuristics/codemirror.js";
/** The oldest browser of each kind that the page supports. @type {Record<string, string>} */
const OLDEST = JSON.parse(readFileSync("tools/oldest-browsers.json", "utf8"));

/** @type {string[]} */
const bundled = [];

/** The script, and the CSS that its modules import.
 * @param {string} entry @param {import("esbuild").BuildOptions} options */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: Object.entries(OLDEST).map(([name, version]) => name + version),
    legalComments: "none",
    outdir: OUT,
    write: false,
    metafile: true,
  });
  bundled.push(...Object.keys(metafile.inputs));
  return outputFiles.map((file) => file.text);
}

/** Keeps the page, and its workers, from reaching any other host or running any other script.
 * @param {string[]} scripts */
function securityPolicy(scripts) {
  const hashes = scripts.map((text) => createHash("sha256").update(text).digest("base64"));
  return [
    "default-src 'none'",
    `script-src ${hashes.map((hash) => `'sha256-${hash}'`).join(" ")} 'wasm-unsafe-eval'`,
    "worker-src data:",
    "connect-src 'self' data:",
    "style-src 'unsafe-inline'",
    "font-src data:",
    "img-src data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** What shows for as long as the script has drawn nothing: with no JavaScript, or in an old browser. */
function unsupported() {
  const sentences = ["en", "zh"].map((language) => {
    const catalogue = JSON.parse(readFileSync(`solver/messages/${language}.json`, "utf8"));
    /** @type {string} */
    const template = catalogue["app.unsupported"];
    const sentence = template.replace(/\{(\w+)\}/g, (_, name) => OLDEST[name]);
    return `<p lang="${catalogue["app.language-tag"]}">${sentence}</p>`;
  });
  return `<div class="unsupported"><h1>Eightfold</h1>${sentences.join("")}</div>`;
}

/** @param {Record<string, unknown>} constants */
const define = (constants) =>
  Object.fromEntries(Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]));

const { assets: runtime, prepared, numpyLicence, menus, lock } = buildRuntime();
// A page that is built without the Heuristics screen has no editor.
const [editor] = existsSync(EDITOR)
  ? await bundle(EDITOR, { format: "iife", globalName: "codemirror" })
  : [""];
// Pyodide's scripts are part of the worker's own, so the policy need not let it import any.
const [worker] = await bundle("web/python/worker.js", {
  format: "esm",
  define: define({ PYODIDE_LOCK: lock }),
  external: ["node:*", "ws"],
  keepNames: true,
  logOverride: { "direct-eval": "silent" },
  footer: { js: "//# sourceURL=worker.js" }, // or each line of a stack trace holds the whole URL
});
const assets = { ...runtime, editor: compress(editor), worker: compress(worker) };
/** For each call that has prepared replies, the asset that holds them. @type {Record<string, string>} */
const preparedIn = {};
for (const [asset, replies] of Object.entries(prepared)) {
  Object.assign(assets, { [asset]: compress(JSON.stringify(replies)) });
  for (const [call] of replies) preparedIn[call] = asset;
}
rmSync(OUT, { recursive: true, force: true });
mkdirSync(`${OUT}/assets`, { recursive: true });

// Assets are gzip under a neutral name: no host then needs to know, or mangles, their types.
// The opening is inside the page, or it would share a slow line with Python.
let opening = "";
const manifest = Object.fromEntries(
  Object.entries(assets).map(([name, content]) => {
    const path = `assets/${name}-${digest(content)}.bin`;
    if (name !== "opening") writeFileSync(`${OUT}/${path}`, content);
    else
      opening = `<script type="text/plain" id="${path}">${Buffer.from(content).toString("base64")}</script>`;
    return [name, { path, size: content.length }];
  }),
);

const [script, style] = await bundle("web/main.js", {
  format: "iife",
  loader: { ".woff2": "dataurl" },
  charset: "utf8",
  define: define({ ASSETS: manifest, MENUS: menus, PREPARED: preparedIn }),
});
const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync("web/icon.svg", "utf8"))}`;

/** @type {Record<string, string>} */
const parts = {
  head: `<meta http-equiv="Content-Security-Policy" content="${securityPolicy([script, editor].filter(Boolean))}">
    <link rel="icon" href="${icon}">
    <style>${style}</style>`,
  body: `<div id="app"></div>\n    <script>${script}</script>\n    ${opening}\n    ${unsupported()}`,
};
const page = readFileSync("index.html", "utf8")
  .replace('data-state="error"', 'data-state="loading"')
  .replace(/<!-- built:(\w+) -->.*?<!-- \/built -->/gs, (_, name) => parts[name]);

writeFileSync(`${OUT}/index.html`, page);
writeFileSync(`${OUT}/licences.txt`, licences(bundled, numpyLicence));
console.log(`Built ${OUT}/`);
