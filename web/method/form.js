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
 * @property {Address} values as they were given
 * @property {Address} ran as Python took them, with what it chose for those not given
 * @property {(name: string, value: string | null) => void} choose
 * @property {Problem | null} problem
 */

/** The address's method. Where it names none, Python may run another than the usual one, and the
 * menus then show that. @param {Address} ran @param {Problem | null} problem */
export function methodPanel(ran, problem) {
  const differs = IN_VIEW.some((name) => ran[name] && ran[name] !== chosen(address.value, name));
  const instead = differs ? [...IN_VIEW, "weight"].filter((name) => ran[name]) : [];
  const shown = Object.fromEntries(instead.map((name) => [name, ran[name]]));
  const values = { ...address.value, ...shown };
  /** @type {Form["choose"]} */
  function choose(name, value) {
    // A weight with no algorithm asks for A*, whatever is usual for the size.
    const kept = name === "weight" ? { algorithm: chosen(values, "algorithm") } : null;
    go({ ...shown, ...kept, [name]: value });
  }
  const form = { values, ran, choose, problem };
  const names = settingsFor(values);
  const conventions = names.filter((name) => !IN_VIEW.includes(name));
  const unusual = conventions
    .filter((name) => name === "order" || inEffect(name, form) !== inEffect(name, usual(form)))
    .map((name) => brief(name, inEffect(name, form)));
  return html`<section class="method">
    <h2>${t("algorithm")}</h2>
    <div class="choices">
      ${names.filter((name) => IN_VIEW.includes(name)).map((name) => control(name, form))}
    </div>
    <details class="conventions" ?open=${conventions.includes(problem?.setting ?? "")} @toggle=${reveal}>
      <summary>
        <h2>${t("conventions")}</h2>
        <span class="quiet chosen" data-testid="conventions">${unusual.join(" · ")}</span>
      </summary>
      ${conventions.map((name) => html`${labelled(name, form)}${explained(name, form)}`)}
    </details>
  </section>`;
}

/** @param {Event} event */
function reveal(event) {
  const section = /** @type {HTMLDetailsElement} */ (event.target);
  if (section.open) section.scrollIntoView({ block: "nearest" });
}

/** The same algorithm with nothing else chosen. @param {Form} form */
const usual = ({ values }) => ({ values: { algorithm: values.algorithm }, ran: {} });

/** What a setting comes to. Some choices of `repeats` come to the same in some algorithms.
 * @param {string} name @param {Pick<Form, "values" | "ran">} form */
function inEffect(name, { values, ran }) {
  const value = ran[name] ?? chosen(values, name);
  const rules = MENUS.repeatRules[chosen(values, "algorithm")];
  return name === "repeats" ? (rules[value] ?? value) : value;
}

/** @param {string} name @param {Form} form */
function explained(name, form) {
  const [choices, value] = [MENUS.choices[name], inEffect(name, form)];
  if (choices && !choices.includes(value)) return nothing;
  return html`<p class="quiet help">${t(choices ? `means.${name}.${value}` : `means.${name}`)}</p>`;
}

/** The menu for `repeats` offers each rule once, under the first choice that comes to it.
 * @param {Form} form @returns {[options: [string, string][], chosen: string]} */
function repeatsMenu(form) {
  const rules = MENUS.repeatRules[chosen(form.values, "algorithm")];
  /** @param {string} rule */
  const choiceFor = (rule) => Object.keys(rules).find((choice) => rules[choice] === rule) ?? rule;
  return [
    [...new Set(Object.values(rules))].map((rule) => [choiceFor(rule), t(`repeats.${rule}`)]),
    choiceFor(inEffect("repeats", form)),
  ];
}

/** @param {string} name @param {Form} form */
export const labelled = (name, form) =>
  html`<label class="labelled"><span>${t(name)}</span>${control(name, form)}</label>`;

/** Enter hands the keys back to the timeline. @param {KeyboardEvent} event */
function leaveOnEnter({ key, target }) {
  if (key === "Enter") /** @type {HTMLElement} */ (target).blur();
}

/** @param {string} name @param {Form} form */
function control(name, form) {
  const { values, choose, problem } = form;
  /** @param {string} value */
  const onChange = (value) => choose(name, value.trim() || null);
  const message = problem?.setting === name ? problem.message : null;
  const [options, value] =
    name === "repeats"
      ? repeatsMenu(form)
      : [MENUS.choices[name] && choicesOf(name), chosen(values, name)];
  const field = options
    ? menu(t(name), options, value, onChange)
    : html`<input aria-label=${t(name)} .value=${values[name] ?? ""} autocomplete="off"
        autocapitalize="off" spellcheck="false" placeholder=${t(`${name}.default`)}
        aria-invalid=${Boolean(message)} @change=${onValue(onChange)} @keydown=${leaveOnEnter}>`;
  return html`${field}${message ? complaint(name, message) : nothing}`;
}
