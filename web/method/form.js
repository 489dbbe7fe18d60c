/** An algorithm and the options that apply to it. */

import { html, nothing } from "lit-html";
import { address, go } from "../app/address.js";
import { t } from "../app/text.js";
import { complaint, menu, onValue } from "../ui/controls.js";
import { brief, choicesOf, chosen, settingsFor } from "./settings.js";
import "./form.css";

/** The options that a first lesson needs. The rest are one click away. */
const IN_VIEW = ["algorithm", "heuristic"];

/**
 * @typedef {object} Form
 * @property {Address} values
 * @property {(name: string, value: string | null) => void} choose
 * @property {Problem | null} problem
 */

/** The address's method. Where it names none, Python may run another than the usual one, and the
 * menus then show that. @param {Address} ran @param {Problem | null} problem */
export function methodPanel(ran, problem) {
  const differs = IN_VIEW.some((name) => ran[name] && ran[name] !== chosen(address.value, name));
  const values = { ...address.value, ...(differs ? ran : {}) };
  /** @type {Form} */
  const form = {
    values,
    choose: (name, value) => go({ ...(differs ? ran : {}), [name]: value }),
    problem,
  };
  const names = settingsFor(values);
  const conventions = names.filter((name) => !IN_VIEW.includes(name));
  // Whatever is out of the ordinary shows on the folded section.
  const summary = conventions
    .filter((name) => name === "order" || values[name])
    .map((name) => brief(name, chosen(values, name)));
  return html`<section class="method">
    <h2>${t("algorithm")}</h2>
    <div class="choices">
      ${names.filter((name) => IN_VIEW.includes(name)).map((name) => control(name, form))}
    </div>
    <details ?open=${conventions.includes(problem?.setting ?? "")}>
      <summary>
        <h2>${t("conventions")}</h2>
        <span class="quiet chosen">${summary.join(" · ")}</span>
      </summary>
      ${conventions.map((name) => labelled(name, form))}
    </details>
  </section>`;
}

/** The menu for `repeats`. Where two choices do the same in this algorithm, only one is offered.
 * @param {Address} values @returns {[options: [string, string][], chosen: string]} */
function repeatsMenu(values) {
  const rules = MENUS.repeatRules[chosen(values, "algorithm")];
  /** @param {string} choice */
  const first = (choice) =>
    Object.keys(rules).find((other) => rules[other] === rules[choice]) ?? choice;
  const distinct = Object.keys(rules).filter((choice) => first(choice) === choice);
  return [
    distinct.map((choice) => [choice, t(`repeats.${rules[choice]}`)]),
    first(chosen(values, "repeats")),
  ];
}

/** @param {string} name @param {Form} form */
export const labelled = (name, form) =>
  html`<label class="labelled"><span>${t(name)}</span>${control(name, form)}</label>`;

/** @param {string} name @param {Form} form */
function control(name, { values, choose, problem }) {
  /** @param {string} value */
  const onChange = (value) => choose(name, value.trim() || null);
  const message = problem?.setting === name ? problem.message : null;
  const [options, value] =
    name === "repeats"
      ? repeatsMenu(values)
      : [MENUS.choices[name] && choicesOf(name), chosen(values, name)];
  const field = options
    ? menu(t(name), options, value, onChange)
    : html`<input aria-label=${t(name)} .value=${values[name] ?? ""} autocomplete="off"
        autocapitalize="off" spellcheck="false" placeholder=${t(`${name}.default`)}
        aria-invalid=${Boolean(message)} @change=${onValue(onChange)}>`;
  return html`${field}${message ? complaint(name, message) : nothing}`;
}
