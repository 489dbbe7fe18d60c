/** A built-in heuristic on one board: what each tile adds. */

import { html, nothing } from "lit-html";
import { rich, say, t, words } from "../../app/text.js";
import { sizeStyle, smallBoard } from "../../ui/board.js";
import { breakdown } from "./state.js";

/** @param {string} name */
export function breakdownPanel(name) {
  const found = breakdown.answer.value;
  if (!MENUS.choices.heuristic.includes(name)) return nothing;
  return html`<section class="card breakdown" data-testid="breakdown">
    <h3>${t(`heuristic.${name}`)}</h3>
    <p>${t(`about.${name}`)}</p>
    ${found ? html`<div class="worked">${annotated(found)}${sum(found)}</div>` : nothing}
    <p class="quiet">${t("lab.hint")}</p>
  </section>`;
}

/** What a tile adds, or the letter of the pattern that it is in. @param {number | string} share */
const badge = (share) => (typeof share === "number" ? `+${words(share)}` : share);

/** @param {Breakdown} found */
function annotated({ board, shape, parts }) {
  const tiles = board.map((tile) => {
    const badges = parts.map(({ byTile }, index) =>
      tile in byTile
        ? html`<small class="part-${index % 3}">${badge(byTile[tile])}</small>`
        : nothing,
    );
    return tile
      ? html`<li><b>${tile}</b><span>${badges}</span></li>`
      : html`<li class="blank"></li>`;
  });
  return html`<ol class="annotated" aria-label=${t("lab.where")} style=${sizeStyle(shape)}>${tiles}</ol>`;
}

/** @param {Breakdown} found */
function sum({ parts, h, goal, shape }) {
  return html`<ul class="sum">
    ${parts.map(({ name, total }, index) => html`<li><small class="part-${index % 3}">+${words(total)}</small> ${words(name)}</li>`)}
    <li class="total">${rich(say("lab.total", { h }))}</li>
    <li class="quiet">${smallBoard(goal, shape)} ${t("goal.title")}</li>
  </ul>`;
}
