import { html } from "lit-html";
import { t } from "../text.js";
import { frontierList } from "./frontier.js";
import { methodPanel } from "./method.js";
import { goalPanel, startPanel } from "./puzzle.js";
import { stage } from "./stage.js";
import { pseudocode, story } from "./story.js";
import { timelineBar } from "./timeline.js";

export const app = () => html`
  <header class="masthead">
    <h1>Eightfold</h1>
    <p class="quiet keys">${t("app.keys")}</p>
  </header>
  <main class="search">
    <div class="setup">${startPanel()}${goalPanel()}${methodPanel()}</div>
    ${stage()}
    <div class="details">${story()}${frontierList()}${pseudocode()}</div>
  </main>
  ${timelineBar()}
`;
