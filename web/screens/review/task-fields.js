/** The controls for the task: the start, the goal, and what the work was meant to be. */

import { html, nothing } from "lit-html";
import { address, amend } from "../../app/address.js";
import { t } from "../../app/text.js";
import { choicesOf, USER_HEURISTIC } from "../../method/settings.js";
import { puzzle, puzzleAddress } from "../../puzzle/puzzle.js";
import { smallBoard } from "../../ui/board.js";
import { button, complaint, menu, onValue } from "../../ui/controls.js";
import { METHOD, meantPuzzle, setPuzzle, task } from "./task.js";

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
    <div class="meant">${METHOD.map(methodMenu)}</div>`;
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

/** @param {string} name */
function methodMenu(name) {
  /** @param {string} option @param {string} algorithm */
  const applies = (option, algorithm) => MENUS.algorithms[algorithm]?.includes(option) ?? true;
  if (name !== "algorithm" && !applies(name, address.value["meant-algorithm"])) return nothing;
  const choices = choicesOf(name).filter(([value]) => value !== USER_HEURISTIC);
  /** @param {string} value */
  function choose(value) {
    const isBlind = name === "algorithm" && !applies("heuristic", value);
    amend({ [`meant-${name}`]: value, ...(isBlind ? { "meant-heuristic": null } : {}) });
  }
  const label = t(`review.meant.${name}`);
  return html`<label class="labelled"><span>${label}</span>
    ${menu(label, [["", t("review.any")], ...choices], address.value[`meant-${name}`] ?? "", choose)}</label>`;
}
