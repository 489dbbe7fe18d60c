/** The start and the goal, and all the ways to set them. */

import { html, nothing } from "lit-html";
import { open } from "../state/address.js";
import { complaints, handMoves, read, shownBoard, shuffle, slide, swap } from "../state/boards.js";
import { movesMade } from "../state/playback.js";
import { problem, puzzle } from "../state/search.js";
import { rich, say, t } from "../text.js";
import { largeBoard, smallBoard } from "./board.js";
import { boardField } from "./board-field.js";
import { button, complaint, menu } from "./controls.js";
import { solution } from "./solution.js";

export function startPanel() {
  const shown = shownBoard.value;
  const title = handMoves.value.length
    ? "hand.title"
    : movesMade.value
      ? "path.title"
      : "start.title";
  const examples = Object.keys(MENUS.examples).map(
    (name) => /** @type {[string, string]} */ ([name, t(`example.${name}`)]),
  );
  return html`<section class="start">
    <header>
      <h2>${t(title)}</h2>
      ${menu(t("start.examples"), examples, "", (name) => open(MENUS.examples[name]))}
    </header>
    ${
      shown
        ? largeBoard("board", shown.board, shown.shape, {
            onClick: slide,
            onSwap: (tiles) => swap("board", shown.board, tiles),
          })
        : html`<div class="board" style="--rows: 3; --columns: 3; --side: 3"></div>`
    }
    ${handMoves.value.length ? handPlay() : solution()}
    <div class="entry">
      ${boardField("board")}
      <form class="shuffle" @submit=${onShuffle}>
        <button>${t("start.shuffle")}</button>
        <label>
          <input name="distance" inputmode="numeric" autocomplete="off"
            placeholder=${t("start.any")} aria-describedby="distance-complaint">
          ${t("start.moves-away")}
        </label>
      </form>
      ${complaint("distance", complaints.value.distance)}
    </div>
  </section>`;
}

/** @param {SubmitEvent} event */
function onShuffle(event) {
  event.preventDefault();
  shuffle(/** @type {HTMLFormElement} */ (event.target).distance.value);
}

function handPlay() {
  const moves = handMoves.value;
  const { board, solved } = moves[moves.length - 1];
  return html`<div class="hand" role="status">
    <p>${rich(say(solved ? "hand.solved" : "hand.moves", { count: moves.length }))}
      <code>${moves.map((move) => move.letter).join("")}</code></p>
    <div class="row">
      ${button(t("hand.reset"), () => (handMoves.value = []))}
      ${button(t("hand.search"), () => swap("board", board, [0, 0]))}
    </div>
  </div>`;
}

export function goalPanel() {
  const described = puzzle.value;
  return html`<details class="goal" ?open=${problem.value?.setting === "goal"}>
    <summary>
      <h2>${t("goal.title")}</h2>
      ${described ? smallBoard(described.goal, described.shape) : nothing}
    </summary>
    ${
      described
        ? largeBoard("goal", described.goal, described.shape, {
            onSwap: (tiles) => swap("goal", described.goal, tiles),
          })
        : nothing
    }
    ${boardField("goal")}
    <div class="row">
      ${MENUS.goals.map((name) => button(t(`goal.${name}`), () => read("goal", name), "small"))}
    </div>
  </details>`;
}
