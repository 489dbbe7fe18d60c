/** The Compare screen: the race, and the experiment below it. */

import { html, nothing } from "lit-html";
import { readByPython } from "../../app/address.js";
import { say, t } from "../../app/text.js";
import { MOST_METHODS, methods, setMethod, usualMethods } from "../../method/methods.js";
import { methodUsesUserCode } from "../../method/user-code/evaluation.js";
import { userCodeNotice } from "../../method/user-code/notice.js";
import { boardPanel } from "../../puzzle/board-panel.js";
import { goalPanel } from "../../puzzle/goal-panel.js";
import { puzzleNotice, unsolvableNotice } from "../../puzzle/notices.js";
import { wholeMap } from "../../puzzle/puzzle.js";
import { colourKey } from "../../ui/colour-key.js";
import { button, complaint } from "../../ui/controls.js";
import { editing, raceCard, startCards } from "./card.js";
import { startExperiment } from "./experiment.js";
import { experimentPanel } from "./experiment-panel.js";
import { racing, timeline } from "./race.js";
import "./compare.css";

function view() {
  const count = methods.value.length;
  const notice = puzzleNotice({ needsPython: true }) ?? unsolvableNotice();
  const cards = racing.value.map(raceCard);
  return html`<main class="wide">
    <div class="setup">
      ${boardPanel()}${goalPanel()}${aboutTheMap()}
      ${count < MOST_METHODS ? button(t("race.add"), addMethod) : nothing}
      ${complaint("methods", count > MOST_METHODS ? say("race.too-many", { most: MOST_METHODS }) : null)}
    </div>
    <div class="sheet">
      ${
        notice ??
        html`${userCodeNotice()}
        <section class="race ${wholeMap.problem.value ? "rows" : "maps"}" data-count=${cards.length} aria-label=${t("race.title")}>${cards}</section>
        ${experimentPanel()}`
      }
    </div>
  </main>`;
}

function addMethod() {
  const place = methods.peek().length;
  const isUsed = (/** @type {Method} */ { text }) =>
    methods.peek().some((each) => each.text === text);
  const usual = usualMethods();
  setMethod(place, (usual.find((method) => !isUsed(method)) ?? usual[0])?.parts ?? null);
  editing.value = place;
}

function aboutTheMap() {
  const [map, problem] = [wholeMap.answer.value, wholeMap.problem.value];
  if (problem) return html`<p class="quiet">${t("race.bars")}</p>`;
  return html`<p class="quiet">${map ? t("map.about", { count: map.progress.length }) : nothing}</p>
    ${colourKey(["frontier", "expanded", "dropped", "path"], { asDots: true, fates: ["dropped"] })}`;
}

/** @type {AppScreen} */
export const compareScreen = {
  name: "compare",
  view,
  timeline,
  parts: readByPython(["methods", ...Object.keys(MENUS.plan)]),
  showsMap: () => true,
  usesUserCode: () => methods.value.some(methodUsesUserCode),
  start() {
    timeline.start();
    startCards();
    startExperiment();
  },
};
