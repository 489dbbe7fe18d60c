/** The algorithm and the options that apply to it. */

import { html, nothing } from "lit-html";
import { address, go, setting } from "../state/address.js";
import { problem } from "../state/search.js";
import { t } from "../text.js";
import { complaint, menu, onValue } from "./controls.js";

/** The options that a first lesson needs. The rest are one click away. */
const IN_VIEW = ["heuristic"];

export function methodPanel() {
  const options = MENUS.algorithms[setting("algorithm")] ?? [];
  const conventions = options.filter((name) => !IN_VIEW.includes(name));
  return html`<section class="method">
    <h2>${t("algorithm")}</h2>
    <div class="choices">
      ${["algorithm", ...options.filter((name) => IN_VIEW.includes(name))].map(control)}
    </div>
    <details ?open=${conventions.includes(problem.value?.setting ?? "")}>
      <summary>
        <h2>${t("conventions")}</h2>
        <span class="quiet">${[...setting("order").slice(0, 4)].join(" ")}</span>
      </summary>
      ${conventions.map((name) => html`<label><span>${t(name)}</span>${control(name)}</label>`)}
    </details>
  </section>`;
}

/** @param {string} name */
function control(name) {
  /** @param {string} value */
  const choose = (value) => go({ [name]: value.trim() || null });
  const message = problem.value?.setting === name ? problem.value.message : null;
  const choices = MENUS.choices[name]?.map(
    (value) => /** @type {[string, string]} */ ([value, t(`${name}.${value}`)]),
  );
  const field = choices
    ? menu(t(name), choices, setting(name), choose)
    : html`<input aria-label=${t(name)} .value=${address.value[name] ?? ""} autocomplete="off"
        autocapitalize="off" spellcheck="false" placeholder=${t(`${name}.default`)}
        aria-invalid=${Boolean(message)} aria-describedby="${name}-complaint"
        @change=${onValue(choose)}>`;
  return html`${field}${message ? complaint(name, message) : nothing}`;
}
