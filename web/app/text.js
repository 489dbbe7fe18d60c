/** Sentences from the catalogues that Python reads too, in the reader's language. */

import { computed } from "@preact/signals-core";
import { html } from "lit-html";
import en from "../../solver/messages/en.json";
import zh from "../../solver/messages/zh.json";
import { setting } from "./address.js";

/** @type {Record<string, Record<string, string | {one: string, other: string}>>} */
export const CATALOGUES = { en, zh };
const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });

/** The address's language, or else the first of the browser's that there is a catalogue for. */
export const language = computed(() => {
  const wanted = [setting("lang"), ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wanted.find((code) => Object.hasOwn(CATALOGUES, code)) ?? "en";
});

/** @param {string} key @param {Record<string, unknown>} [values] @returns {Message} */
export const say = (key, values = {}) => ({ key, values });

/** @param {string} key */
export const hasText = (key) => Object.hasOwn(en, key);

/** A sentence as plain text. @param {string} key @param {Record<string, unknown>} [values] */
export const t = (key, values = {}) => words({ key, values });

/** What the lists and the handouts call a node. @param {number} row */
export const nameOf = (row) => t("node.name", { row: String(row) });

/** A sentence for the page, with its **bold** parts. Values stay text. @param {Message} message */
export const rich = (message) => richText(templateOf(message), message.values);

/** @param {string} template @param {Record<string, unknown>} values */
export const richText = (template, values) =>
  pieces(template, values).map((piece, index) => (index % 2 ? html`<b>${piece}</b>` : piece));

/** @param {unknown} value @returns {string} */
export function words(value) {
  if (typeof value === "number") return numbers.format(value);
  if (Array.isArray(value)) return value.map(words).join(t("list.separator"));
  if (!(value instanceof Object)) return String(value ?? "…");
  const message = /** @type {Message} */ (value);
  return pieces(templateOf(message), message.values).join("");
}

/** @param {Message} message */
function templateOf({ key, values }) {
  const entry = CATALOGUES[language.value][key] ?? key;
  return typeof entry === "string" ? entry : entry[values.count === 1 ? "one" : "other"];
}

/** A sentence cut at each **, with its values filled in. In `**A***` the third star is the name's.
 * @param {string} template @param {Record<string, unknown>} values @returns {string[]} */
const pieces = (template, values) =>
  template
    .split(/\*\*(?!\*)/)
    .map((piece) => piece.replace(/\{(\w+)\}/g, (_, name) => words(values[name])));
