/** Small controls that several views use. */

import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { rich, t } from "../app/text.js";
import { revealed } from "./reveal.js";
import "./controls.css";

/** The elements in which keys are for typing. */
export const TYPING = "textarea, input:not([type=range]), [contenteditable]";

const ICONS = {
  first: "M6 5v14M18 6l-8 6 8 6z",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 6l8 6-8 6z",
  replay: "M5 12a7 7 0 1 0 2.5-5.4L5 9m0-4.5V9h4.5",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  close: "M7 7l10 10M17 7L7 17",
  copy: "M9 9h10v11H9V9M5 15V4h10",
  open: "M4 7V5h6l2 2h8v12H4V7",
  settings: "M4 8h16M4 16h16M9 5v6M15 13v6",
  expand: "M9 5H5v14h14v-4M13 5h6v6M19 5l-8 8",
  done: "M5 13l4 4L19 7",
};

/**
 * @param {keyof typeof ICONS} icon @param {string} label @param {() => void} onClick
 * @param {{disabled?: boolean, kind?: string}} [options]
 */
export function iconButton(icon, label, onClick, { disabled = false, kind = "" } = {}) {
  const path = ICONS[icon];
  const fill = path.endsWith("z") ? "currentColor" : "none";
  // aria-disabled keeps the keyboard's place when a button reaches the end of its range.
  return html`<button type="button" class="icon ${kind}" aria-label=${label} title=${label}
    aria-disabled=${disabled} @click=${() => disabled || onClick()}>
    <svg viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${path} fill=${fill} />`}</svg>
  </button>`;
}

/** @param {string} label @param {() => unknown} onClick @param {string} [kind] */
export const button = (label, onClick, kind = "") =>
  html`<button type="button" class=${kind} @click=${onClick}>${label}</button>`;

/**
 * @param {string} label @param {string[][]} options each a value and its text
 * @param {string} chosen @param {(value: string) => void} onChange
 */
export function menu(label, options, chosen, onChange) {
  const isListed = options.some(([value]) => value === chosen);
  return html`<select aria-label=${label} @change=${onValue(onChange)}>
    <option value="" hidden .selected=${live(!isListed)}>${isListed ? "" : chosen || label}</option>
    ${options.map(
      ([value, text]) =>
        html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
    )}
  </select>`;
}

/** A row of buttons of which one is pressed.
 * @param {string} group the catalogue's key for the row, and the prefix of its buttons' keys
 * @param {string[]} names @param {string} chosen @param {(name: any) => void} onChoose */
export const switcher = (group, names, chosen, onChoose) =>
  html`<div class="switcher" role="group" aria-label=${t(group)} data-chosen=${chosen}>
    ${names.map(
      (name) => html`<button type="button" aria-pressed=${name === chosen}
        @click=${() => onChoose(name)}>${t(`${group}.${name}`)}</button>`,
    )}
  </div>`;

/** @param {string} field @param {Message | null | undefined} message */
export const complaint = (field, message) =>
  message
    ? html`<p class="complaint" id="${field}-complaint" role="alert" ${revealed()}>${rich(message)}</p>`
    : nothing;

/** A listener that passes on the value of its field. @param {(value: string) => unknown} use */
export const onValue = (use) => (/** @type {Event} */ event) =>
  use(/** @type {HTMLInputElement} */ (event.target).value);
