/** The textbook experiment: its plan, its charts and its numbers. */

import { scaleLinear, scaleLog } from "d3-scale";
import { line, symbol, symbolsFill } from "d3-shape";
import { html, nothing, svg } from "lit-html";
import { address, amend } from "../../app/address.js";
import { rich, t, words } from "../../app/text.js";
import { methods, titleOf } from "../../method/methods.js";
import { CHART, chart } from "../../ui/chart.js";
import { button, complaint, onValue } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { experiment, runExperiment } from "./experiment.js";

/** @typedef {"generated" | "largestFrontier" | "branching"} Measure */

export function experimentPanel() {
  const isRunning = experiment.isBusy.value;
  /** @type {Experiment | null} */
  const results = isRunning ? experiment.progress.value : experiment.answer.value;
  const csv = results?.csv;
  return html`<section class="card experiment" data-testid="experiment">
    <h3>${t("experiment.title")}</h3>
    <p class="quiet">${t("experiment.about")}</p>
    <div class="row plan">
      ${Object.entries(MENUS.plan).map(
        ([name, usual]) => html`<label class="labelled"><span>${t(`experiment.${name}`)}</span>
          <input inputmode="numeric" placeholder=${usual} .value=${address.value[name] ?? ""}
            @input=${onValue((value) => amend({ [name]: value }))}></label>`,
      )}
      ${isRunning ? button(t("search.cancel"), experiment.cancel) : button(t("experiment.run"), runExperiment, "primary")}
      ${csv ? button(t("experiment.csv"), () => download("experiment.csv", csv, "text/csv")) : nothing}
      ${
        results?.progress
          ? html`<span class="quiet"><progress aria-label=${t("experiment.title")}
            max=${results.depths.length * methods.value.length} value=${results.points.length}></progress>
            ${rich(results.progress)}</span>`
          : nothing
      }
    </div>
    ${complaint("experiment", experiment.problem.value?.message ?? results?.stopped)}
    ${results?.points.length ? findings(results) : nothing}
  </section>`;
}

/** @param {Experiment} results */
function findings({ points, depths }) {
  const names = methods.value
    .filter(({ parts }) => !parts.work)
    .filter(({ text }, at, all) => all.findIndex((each) => each.text === text) === at);
  const series = names.map(({ text }) => points.filter((point) => point.method === text));
  const { left, right, top, bottom } = CHART;
  const scale = scaleLinear([0, depths[depths.length - 1]], [left, right]);
  const x = {
    scale,
    ticks: depths.filter((_, at) => depths.length < 16 || at % 4 === 3),
    label: t("experiment.depth"),
  };
  /** @param {Measure} name */
  const most = (name) => Math.max(2, ...points.map((point) => point.summary[name] ?? 0));
  const nodes = scaleLog([1, most("generated")], [bottom, top]).nice();
  const factor = scaleLinear([1, most("branching")], [bottom, top]).nice();
  const powers = nodes.ticks().filter((tick) => Number.isInteger(Math.log10(tick)));

  /** @param {Measure} name @param {(value: number) => number} y @param {number[]} ticks */
  const draw = (name, y, ticks) =>
    chart(
      t(`experiment.${name}`),
      x,
      { scale: y, ticks },
      series.map((all, index) => {
        const known = all.filter((point) => point.summary[name] !== null);
        const places = known.map(
          (point) =>
            /** @type {[number, number]} */ ([scale(point.depth), y(Number(point.summary[name]))]),
        );
        return svg`<g class="series" style="color: var(--series-${index})">
        <path class="line" d=${line()(places) ?? ""} />
        ${places.map((place, at) => mark(index, place, isPartial(known[at])))}
      </g>`;
      }),
    );

  return html`<ul class="key">${names.map(
    (name, index) => html`<li><svg class="series" viewBox="-7 -7 14 14" aria-hidden="true"
        style="color: var(--series-${index})">${mark(index, [0, 0], false)}</svg>${titleOf(name)}</li>`,
  )}</ul>
    <div class="charts">${draw("generated", nodes, powers)}${draw("largestFrontier", nodes, powers)}${draw("branching", factor, factor.ticks(6))}</div>
    ${points.some(isPartial) ? html`<p class="quiet">${t("experiment.hollow")}</p>` : nothing}
    <details><summary><h2>${t("experiment.table")}</h2></summary>
      <div class="scroller" tabindex="0"><table>
        <tr><th>${t("experiment.depth-column")}</th>${names.map((name) => html`<th>${titleOf(name)}</th>`)}</tr>
        ${series[0].map(({ depth }, at) => html`<tr><th>${depth}</th>${series.map((all) => cell(all[at]))}</tr>`)}
      </table></div>
    </details>`;
}

/** @param {Point} point */
const isPartial = ({ summary }) => summary.compared < summary.boards;

/** Each method has a shape as well as a colour. @param {number} index @param {number[]} place @param {boolean} isHollow */
const mark = (index, place, isHollow) =>
  svg`<path class=${isHollow ? "hollow" : "mark"} transform="translate(${place.join()})"
    d=${symbol(symbolsFill[index % symbolsFill.length], 42)() ?? ""} />`;

/** @param {Point | undefined} point */
function cell(point) {
  if (!point) return html`<td></td>`;
  const { generated, branching } = point.summary;
  return html`<td>
    ${generated === null ? nothing : t("experiment.cell", { generated: words(Math.round(generated)), branching: branching?.toFixed(2) })}
    ${point.summary.solved < point.summary.boards ? t("experiment.partial", point.summary) : nothing}
  </td>`;
}
