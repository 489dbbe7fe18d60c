/** Prints, as JSON, each web API that one of the oldest supported browsers lacks. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** @type {Record<string, Record<string, any>>} */
const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
/** @type {Record<string, string>} */
const OLDEST = JSON.parse(readFileSync(new URL("oldest-browsers.json", import.meta.url), "utf8"));

/** @param {import("@mdn/browser-compat-data").Identifier} feature */
const isNewer = ({ __compat: about }) =>
  Object.entries(about?.support ?? {}).some(([browser, support]) => {
    const since = [support].flat().map(({ version_added: version }) => String(version));
    return browser in OLDEST && !since.some((v) => Number(v.replace("≤", "")) <= +OLDEST[browser]);
  });

const paths = Object.entries({ ...api, ...javascript.builtins }).flatMap(([name, feature]) => {
  if (isNewer(feature)) return [[name]];
  const members = Object.keys(feature).filter((member) => isNewer(feature[member]));
  return members.map((member) => [name, member.replace(/_static$/, "")]);
});
console.log(JSON.stringify(paths));
