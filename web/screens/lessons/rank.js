/** The Cantor rank of the big board, digit by digit, and the way back from a rank. */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { watch } from "../../app/tasks.js";
import { rich, say, t } from "../../app/text.js";
import { shownBoard } from "../../puzzle/big-board.js";
import { asking } from "../../python/remote.js";
import { smallBoard } from "../../ui/board.js";
import { complaint, onValue } from "../../ui/controls.js";
import { boardForTool } from "./state.js";

/** A rank that the user has typed in place of the big board's. @type {Maybe<string>} */
const typed = signal(null);

export const startRank = () => watch([shownBoard], () => (typed.value = null));

export const ranking = asking("ranking", () => {
  const back = boardForTool("unrank");
  return back ? { ...back, typed: typed.value ?? "" } : boardForTool("rank");
});

/** @param {number[]} values @param {(value: number) => boolean} isMarked */
const chips = (values, isMarked) =>
  html`<span class="chips">${values.map((value) => (isMarked(value) ? html`<mark>${value}</mark>` : html`<i>${value}</i>`))}</span>`;

/** @param {string[]} headings @param {unknown} rows */
const table = (headings, rows) => html`<div class="scroller" tabindex="0"><table>
  <thead><tr>${headings.map((key) => html`<th>${t(key)}</th>`)}</tr></thead>
  <tbody>${rows}</tbody>
</table></div>`;

export function rankTool() {
  const found = ranking.answer.value;
  const rows = found?.terms.map(
    ({ tile, later, digit, places, share }) => html`<tr>
      <th>${tile}</th>
      <td>${chips(later, (value) => value < tile)}</td>
      <td><b>${digit}</b> × ${places}! = ${share}</td>
    </tr>`,
  );
  return html`<section class="card ranking" data-testid="tool">
    <h3>${t("rank.title")}</h3>
    ${table(["rank.tile", "rank.later", "rank.adds"], rows)}
    <p class="total" role="status">${t("rank.total")} <b>${found?.rank}</b></p>
  </section>`;
}

export function unrankTool() {
  const found = ranking.answer.value;
  const rows = found?.terms.map(
    (term) => html`<tr>
      <th>${term.tile}</th>
      <td>${chips(term.unused, (value) => value === term.tile)}</td>
      <td>${rich(say("unrank.line", term))}</td>
    </tr>`,
  );
  return html`<section class="card ranking" data-testid="tool">
    <header>
      <h3>${t("unrank.title")}</h3>
      <div class="row">
        <label>${t("rank.total")} <input inputmode="numeric" .value=${live(typed.value ?? found?.rank ?? "")}
          @input=${onValue((text) => (typed.value = text))}></label>
        ${found ? smallBoard(found.board, found.shape) : nothing}
      </div>
    </header>
    ${complaint("rank", ranking.problem.value?.message)}
    ${table(["rank.tile", "unrank.unused", "unrank.divide"], rows)}
  </section>`;
}
