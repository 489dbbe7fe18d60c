/** What a screen says in place of what it cannot show. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { rich, say, t } from "../app/text.js";
import { downloaded, isDownloading } from "../python/assets.js";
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
 * @param {string} title @param {Message | null} message @param {(() => void) | null} cancel
 * @param {typeof python} which does the work */
export function working(title, message, cancel, which = python) {
  if (!python.isUp.value || (!which.isUp.value && isDownloading.value)) return loading();
  const actions = cancel ? button(t("search.cancel"), cancel) : nothing;
  return card(title, progress(title, message), actions, "group");
}

export function loading() {
  if (python.failure.value) return html`<p class="notice quiet">${t("python.needed")}</p>`;
  const share = isDownloading.value ? downloaded.value : undefined;
  const body = html`<div class="loading">${progress("python.loading", loadingNews(), share)}</div>`;
  return card("python.loading", body, nothing, "group");
}

const loadingNews = () =>
  isDownloading.value
    ? say("python.fetching", { percent: Math.round(downloaded.value * 100) })
    : say("python.starting");

export const waitingNews = () =>
  python.failure.value ? say("python.needed") : say("python.awaited", { news: loadingNews() });

/** @param {string} title @param {Message | null} message @param {number} [share] */
const progress = (title, message, share) =>
  html`<progress aria-label=${t(title)} value=${share ?? nothing}></progress>
    ${message ? paragraph(message) : nothing}`;

/** A worker that cannot run. @param {typeof python} which */
export function failed(which) {
  const retry = button(t("python.retry"), () => which.start(), "primary");
  return card("python.failed", paragraph(/** @type {Message} */ (which.failure.value)), retry);
}
