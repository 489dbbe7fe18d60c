/** A game played by hand: its moves against the shortest, and a hint. */

import { html, nothing } from "lit-html";
import { rich, say, t } from "../app/text.js";
import { button } from "../ui/controls.js";
import { askForHint, handMoves, hint, isEditing, shortestGame } from "./big-board.js";
import { setBoard } from "./edits.js";

const MOST_LETTERS_SHOWN = 40;

/** Playing is what a touch on the board does, unless the user has asked to edit it. */
export function boardTools() {
  const advice = isEditing.value ? say("hand.how-to-swap") : hint.current.value?.hint;
  return html`<div class="board-tools">
    <div class="row">
      ${button(t("hand.hint"), askForHint, "small")}
      <button type="button" class="small" aria-pressed=${isEditing.value}
        @click=${() => (isEditing.value = !isEditing.peek())}>${t("hand.swap")}</button>
    </div>
    <p aria-live="polite" data-testid="advice">${advice ? rich(advice) : nothing}</p>
  </div>`;
}

export function handPlay() {
  const moves = handMoves.value;
  const { board, solved } = moves[moves.length - 1];
  const shortest = shortestGame.current.value?.left;
  const letters = moves.slice(-MOST_LETTERS_SHOWN).map((move) => move.letter);
  return html`<div class="moves hand">
    <div role="status">
      <p>${rich(say(solved ? "hand.solved" : "hand.moves", { count: moves.length }))}
        ${typeof shortest === "number" ? html`<span class="quiet">${t("hand.shortest", { count: shortest })}</span>` : nothing}</p>
      <code>${letters.join("")}</code>
    </div>
    <div class="row">
      ${button(t("hand.reset"), () => (handMoves.value = []))}
      ${button(t("hand.search"), () => setBoard("board", board))}
    </div>
  </div>`;
}
