/** What the check found: each verdict with its counterexample, and h against true distance. */

import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { html, nothing, svg } from "lit-html";
import { rich, say, t } from "../../app/text.js";
import { smallBoard } from "../../ui/board.js";
import { CHART, chart } from "../../ui/chart.js";

/** @param {Record<string, Verdict>} byName @param {Shape} shape */
export const verdicts = (byName, shape) =>
  html`<ul class="verdicts">${Object.entries(byName).map(([name, found]) => verdict(name, found, shape))}</ul>`;

/** @param {string} name @param {Verdict} found @param {Shape} shape */
function verdict(name, { title, failures, example, sentence }, shape) {
  const answer = failures ? "no" : "yes";
  const isRule = !MENUS.choices.heuristic.includes(name);
  return html`<li data-testid="verdict-${name}">
    <div>
      <h4>${rich(title)} <span class=${isRule ? answer : "neutral"}>${t(`audit.${answer}`)}</span></h4>
      <p ?hidden=${!isRule && !failures}>${rich(sentence)}</p>
    </div>
    ${example.map(
      ({ board, h }, index) => html`${index ? "→" : nothing}
        <figure>${smallBoard(board, shape)}<figcaption>${t("lab.total", { h })}</figcaption></figure>`,
    )}
  </li>`;
}

/** @param {Check} check */
export function plot({ plot: { band, cells, means }, audit }) {
  const { left, right, top, bottom } = CHART;
  const farthest = means.length - 1;
  const heights = cells.map(([, h]) => h);
  const x = scaleLinear([-0.5, farthest + 0.5], [left, right]);
  const [low, high] = [Math.min(0, ...heights), Math.max(farthest, ...heights)];
  const y = scaleLinear([low - band / 2, high + band / 2], [bottom, top]);
  const densest = Math.log(1 + Math.max(...cells.map(([, , count]) => count)));
  const marks = svg`${cells.map(
    ([distance, h, count, isOver]) => svg`<rect class=${isOver ? "over" : "under"}
      x=${x(distance - 0.5)} y=${y(h + band / 2)} width=${x(1) - x(0) - 0.6} height=${Math.max(1, y(0) - y(band) - 0.6)}
      opacity=${isOver ? 1 : 0.15 + (0.85 * Math.log(1 + count)) / densest}
      ><title>${t("lab.plot-cell", { count, distance, h })}</title></rect>`,
  )}
    <path class="perfect" d=${
      line()([
        [x(0), y(0)],
        [x(farthest), y(farthest)],
      ]) ?? ""
    } />
    <path class="mean" d=${line()(means.map((h, distance) => [x(distance), y(h)])) ?? ""} />`;
  return html`<section class="card">
    ${chart(t("lab.plot"), { scale: x, ticks: x.ticks(7), label: t("lab.plot-distance") }, { scale: y, ticks: y.ticks(6), label: "h" }, marks)}
    <ul class="key">${["perfect", "mean", "over"].map((kind) => html`<li><i class=${kind}></i>${t(`lab.plot-${kind}`)}</li>`)}</ul>
    <p class="quiet">${rich(say("audit.mean", { mean: audit.mean.toFixed(2), distance: audit.meanDistance.toFixed(2) }))}</p>
  </section>`;
}
