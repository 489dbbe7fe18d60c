import { html, nothing } from "lit-html";
import { compareScreen } from "../compare/screen.js";
import { labScreen } from "../lab/screen.js";
import { lessonBar } from "../lessons/bar.js";
import { lessonsScreen } from "../lessons/screen.js";
import { hasTimeline, screen } from "../state/address.js";
import { practice } from "../state/practice.js";
import { search, trace } from "../state/search.js";
import { frontierList } from "./frontier.js";
import { masthead } from "./masthead.js";
import { methodPanel } from "./method.js";
import { practicePanel, practiceSwitch } from "./practice.js";
import { goalPanel, startPanel } from "./puzzle.js";
import { stage } from "./stage.js";
import { pseudocode, story } from "./story.js";
import { timelineBar } from "./timeline.js";

const searchScreen = () => html`<main class="search">
  <div class="setup">${startPanel()}${goalPanel()}${methodPanel()}${practiceSwitch()}</div>
  ${stage()}
  <div class="details ${trace.value ? "" : "waiting"}" ?hidden=${!trace.value && !search.isBusy.value}>
    ${practice.value ? practicePanel() : story()}${frontierList()}${pseudocode()}
  </div>
</main>`;

/** @type {Record<string, () => unknown>} */
const VIEWS = {
  search: searchScreen,
  compare: compareScreen,
  heuristics: labScreen,
  lessons: lessonsScreen,
};

export const app = () => html`
  ${masthead()}${lessonBar()}${VIEWS[screen.value]()}${hasTimeline.value ? timelineBar() : nothing}
`;
