/** Boards: a large one whose tiles slide and can be dragged, and a small one for lists. */

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../app/text.js";
import "./board.css";

const DRAG_THRESHOLD = 6;
const BLANK = 0;

/** @param {Shape} shape */
export const sizeStyle = ({ rows, columns }) =>
  `--rows: ${rows}; --columns: ${columns}; --side: ${Math.max(rows, columns)}`;

/** @param {Board} board @param {Shape} shape @param {string} [kind] */
export function smallBoard(board, shape, kind = "") {
  const tiles = Array.from(board);
  return html`<span class="small-board ${kind}" style=${sizeStyle(shape)} role="img"
    aria-label=${tiles.map((tile) => tile || t("board.blank")).join(" ")}
    >${tiles.map((tile) => html`<i>${tile || ""}</i>`)}</span>`;
}

/**
 * @typedef {object} Handlers a board is either played or edited, never both
 * @property {(tile: number) => void} [onSlide]
 * @property {(tiles: number[]) => void} [onSwap]
 * @property {number | null} [hinted] the tile to point out
 *
 * @param {string} name @param {Board} board @param {Shape} shape @param {Handlers} handlers
 */
export function largeBoard(name, board, shape, handlers) {
  const tiles = Array.from(board);
  // Each tile keeps its element and changes its place, which is what lets CSS slide it.
  const elements = tiles.slice(1).map((_, index) => {
    const tile = index + 1;
    const cell = tiles.indexOf(tile);
    const [row, column] = [Math.floor(cell / shape.columns), cell % shape.columns];
    return html`<button type="button" class="tile" ?data-hinted=${tile === (handlers.onSwap ? liftedFrom(name) : handlers.hinted)} style="--row: ${row}; --column: ${column}"
      aria-label=${t("board.tile", { tile, row: row + 1, column: column + 1 })}
      @pointerdown=${(/** @type {PointerEvent} */ down) => drag(down, name, tile, tiles, shape, handlers)}
      @click=${(/** @type {MouseEvent} */ click) => click.detail || press(name, tile, handlers)}
      ><span>${tile}</span></button>`;
  });
  return html`<div class="board" role="group" aria-label=${t(`board.${name}`)} data-testid=${name}
    data-tiles=${tiles.join(" ")} ?data-editing=${Boolean(handlers.onSwap)} style=${sizeStyle(shape)}
    ><div class="tiles">${keyed(`${shape.rows}x${shape.columns}`, elements)}</div></div>`;
}

/** The first of two tiles that are pressed in turn to swap them.
 * @type {Maybe<{name: string, tile: number}>} */
const lifted = signal(null);
/** @param {string} name */
const liftedFrom = (name) => (lifted.value?.name === name ? lifted.value.tile : null);

/** @param {string} name @param {number} tile @param {Handlers} handlers */
function press(name, tile, { onSlide, onSwap }) {
  const first = liftedFrom(name);
  lifted.value = onSwap && first === null ? { name, tile } : null;
  if (onSwap && first !== null && first !== tile) onSwap([first, tile]);
  onSlide?.(tile);
}

/**
 * Follows a press on a tile to its end: a click, or a drop on another cell.
 * @param {PointerEvent} down @param {string} name @param {number} tile @param {number[]} tiles @param {Shape} shape
 * @param {Handlers} handlers
 */
function drag(down, name, tile, tiles, shape, handlers) {
  if (down.button !== 0) return;
  const element = /** @type {HTMLElement} */ (down.currentTarget);
  const frame = /** @type {HTMLElement} */ (element.parentElement).getBoundingClientRect();
  const listening = new AbortController();
  const { signal } = listening;

  /** @param {PointerEvent} move */
  function follow({ clientX, clientY }) {
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
    if (Math.hypot(dx, dy) > DRAG_THRESHOLD) element.classList.add("dragged");
    if (element.classList.contains("dragged")) element.style.translate = `${dx}px ${dy}px`;
  }

  /** @param {PointerEvent} up */
  function drop({ clientX, clientY }) {
    const column = Math.floor(((clientX - frame.left) / frame.width) * shape.columns);
    const row = Math.floor(((clientY - frame.top) / frame.height) * shape.rows);
    const other =
      column >= 0 && column < shape.columns ? tiles[row * shape.columns + column] : null;
    if (other === tile) return press(name, tile, handlers);
    lifted.value = null;
    if (other === BLANK) handlers.onSlide?.(tile);
    if (typeof other === "number") handlers.onSwap?.([tile, other]);
  }

  function release() {
    listening.abort();
    element.classList.remove("dragged");
    element.style.translate = "";
  }

  element.setPointerCapture(down.pointerId);
  element.addEventListener("pointermove", follow, { signal });
  element.addEventListener("pointerup", drop, { signal });
  element.addEventListener("lostpointercapture", release, { signal });
}
