/** What a piece of written work was read to say, as boards, and the other ways to read it. */

import { html, nothing } from "lit-html";
import { rich, t, words } from "../../app/text.js";
import { largeBoard, smallBoard } from "../../ui/board.js";
import { movesMade } from "./path.js";
import { chooseReading } from "./state.js";

/** @param {Reviewed} reviewed */
export function otherReadings({ student, reading, readings }) {
  if (readings.length === 0) return nothing;
  return html`<div class="readings" role="group" aria-label=${t("review.read-as")}>${readings.map(
    (choice) => html`<button type="button" aria-pressed=${choice.name === reading}
      @click=${() => chooseReading(student, choice.name)}>${rich(choice.label)}</button>`,
  )}</div>`;
}

/** @param {Reviewed} reviewed */
export function readingOf({ read, shape, path }) {
  if (!read || !shape) return nothing;
  const isPath = path.length > 0;
  /** @param {Board} board @param {unknown} caption @param {string} look */
  const figure = (board, caption, look = "") =>
    html`<figure>${smallBoard(board, shape, look)}<figcaption>${caption}</figcaption></figure>`;
  /** @param {ReadBoard} each */
  function shown({ board, number, move, isWrong }) {
    if (!board) return html`<span class="quiet" aria-hidden="true">…</span>`;
    const caption = move ? `${number}. ${words(move)}` : words(number);
    const look =
      isWrong || (isPath && number === movesMade.value) ? "current" : isPath ? "path" : "expanded";
    return figure(board, isWrong ? html`<b class="mark false">${caption} ✗</b>` : caption, look);
  }
  return html`<section class="reading" data-testid="reading" aria-label=${t("review.read-as")}>
    <h4>${t("review.read-as")}</h4>
    ${
      path.length > 1
        ? html`<div class="played" inert>${largeBoard("board", path[movesMade.value] ?? path[0], shape, {})}</div>`
        : nothing
    }
    <div class="boards">
      ${figure(read.start, t("start.title"))}${figure(read.goal, t("goal.title"))}
    </div>
    ${read.boards.length ? html`<div class="boards">${read.boards.map(shown)}</div>` : nothing}
  </section>`;
}
