/** The Heuristics screen: one heuristic, checked on every board. */

import { html, nothing } from "lit-html";
import { address, amend, go } from "../../app/address.js";
import { hasScreen } from "../../app/screen.js";
import { say, t } from "../../app/text.js";
import { MOST_METHODS, methods, setMethod } from "../../method/methods.js";
import { choicesOf, chosen, takesHeuristic } from "../../method/settings.js";
import { isLinked } from "../../method/user-code/code.js";
import {
  allowCode,
  awaitsApproval,
  isUserCodeChosen,
  needsUserCode,
} from "../../method/user-code/evaluation.js";
import { userCodeNotice } from "../../method/user-code/notice.js";
import { boardPanel } from "../../puzzle/board-panel.js";
import { goalPanel } from "../../puzzle/goal-panel.js";
import { puzzleNotice } from "../../puzzle/notices.js";
import { button, switcher } from "../../ui/controls.js";
import { card, paragraph, working } from "../../ui/notice.js";
import { breakdownPanel } from "./breakdown.js";
import { editorPanel, startEditor } from "./editor.js";
import { plot, verdicts } from "./report.js";
import { check, dominance, startGuest } from "./state.js";
import "../../ui/colour-key.css";
import "./heuristics.css";

function view() {
  const name = chosen(address.value, "heuristic");
  const names = choicesOf("heuristic").map(([value]) => value);
  const [found, isUserCode] = [check.current.value, needsUserCode.value];
  const isUnchecked = isUserCode && awaitsApproval.value && !isLinked.value;
  return html`<main class="wide">
    <div class="setup">${boardPanel()}${goalPanel()}</div>
    <div class="sheet heuristics">
      ${switcher("heuristic", names, name, (heuristic) => go({ heuristic }))}
      ${
        puzzleNotice() ??
        html`<div class="columns">
        <div>${isUserCode ? editorPanel() : breakdownPanel(name)}${found ? rivals(found, name) : nothing}</div>
        <div>${isUnchecked ? card("heuristic.own", paragraph(say("lab.unchecked")), uses(name), "group") : (userCodeNotice({ hasEditor: true }) ?? report(name))}${found ? plot(found) : nothing}</div>
      </div>`
      }
    </div>
  </main>`;
}

/** @param {string} name */
function report(name) {
  const [found, problem] = [check.current.value, check.problem.value];
  if (problem) return card("lab.cannot", paragraph(problem.message));
  if (!found) return working("lab.checking", check.progress.value, null);
  const { admissible, consistent, zeroAtGoal: zero } = found.audit;
  return html`<section class="card" data-testid="report" aria-label=${t("lab.check")}>
    ${verdicts({ admissible, consistent, zero }, found.shape)}
    ${chosen(address.value, "cost") === MENUS.defaults.cost ? nothing : html`<p class="quiet">${t("lab.in-moves")}</p>`}
    <div class="row">${uses(name)}</div>
  </section>`;
}

/** @param {string} name */
function uses(name) {
  /** @param {(name: string) => void} use */
  const withCode = (use) => () => {
    use(name);
    if (needsUserCode.peek()) allowCode();
  };
  return [
    button(t("lab.search"), withCode(useInSearch)),
    hasScreen("compare") && methods.value.length < MOST_METHODS
      ? button(t("lab.race"), withCode(useInCompare))
      : nothing,
  ];
}

/** @param {Check} found @param {string} name */
function rivals({ shape }, name) {
  const { [name]: _itself, ...others } = dominance.current.value ?? {};
  return html`<section class="card rivals">
    ${dominance.current.value ? verdicts(others, shape) : html`<label class="quiet">${t("lab.comparing")}<progress></progress></label>`}
  </section>`;
}

function useInSearch() {
  go(takesHeuristic() ? { screen: null } : { screen: null, algorithm: null });
}

/** @param {string} name */
async function useInCompare(name) {
  const algorithm = String(MENUS.defaults.algorithm);
  const isRacing = methods.peek().some(({ text }) => text === `${algorithm}:${name}`);
  if (!isRacing) await setMethod(methods.peek().length, { algorithm, heuristic: name });
  amend({ screen: "compare" });
}

/** @type {AppScreen} */
export const heuristicsScreen = {
  name: "heuristics",
  view,
  usesUserCode: isUserCodeChosen,
  start() {
    startGuest();
    startEditor();
  },
};
