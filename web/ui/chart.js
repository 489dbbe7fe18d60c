/** The frame of a chart: its axes, grid and labels. */

import { html, svg } from "lit-html";
import { words } from "../app/text.js";
import "./chart.css";

export const CHART = { width: 480, height: 300, left: 58, right: 466, top: 12, bottom: 254 };

/**
 * @typedef {object} Axis
 * @property {(value: number) => number} scale
 * @property {number[]} ticks
 * @property {string} [label]
 *
 * @param {string} title @param {Axis} x @param {Axis} y @param {unknown} marks
 */
export function chart(title, x, y, marks) {
  const { width, height, left, right, bottom } = CHART;
  return html`<figure class="chart">
    <figcaption>${title}</figcaption>
    <svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${title}>
      ${y.ticks.map(
        (tick) => svg`<line x1=${left} x2=${right} y1=${y.scale(tick)} y2=${y.scale(tick)} />
          <text x=${left - 7} y=${y.scale(tick) + 4} text-anchor="end">${words(tick)}</text>`,
      )}
      ${x.ticks.map((tick) => svg`<text x=${x.scale(tick)} y=${bottom + 19} text-anchor="middle">${tick}</text>`)}
      <text x=${(left + right) / 2} y=${height - 6} text-anchor="middle">${x.label}</text>
      <text x="4" y=${bottom / 2}>${y.label}</text>
      ${marks}
    </svg>
  </figure>`;
}
