/** The big board, and all the ways to set the start. */

import { html, nothing } from "lit-html";
import { t } from "../app/text.js";
import { largeBoard } from "../ui/board.js";
import { button, complaint, iconButton, menu } from "../ui/controls.js";
import { boardOnPath, handMoves, hint, isEditing, shownBoard, slide } from "./big-board.js";
import { boardField } from "./board-field.js";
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
} from "./edits.js";
import { boardTools, handPlay } from "./hand.js";
import { puzzle } from "./puzzle.js";
import "./board-panel.css";

const SIDES = [2, 3, 4];
const SHAPES = SIDES.flatMap((rows) => SIDES.map((columns) => ({ rows, columns })));

/** A board that was typed may have a size of its own. @param {Shape} shape */
function sizeMenu(shape) {
  /** @param {Shape} each @returns {[string, string]} */
  const option = ({ rows, columns }) => [`${rows}x${columns}`, `${rows}×${columns}`];
  const options = new Map([...SHAPES, shape].map(option));
  return menu(t("start.size"), [...options], option(shape)[0], resize);
}

/**
 * @param {object} [path] from a screen that walks the board along a path
 * @param {unknown} [path.controls] shown under the board
 * @param {boolean} [path.isRushing] whether its moves come faster than a tile can slide
 * @param {() => void} [path.pause] called when the user moves a tile instead
 */
export function boardPanel({ controls = nothing, isRushing = false, pause } = {}) {
  const shown = shownBoard.value;
  const isByHand = handMoves.value.length > 0;
  const title = isByHand ? "hand.title" : boardOnPath.value ? "path.title" : "start.title";
  /** @param {number} tile */
  function move(tile) {
    pause?.();
    slide(tile);
  }
  const examples = Object.keys(MENUS.examples).map((name) => [name, t(`example.${name}`)]);
  return html`<section class="start" style=${isRushing ? "--glide: 0s" : nothing}>
    <header>
      <h2>${t(title)}</h2>
      ${shown ? sizeMenu(shown.shape) : nothing}
      ${menu(t("start.examples"), examples, "", (name) => openExample(MENUS.examples[name]))}
    </header>
    ${
      shown
        ? largeBoard("board", shown.board, shown.shape, {
            hinted: hint.current.value?.tile,
            ...(isEditing.value
              ? { onSwap: (tiles) => setBoard("board", shown.board, tiles) }
              : { onSlide: move }),
          })
        : html`<div class="board" style="--rows: 3; --columns: 3; --side: 3"></div>`
    }
    ${boardTools()}
    ${isByHand ? handPlay() : controls}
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
