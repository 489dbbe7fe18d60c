/** The Compare screen: the race, and the experiment below it. */

import { html, nothing } from "lit-html";
import { methods } from "../state/address.js";
import { wholeMap } from "../state/puzzle.js";
import { MOST_METHODS } from "../state/race.js";
import { rich, say, t } from "../text.js";
import { button, complaint } from "../views/controls.js";
import { colourKey } from "../views/key.js";
import { ownNotice, puzzleNotice, unsolvableNotice } from "../views/notice.js";
import { goalPanel, startPanel } from "../views/puzzle.js";
import { editing, raceCard } from "./card.js";
import { experimentPanel } from "./experiment.js";
import { replaceMethod } from "./methods.js";

export function compareScreen() {
  const count = methods.value.length;
  const notice = puzzleNotice() ?? unsolvableNotice();
  const cards = methods.value.slice(0, MOST_METHODS).map(raceCard);
  return html`<main class="wide">
    <div class="setup">
      ${startPanel()}${goalPanel()}${aboutTheMap()}
      ${count < MOST_METHODS ? button(t("race.add"), addMethod) : nothing}
      ${complaint("methods", count > MOST_METHODS ? say("race.too-many", { most: MOST_METHODS }) : null)}
    </div>
    <div class="sheet">
      ${
        notice ??
        html`${ownNotice()}
        <section class="race" data-count=${cards.length} aria-label=${t("race.title")}>${cards}</section>
        ${experimentPanel()}`
      }
    </div>
  </main>`;
}

function addMethod() {
  const place = methods.peek().length;
  const unused = MENUS.methods.split(",").find((method) => !methods.peek().includes(method));
  replaceMethod(place, unused ?? MENUS.choices.algorithm[0]);
  editing.value = place;
}

function aboutTheMap() {
  const [map, problem] = [wholeMap.answer.value, wholeMap.problem.value];
  if (problem) return html`<p class="quiet">${t("map.none")}. ${rich(problem.message)}</p>`;
  return html`<p class="quiet">${map ? t("map.about", { count: map.progress.length }) : nothing}</p>
    ${colourKey(["frontier", "expanded", "path"], { asDots: true })}`;
}
