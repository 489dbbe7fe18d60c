/** What a screen says in place of what it cannot show. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { rich, say, t } from "../app/text.js";
import { downloaded } from "../python/assets.js";
import { python } from "../python/client.js";
import { button } from "./controls.js";
import { revealed } from "./reveal.js";
import "./notice.css";

/** @param {string} title @param {unknown} body @param {unknown} [actions] @param {string} [role] */
export function card(title, body, actions = nothing, role = "alert") {
  const shown = html`<div class="notice" data-testid="notice" role=${role} ${role === "alert" ? revealed() : nothing}>
    <h2>${t(title)}</h2>
    ${body}
    <div class="row">${actions}</div>
  </div>`;
  return keyed(title, shown);
}

/** @param {Message} message */
export const paragraph = (message) => html`<p>${rich(message)}</p>`;

/** Work for Python, which may first have to arrive.
 * @param {string} title @param {Message | null} message @param {(() => void) | null} cancel */
export function working(title, message, cancel) {
  if (!python.isUp.value) return loading();
  const actions = cancel ? button(t("search.cancel"), cancel) : nothing;
  return card(title, progress(title, message), actions, "group");
}

export function loading() {
  const share = downloaded.value > 0.999 ? undefined : downloaded.value;
  return card("python.loading", progress("python.loading", loadingNews(), share), nothing, "group");
}

export const loadingNews = () =>
  downloaded.value > 0.999
    ? say("python.starting")
    : say("python.fetching", { percent: Math.round(downloaded.value * 100) });

/** @param {string} title @param {Message | null} message @param {number} [share] */
const progress = (title, message, share) =>
  html`<progress aria-label=${t(title)} value=${share ?? nothing}></progress>
    ${message ? paragraph(message) : nothing}`;

/** A worker that cannot run. @param {typeof python} which */
export function failed(which) {
  const retry = button(t("python.retry"), () => which.start(), "primary");
  return card("python.failed", paragraph(/** @type {Message} */ (which.failure.value)), retry);
}
