/** The goal, folded away until it is wanted. */

import { html, nothing } from "lit-html";
import { t } from "../app/text.js";
import { largeBoard, smallBoard } from "../ui/board.js";
import { button } from "../ui/controls.js";
import { boardField } from "./board-field.js";
import { read, setBoard } from "./edits.js";
import { described, puzzle } from "./puzzle.js";
import "./goal-panel.css";

export function goalPanel() {
  const known = puzzle.value;
  return html`<details class="goal" ?open=${described.problem.value?.setting === "goal"}>
    <summary>
      <h2>${t("goal.title")}</h2>
      ${known ? smallBoard(known.goal, known.shape) : nothing}
    </summary>
    ${
      known
        ? largeBoard("goal", known.goal, known.shape, {
            onSwap: (tiles) => setBoard("goal", known.goal, tiles),
          })
        : nothing
    }
    ${boardField("goal")}
    <div class="row">
      ${MENUS.goals.map((name) => button(t(`goal.${name}`), () => read("goal", name), "small"))}
    </div>
  </details>`;
}
