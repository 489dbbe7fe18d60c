/** What the colours mean. */

import { html } from "lit-html";
import { t } from "../text.js";

/**
 * @param {string[]} kinds
 * @param {{asDots?: boolean, notes?: string[]}} [options] notes are keys in the catalogue
 */
export const colourKey = (kinds, { asDots = false, notes = [] } = {}) =>
  html`<ul class="key ${asDots ? "dots" : ""}">
    ${kinds.map((kind) => html`<li><i class=${kind}></i>${t(`key.${kind}`)}</li>`)}
    ${notes.map((note) => html`<li>${t(note)}</li>`)}
  </ul>`;
