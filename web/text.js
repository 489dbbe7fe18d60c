/** Sentences from the catalogue that Python reads too. */

import { html } from "lit-html";
import en from "../solver/messages/en.json";

/** @type {Record<string, string | {one: string, other: string}>} */
const catalogue = en;
const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });

/** @param {string} key @param {Record<string, unknown>} [values] @returns {Message} */
export const say = (key, values = {}) => ({ key, values });

/** A sentence as plain text. @param {string} key @param {Record<string, unknown>} [values] */
export const t = (key, values = {}) => pieces({ key, values }).join("");

/** A sentence for the page, with its **bold** parts. Values stay text. @param {Message} message */
export const rich = (message) =>
  pieces(message).map((piece, index) => (index % 2 ? html`<b>${piece}</b>` : piece));

/** @param {unknown} value @returns {string} */
export function words(value) {
  if (typeof value === "number") return numbers.format(value);
  if (Array.isArray(value)) return value.map(words).join(t("list.separator"));
  if (value instanceof Object) return pieces(/** @type {Message} */ (value)).join("");
  return String(value);
}

/** @param {Message} message @returns {string[]} */
function pieces({ key, values }) {
  const entry = catalogue[key];
  const template = typeof entry === "string" ? entry : entry[values.count === 1 ? "one" : "other"];
  return template
    .split("**")
    .map((piece) => piece.replace(/\{(\w+)\}/g, (_, name) => words(values[name])));
}
