/** A game played by hand: its moves against the shortest, and a hint. */

import { html, nothing } from "lit-html";
import { rich, say, t } from "../app/text.js";
import { button } from "../ui/controls.js";
import { askForHint, handMoves, hint, shortestGame } from "./big-board.js";
import { setBoard } from "./edits.js";

export function handPlay() {
  const moves = handMoves.value;
  const { board, solved } = moves[moves.length - 1];
  const [shortest, advice] = [shortestGame.current.value?.left, hint.current.value?.hint];
  return html`<div class="moves hand">
    <div role="status">
      <p>${rich(say(solved ? "hand.solved" : "hand.moves", { count: moves.length }))}
        ${typeof shortest !== "number" ? nothing : html`<span class="quiet">${t("hand.shortest", { count: shortest })}</span>`}</p>
      ${
        advice
          ? html`<p>${rich(advice)}</p>`
          : html`<code>${moves
              .map((move) => move.letter)
              .join("")
              .slice(-40)}</code>`
      }
    </div>
    <div class="row">
      ${solved ? nothing : button(t("hand.hint"), askForHint)}
      ${button(t("hand.reset"), () => (handMoves.value = []))}
      ${button(t("hand.search"), () => setBoard("board", board))}
    </div>
  </div>`;
}
