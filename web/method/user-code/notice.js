/** What a screen says while the user's own heuristic has no values. */

import { html, nothing } from "lit-html";
import { go } from "../../app/address.js";
import { hasScreen } from "../../app/screen.js";
import { say, t } from "../../app/text.js";
import { puzzle } from "../../puzzle/puzzle.js";
import { guest } from "../../python/client.js";
import { smallBoard } from "../../ui/board.js";
import { button } from "../../ui/controls.js";
import { card, failed, paragraph, working } from "../../ui/notice.js";
import { USER_HEURISTIC } from "../settings.js";
import { code, isLinked } from "./code.js";
import { draft } from "./draft.js";
import { awaitsApproval, evaluation, needsUserCode, runCode } from "./evaluation.js";
import "./notice.css";

/** @param {{hasEditor?: boolean}} [options] whether the screen already shows the code */
export function userCodeNotice({ hasEditor = false } = {}) {
  if (!needsUserCode.value || evaluation.current.value?.values) return null;
  const write = () => go({ screen: "heuristics", heuristic: USER_HEURISTIC });
  const toEditor = hasEditor || !hasScreen("heuristics") ? nothing : button(t("lab.write"), write);
  if (awaitsApproval.value) {
    const shown = hasEditor
      ? nothing
      : html`<pre class="scroller" tabindex="0">${code.value}</pre>`;
    const run = button(t("lab.run-link"), runCode, "primary");
    if (isLinked.value && !draft.value.edited.includes(code.value))
      return card("lab.from-link", [paragraph(say("lab.read-first")), shown], run);
    return draft.value.text === null && !isLinked.value
      ? card("heuristic.own", paragraph(say("own.missing")), toEditor, "group")
      : card(
          "heuristic.own",
          [paragraph(say(isLinked.value ? "lab.edited-link" : "lab.outdated")), shown],
          [run, toEditor],
          "group",
        );
  }
  if (guest.failure.value) return failed(guest);
  if (evaluation.isBusy.value)
    return working("lab.checking", evaluation.progress.value, evaluation.cancel, guest);
  const [fault, problem] = [evaluation.answer.value?.fault, evaluation.problem.value];
  const cause = fault?.cause ?? problem?.message;
  return cause
    ? card("lab.failed", [fault ? faultPlace(fault) : nothing, paragraph(cause)], toEditor)
    : null;
}

/** @param {Fault} fault */
function faultPlace({ line, board }) {
  const source = line ? code.value.split("\n")[line - 1]?.trim() : "";
  return html`<div class="fault">
    ${board && puzzle.value ? smallBoard(board, puzzle.value.shape) : nothing}
    ${line ? html`<p><b>${t("lab.line", { line })}</b><br><code>${source}</code></p>` : nothing}
  </div>`;
}
