/** An algorithm and the options that apply to it. */

import { html, nothing } from "lit-html";
import { address, go } from "../state/address.js";
import { OWN } from "../state/own.js";
import { chosen, puzzle } from "../state/puzzle.js";
import { search } from "../state/search.js";
import { t } from "../text.js";
import { complaint, menu, onValue } from "./controls.js";

/** The options that a first lesson needs. The rest are one click away. */
const IN_VIEW = ["algorithm", "heuristic"];

/**
 * @typedef {object} Form
 * @property {Address} values
 * @property {(name: string, value: string | null) => void} choose
 * @property {Problem | null} problem
 */

/** The settings that apply, the algorithm first. @param {Address} values */
export function settingsFor(values) {
  const options = MENUS.algorithms[chosen(values, "algorithm")] ?? [];
  /** @param {string} name */
  const isMoot = (name) => options.includes(MENUS.mootWith[name]) && values[MENUS.mootWith[name]];
  return ["algorithm", ...options.filter((name) => !isMoot(name))];
}

export function methodPanel() {
  // With no method named, Python may go on to another than the usual. The menus then show that one.
  const ran = search.current.value?.method ?? {};
  const differs = IN_VIEW.some((name) => ran[name] && ran[name] !== chosen(address.value, name));
  const values = { ...address.value, ...(differs ? ran : {}) };
  /** @type {Form} */
  const form = {
    values,
    choose: (name, value) => go({ ...(differs ? ran : {}), [name]: value }),
    problem: search.problem.value,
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
    <details ?open=${conventions.includes(form.problem?.setting ?? "")}>
      <summary>
        <h2>${t("conventions")}</h2>
        <span class="quiet chosen">${summary.join(" · ")}</span>
      </summary>
      ${conventions.map((name) => labelled(name, form))}
    </details>
  </section>`;
}

/** A setting in a few words. @param {string} name @param {string} value */
export function brief(name, value) {
  if (MENUS.choices[name])
    return [...MENUS.choices[name], OWN].includes(value) ? t(`${name}.${value}`) : value;
  return name === "order" ? value : t(`${name}.brief`, { value });
}

/** @param {string} name @returns {[value: string, text: string][]} */
export function choicesOf(name) {
  const offered = puzzle.value?.heuristics ?? [...MENUS.choices.heuristic, OWN];
  const values = name === "heuristic" ? offered : MENUS.choices[name];
  return values.map((value) => [value, t(`${name}.${value}`)]);
}

/** For most algorithms two of the choices come to one rule, which is then offered once.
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
