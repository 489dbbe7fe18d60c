import { html, nothing } from "lit-html";
import { compareScreen } from "../compare/screen.js";
import { labScreen } from "../lab/screen.js";
import { go, SCREENS, screen } from "../state/address.js";
import { t } from "../text.js";
import { frontierList } from "./frontier.js";
import { methodPanel } from "./method.js";
import { goalPanel, startPanel } from "./puzzle.js";
import { stage } from "./stage.js";
import { pseudocode, story } from "./story.js";
import { timelineBar } from "./timeline.js";

const searchScreen = () => html`<main class="search">
  <div class="setup">${startPanel()}${goalPanel()}${methodPanel()}</div>
  ${stage()}
  <div class="details">${story()}${frontierList()}${pseudocode()}</div>
</main>`;

/** @type {Record<string, () => unknown>} */
const VIEWS = { search: searchScreen, compare: compareScreen, heuristics: labScreen };

/** @param {string} name */
const tab = (
  name,
) => html`<button type="button" aria-current=${screen.value === name ? "page" : nothing}
  @click=${() => go({ screen: name === SCREENS[0] ? null : name })}>${t(`screen.${name}`)}</button>`;

export function app() {
  const hasTimeline = screen.value !== "heuristics";
  return html`
    <header class="masthead">
      <h1>Eightfold</h1>
      <nav aria-label=${t("screen")}>${SCREENS.map(tab)}</nav>
      <p class="quiet keys" ?hidden=${!hasTimeline}>${t("app.keys")}</p>
    </header>
    ${VIEWS[screen.value]()}
    ${hasTimeline ? timelineBar() : nothing}
  `;
}
