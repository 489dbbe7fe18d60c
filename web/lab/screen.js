/** The Heuristics screen: one heuristic, checked on every board. */

import { html, nothing } from "lit-html";
import { address, go, methods } from "../state/address.js";
import { isLinked } from "../state/code.js";
import { check, dominance } from "../state/lab.js";
import { allowCode, isOwnWanted, isWaiting } from "../state/own.js";
import { chosen, takesHeuristic } from "../state/puzzle.js";
import { MOST_METHODS } from "../state/race.js";
import { say, t } from "../text.js";
import { button, switcher } from "../views/controls.js";
import { choicesOf } from "../views/method.js";
import { card, ownNotice, paragraph, puzzleNotice, working } from "../views/notice.js";
import { goalPanel, startPanel } from "../views/puzzle.js";
import { breakdownPanel } from "./breakdown.js";
import { editorPanel } from "./editor.js";
import { plot, verdicts } from "./report.js";

export function labScreen() {
  const name = chosen(address.value, "heuristic");
  const names = choicesOf("heuristic").map(([value]) => value);
  const [found, isOwn] = [check.current.value, isOwnWanted.value];
  const isUnchecked = isOwn && isWaiting.value && !isLinked.value;
  return html`<main class="wide">
    <div class="setup">${startPanel()}${goalPanel()}</div>
    <div class="sheet lab">
      ${switcher("heuristic", names, name, (heuristic) => go({ heuristic }))}
      ${
        puzzleNotice() ??
        html`<div class="columns">
        <div>${isOwn ? editorPanel() : breakdownPanel(name)}${found ? rivals(found, name) : nothing}</div>
        <div>${isUnchecked ? card("heuristic.own", paragraph(say("lab.unchecked")), uses(name), "group") : (ownNotice() ?? report(name))}${found ? plot(found) : nothing}</div>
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
  const { admissible, consistent, zero_at_goal: zero } = found.audit;
  return html`<section class="card" data-testid="report" aria-label=${t("lab.check")}>
    ${verdicts({ admissible, consistent, zero }, found.shape)}
    <div class="row">${uses(name)}</div>
  </section>`;
}

/** @param {string} name */
function uses(name) {
  /** @param {(name: string) => void} use */
  const withCode = (use) => () => {
    use(name);
    if (isOwnWanted.peek()) allowCode();
  };
  return [
    button(t("lab.search"), withCode(useInSearch)),
    button(t("lab.race"), withCode(useInCompare)),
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
function useInCompare(name) {
  const method = `${MENUS.defaults.algorithm}:${name}`;
  const others = methods.peek().filter((other) => other !== method);
  go({ screen: "compare", methods: [...others.slice(0, MOST_METHODS - 1), method].join(",") });
}
