/** What the colours mean. */

import { html } from "lit-html";
import { say, t, words } from "../app/text.js";
import "./board.css";
import "./colour-key.css";

/**
 * @param {string[]} kinds
 * @param {{asDots?: boolean, fates?: string[], notes?: string[], notesApply?: boolean}} [options]
 *   `fates` say why nodes were dropped. `notes` are keys in the catalogue. Where they do not apply
 *   they keep their room, so that the picture keeps its size.
 */
export const colourKey = (
  kinds,
  { asDots = false, fates = [], notes = [], notesApply = true } = {},
) =>
  html`<ul class="key ${asDots ? "dots" : ""}">
    ${kinds.map((kind) => html`<li><i class=${kind}></i>${words((kind === "dropped" ? fates : [kind]).map((name) => say(`key.${name}`)))}</li>`)}
    ${notes.map((note) => html`<li class=${notesApply ? "" : "unseen"}>${t(note)}</li>`)}
  </ul>`;
