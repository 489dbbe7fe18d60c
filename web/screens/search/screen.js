/** The Search screen: the set-up, the tree or the map, and the story of the step. */

import { html } from "lit-html";
import { readByPython } from "../../app/address.js";
import { methodPanel } from "../../method/form.js";
import { boardPanel } from "../../puzzle/board-panel.js";
import { goalPanel } from "../../puzzle/goal-panel.js";
import { TYPING } from "../../ui/controls.js";
import { exportDialog, SHEET_PARTS, startExport } from "./export.js";
import { frontierList, startFrontier } from "./frontier.js";
import { startLists } from "./lists.js";
import { startMap } from "./map.js";
import { pane, paneTabs, startPanes } from "./panes.js";
import { isRushing, startPlayback, timeline, walk } from "./playback.js";
import { PRACTICES, practice, startPractice } from "./practice.js";
import { practicePanel, practiceSwitch } from "./practice-panel.js";
import { search, startSearch } from "./search.js";
import { solution } from "./solution.js";
import { stage } from "./stage.js";
import { moveSelection, pick, showsMap, startState, trace, VIEWS } from "./state.js";
import { pseudocode, story } from "./story.js";
import { startTree } from "./tree/view.js";
import "./stage.css";
import "./details.css";
import "./solution.css";
import "./export.css";
import "./search.css";

function view() {
  const path = { controls: solution(), isRushing: isRushing(), pause: walk.pause };
  const method = methodPanel(search.current.value?.address ?? {}, search.problem.value);
  return html`<main class="search" data-pane=${pane.value}>
    <div class="panes">${paneTabs()}</div>
    <div class="setup">${boardPanel(path)}${goalPanel()}${method}${practiceSwitch()}</div>
    ${stage()}
    <div class="details ${trace.value ? "" : "waiting"}" ?hidden=${!trace.value && !search.isBusy.value}>
      ${practice.value ? practicePanel() : story()}${frontierList()}${pseudocode()}
    </div>
  </main>`;
}

/** @type {AppScreen} */
export const searchScreen = {
  name: "search",
  view,
  timeline,
  keys: {
    Escape: [() => pick(null), TYPING],
    "Shift+ArrowUp": [() => moveSelection("Up"), TYPING],
    "Shift+ArrowDown": [() => moveSelection("Down"), TYPING],
    "Shift+ArrowLeft": [() => moveSelection("Left"), TYPING],
    "Shift+ArrowRight": [() => moveSelection("Right"), TYPING],
  },
  actions: [{ label: "app.export", dialog: exportDialog }],
  parts: {
    view: VIEWS,
    anyway: ["1"],
    node: (value) => /^(\d+|reopened)$/.test(value),
    practice: PRACTICES,
    ...readByPython(SHEET_PARTS),
  },
  problem: search.problem,
  showsMap: () => showsMap.value,
  start() {
    startSearch();
    startState();
    startPlayback();
    startPractice();
    startTree();
    startMap();
    startPanes();
    startLists();
    startFrontier();
    startExport();
  },
};
