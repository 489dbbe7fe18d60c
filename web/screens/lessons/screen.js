/** The Lessons screen: the list, or a tool that a lesson works with. */

import { html } from "lit-html";
import { setting } from "../../app/address.js";
import { language, t, words } from "../../app/text.js";
import { boardPanel } from "../../puzzle/board-panel.js";
import { goalPanel } from "../../puzzle/goal-panel.js";
import { puzzleNotice } from "../../puzzle/notices.js";
import { lessonBar, lessonKeys } from "./bar.js";
import { parityTool } from "./parity.js";
import { rankTool, startRank, unrankTool } from "./rank.js";
import { facts, lesson, openPage } from "./state.js";
import "./lessons.css";

/** @type {Record<string, () => unknown>} */
const TOOLS = { bars, rank: rankTool, unrank: unrankTool, parity: parityTool };

function view() {
  const tool = setting("tool");
  if (!Object.hasOwn(TOOLS, tool)) return list();
  return html`<main class="wide">
    <div class="setup">${boardPanel()}${goalPanel()}</div>
    <div class="sheet" tabindex="0">${puzzleNotice({ needsPython: true }) ?? TOOLS[tool]()}</div>
  </main>`;
}

const list = () => html`<main class="sheet lessons">
  <p>${t("lessons.about")}</p>
  <ol>${Object.entries(MENUS.lessons).map(
    ([name, { title, summary, pages }], index) => html`<li>
      <button type="button" class="card" @click=${() => begin(name)}>
        <span class="numeral" aria-hidden="true">${index + 1}</span>
        <b>${title[language.value]}</b>
        <span>${summary[language.value]}</span>
        <span class="quiet">${t("lessons.length", { count: pages.length })}</span>
      </button>
    </li>`,
  )}</ol>
</main>`;

/** The list goes away, so the keyboard is handed to the lesson. @param {string} name */
function begin(name) {
  openPage(name, 0);
  /** @type {HTMLElement} */ (document.querySelector(".lesson .primary")).focus();
}

/** The work of several of the lesson's searches, side by side. */
function bars() {
  const named = Object.entries(lesson.value?.pages[lesson.value.index].bars ?? {});
  const counts = named.map(([scene]) => Number(facts.current.value?.[`${scene}_expanded`] ?? 0));
  const longest = Math.log(1 + Math.max(1, ...counts));
  return html`<section class="card">
    <h3>${t("bars.title")}</h3>
    <dl class="bars">${named.map(
      ([, label], index) => html`<dt>${label[language.value]}</dt>
        <dd><i style="width: ${(80 * Math.log(1 + counts[index])) / longest}%"></i><b>${words(counts[index])}</b></dd>`,
    )}</dl>
  </section>`;
}

/** @type {AppScreen} */
export const lessonsScreen = {
  name: "lessons",
  view,
  banner: { view: lessonBar, keys: lessonKeys },
  parts: {
    tool: Object.keys(TOOLS),
    lesson: () => lesson.value !== null,
    page: (value) => Number(value) - 1 === lesson.value?.index,
  },
  start: startRank,
};
