/** The start and the goal, and all the ways to set them. */

import { html, nothing } from "lit-html";
import { handMoves, hint, shownBoard, slide } from "../state/board.js";
import {
  complaints,
  listed,
  openExample,
  read,
  readFile,
  readTwoBoards,
  resize,
  setBoard,
  shuffle,
  twoBoards,
} from "../state/edits.js";
import { isRushing, movesMade } from "../state/playback.js";
import { described, puzzle } from "../state/puzzle.js";
import { t } from "../text.js";
import { largeBoard, smallBoard } from "./board.js";
import { boardField } from "./board-field.js";
import { button, complaint, iconButton, menu } from "./controls.js";
import { handPlay } from "./hand.js";
import { solution } from "./solution.js";

const SIDES = [2, 3, 4];
const SIZES = SIDES.flatMap((rows) =>
  SIDES.map((columns) => [`${rows}x${columns}`, `${rows}×${columns}`]),
);

export function startPanel() {
  const shown = shownBoard.value;
  const title = handMoves.value.length
    ? "hand.title"
    : movesMade.value
      ? "path.title"
      : "start.title";
  const examples = Object.keys(MENUS.examples).map((name) => [name, t(`example.${name}`)]);
  return html`<section class="start" style=${isRushing() ? "--glide: 0s" : nothing}>
    <header>
      <h2>${t(title)}</h2>
      ${shown ? menu(t("start.size"), SIZES, `${shown.shape.rows}x${shown.shape.columns}`, resize) : nothing}
      ${menu(t("start.examples"), examples, "", (name) => openExample(MENUS.examples[name]))}
    </header>
    ${
      shown
        ? largeBoard("board", shown.board, shown.shape, {
            onClick: slide,
            hinted: hint.current.value?.tile,
            // Once a game is on, pushing a tile into the blank is a move in it.
            onSwap: (tiles) =>
              handMoves.peek().length && !tiles[1]
                ? slide(tiles[0])
                : setBoard("board", shown.board, tiles),
          })
        : html`<div class="board" style="--rows: 3; --columns: 3; --side: 3"></div>`
    }
    ${handMoves.value.length ? handPlay() : solution()}
    <div class="entry">
      <div class="with-file">
      ${boardField("board")}
      ${iconButton("open", t("start.open"), () => document.getElementById("file")?.click(), { kind: "bare" })}
      <input id="file" type="file" hidden @change=${onFile}>
      </div>
      ${twoBoards.value ? askWhich() : boardList()}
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
async function onShuffle(event) {
  event.preventDefault();
  const { distance } = /** @type {HTMLFormElement} */ (event.target);
  if (await shuffle(distance.value)) distance.blur();
}

/** @param {Event} event */
function onFile(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input.files?.[0]) readFile(input.files[0]);
  input.value = "";
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file || event.defaultPrevented) return; // the editor takes its own files
  event.preventDefault();
  readFile(file);
});

const askWhich = () => html`<div class="which" role="alert">
  <p>${t("start.which")}</p>
  <div class="row">
    ${button(t("start.as-pair"), () => readTwoBoards(true), "small primary")}
    ${button(t("start.as-starts"), () => readTwoBoards(false), "small")}
  </div>
</div>`;

function boardList() {
  const boards = listed.value;
  const current = boards.find((text) => text.split("\n")[0] === puzzle.value?.text.board);
  if (!current) return nothing;
  const options = boards.map((text, index) => [text, `${index + 1}: ${text}`]);
  const label = t("start.listed", { count: boards.length });
  return menu(label, options, current, (text) => read("board", text));
}

export function goalPanel() {
  const known = puzzle.value;
  return html`<details class="goal" ?open=${described.problem.value?.setting === "goal"}>
    <summary>
      <h2>${t("goal.title")}</h2>
      ${known ? smallBoard(known.goal, known.shape) : nothing}
    </summary>
    ${
      known
        ? largeBoard("goal", known.goal, known.shape, {
            onSwap: (tiles) => setBoard("goal", known.goal, tiles),
          })
        : nothing
    }
    ${boardField("goal")}
    <div class="row">
      ${MENUS.goals.map((name) => button(t(`goal.${name}`), () => read("goal", name), "small"))}
    </div>
  </details>`;
}
