/** The frontier, next first. Only the rows in view are in the document. */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { watch } from "../../app/tasks.js";
import { nameOf, rich, t, words } from "../../app/text.js";
import { smallBoard } from "../../ui/board.js";
import { boardAt } from "../../ui/trace.js";
import { nodeValues } from "./node.js";
import { practice } from "./practice.js";
import { frontier, pick, selected, step, trace } from "./state.js";

const ROW_REMS = 3.25;
const ROWS_DRAWN = 20;
/** Browsers limit an element's height, so a longer list is no taller, but scrolls faster. */
const MOST_ROWS_TALL = 100_000;

/** The place in the frontier at the top of the list, and how far the list is scrolled, in rows. */
const scrolled = signal({ place: 0, offset: 0 });

/** @param {Event} event */
function onScroll(event) {
  const { scrollTop, scrollHeight, clientHeight } = /** @type {HTMLElement} */ (event.target);
  const count = frontier.peek().length;
  const rowHeight = scrollHeight / Math.min(count, MOST_ROWS_TALL);
  const fraction = scrollTop / (scrollHeight - clientHeight) || 0;
  const place = fraction * (count - clientHeight / rowHeight);
  scrolled.value = count ? { place, offset: scrollTop / rowHeight || 0 } : { place: 0, offset: 0 };
}

/** Up and Down move among the rows, which Enter then picks. @param {KeyboardEvent} event */
function onKey(event) {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by || event.shiftKey) return;
  event.preventDefault();
  const list = /** @type {HTMLElement} */ (event.currentTarget);
  const place = Number(
    document.activeElement?.parentElement?.getAttribute("aria-posinset") ??
      Math.floor(scrolled.peek().place),
  );
  list
    .querySelector(`[aria-posinset="${place + by}"]`)
    ?.querySelector("button")
    ?.focus();
}

/** A new search starts at the top of its list. */
export function startFrontier() {
  watch([trace], () => {
    scrolled.value = { place: 0, offset: 0 };
    document.querySelector(".frontier-list")?.scrollTo(0, 0);
  });
}

export function frontierList() {
  // The order is the very thing that a student is asked to predict.
  const isHidden = practice.value === "node";
  const [shown, rows] = [trace.value, isHidden ? frontier.value.toSorted() : frontier.value];
  const { place, offset } = scrolled.value;
  const first = Math.max(0, Math.floor(place) - 1);
  const items = shown
    ? repeat(
        rows.subarray(first, first + ROWS_DRAWN),
        (_, index) => first + index,
        (row, index) => item(shown, row, first + index, rows.length),
      )
    : [];
  const isStack = shown?.frontier === "stack";
  const order = isHidden ? "frontier.by-age" : isStack ? "frontier.stack-size" : "frontier.size";
  const size = rows.length ? order : "frontier.empty";
  return html`<section class="queue">
    <header>
      <h2>${t(isStack ? "frontier.stack" : "frontier.title")}</h2>
      <span class="quiet">${shown ? t(size, { count: rows.length }) : nothing}</span>
    </header>
    <div class="frontier-list scroller" data-testid="frontier" tabindex="0" role="group"
      aria-label=${t("frontier.title")} style="--row: ${ROW_REMS}rem" @scroll=${onScroll} @keydown=${onKey}>
      <div style="height: ${Math.min(rows.length, MOST_ROWS_TALL) * ROW_REMS}rem">
        <ol style="top: ${(offset - (place - first)) * ROW_REMS}rem">${items}</ol>
      </div>
    </div>
    ${shown ? memory(shown, step.value) : nothing}
  </section>`;
}

/** What reports ask for, besides the counts above the tree. @param {Trace} shown @param {number} at */
function memory(shown, at) {
  const names = /** @type {const} */ (["taken", "largestFrontier", "deepest"]);
  return html`<p class="memory quiet ${shown.taken[shown.steps] > 999 ? "long" : ""}">${names.map(
    (name) => html`<span title=${t(`count.${name}.meaning`)}>${t(`count.${name}`)}
      <b data-testid=${name}>${words(shown[name][at])}</b></span> `,
  )}</p>`;
}

/** @param {Trace} shown @param {number} row @param {number} place @param {number} count */
function item(shown, row, place, count) {
  const isNew = step.value > 0 && shown.added[row] === step.value;
  return html`<li aria-posinset=${place + 1} aria-setsize=${count}>
    <button type="button" tabindex="-1" aria-pressed=${selected.value === row}
      @click=${(/** @type {MouseEvent} */ click) => pick(selected.peek() === row && !practice.peek() ? null : row, click)}>
      <span class="quiet">${nameOf(row)}</span>
      ${smallBoard(boardAt(shown.boards, shown.shape, row), shown.shape, "frontier")}
      <span>${rich(nodeValues(shown, row))}</span>
      ${shown.side[row] ? html`<span class="quiet">${t("node.side")}</span>` : nothing}
      ${isNew ? html`<span class="tag">${t(shown.reopened.includes(row) ? "label.reopened" : "label.new")}</span>` : nothing}
    </button>
  </li>`;
}
