/** The controls for the task: the start, the goal, and what the work was meant to be. */

import { html, nothing } from "lit-html";
import { address, amend, without } from "../../app/address.js";
import { t } from "../../app/text.js";
import { choicesOf, USER_HEURISTIC } from "../../method/settings.js";
import { puzzle, puzzleAddress } from "../../puzzle/puzzle.js";
import { smallBoard } from "../../ui/board.js";
import { button, complaint, menu, onValue } from "../../ui/controls.js";
import { CONVENTIONS, METHOD, meantPuzzle, setPuzzle, task } from "./task.js";

export function taskFields() {
  const [own, others] = [task.answer.value?.text, puzzle.value?.text];
  const differs = own && others && (own.board !== others.board || own.goal !== others.goal);
  return html`<div class="meant">${boardField("board")}${boardField("goal")}</div>
    ${complaint("task", task.problem.value?.message)}
    ${
      differs
        ? html`<div class="row">${button(t("review.use-board"), () => setPuzzle(puzzleAddress()), "small")}</div>`
        : nothing
    }
    <div class="meant">${METHOD.filter((name) => !CONVENTIONS.includes(name)).map(methodField)}</div>
    <details ?open=${CONVENTIONS.some((name) => address.value[`meant-${name}`])}>
      <summary>${t("review.conventions")}</summary>
      <div class="meant">${CONVENTIONS.map(methodField)}</div>
    </details>`;
}

/** @param {"board" | "goal"} field */
function boardField(field) {
  const known = task.answer.value;
  /** @param {string} text */
  function set(text) {
    const now = meantPuzzle();
    setPuzzle(field === "goal" ? { ...now, goal: text } : { board: text, goal: now.goal });
  }
  return html`<div class="task-board">
    ${known ? smallBoard(field === "goal" ? known.goal : known.start, known.shape) : nothing}
    <label class="labelled"><span>${t(`field.${field}`)}</span>
      <input spellcheck="false" autocomplete="off" autocapitalize="off"
        aria-invalid=${task.problem.value?.setting === field} aria-describedby="task-complaint"
        .value=${known?.text[field] ?? meantPuzzle()[field] ?? ""} @change=${onValue(set)}></label>
  </div>`;
}

/** @param {string} option @param {string} algorithm */
const applies = (option, algorithm) =>
  option === "algorithm" || (MENUS.algorithms[algorithm]?.includes(option) ?? true);

/** @param {string} name */
function methodField(name) {
  if (!applies(name, address.value["meant-algorithm"])) return nothing;
  const label = t(CONVENTIONS.includes(name) ? name : `review.meant.${name}`);
  const value = address.value[`meant-${name}`] ?? "";
  /** @param {string} chosen */
  function choose(chosen) {
    const idle = name === "algorithm" ? METHOD.filter((option) => !applies(option, chosen)) : [];
    amend({ ...without(idle.map((option) => `meant-${option}`)), [`meant-${name}`]: chosen });
  }
  const choices = () => choicesOf(name).filter(([each]) => each !== USER_HEURISTIC);
  return html`<label class="labelled"><span>${label}</span>${
    name === "order"
      ? html`<input placeholder=${t("review.any")} autocapitalize="off" .value=${value} @change=${onValue(choose)}>`
      : menu(label, [["", t("review.any")], ...choices()], value, choose)
  }</label>`;
}
