/** The algorithm and the options that apply to it. */

import { html, nothing } from "lit-html";
import { address, go, setting } from "../state/address.js";
import { problem } from "../state/search.js";
import { t } from "../text.js";
import { complaint, menu, onValue } from "./controls.js";

/** The options that a first lesson needs. The rest are one click away. */
const IN_VIEW = ["heuristic"];

export function methodPanel() {
  const applicable = MENUS.algorithms[setting("algorithm")] ?? [];
  /** @param {string} name */
  const isSet = (name) => applicable.includes(name) && Boolean(address.value[name]);
  const options = applicable.filter((name) => !isSet(MENUS.mootWith[name]));
  // Whatever is out of the ordinary shows on the folded section.
  const summary = options
    .filter((name) => name === "order" || (isSet(name) && !IN_VIEW.includes(name)))
    .map((name) =>
      name === "order" || MENUS.choices[name] ? setting(name) : `${name} ${setting(name)}`,
    );
  const conventions = options.filter((name) => !IN_VIEW.includes(name));
  return html`<section class="method">
    <h2>${t("algorithm")}</h2>
    <div class="choices">
      ${["algorithm", ...options.filter((name) => IN_VIEW.includes(name))].map(control)}
    </div>
    <details ?open=${conventions.includes(problem.value?.setting ?? "")}>
      <summary>
        <h2>${t("conventions")}</h2>
        <span class="quiet chosen">${summary.join(" · ")}</span>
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
