/** What a screen says in place of what it cannot show. */

import { html, nothing } from "lit-html";
import { downloaded } from "../python/assets.js";
import { guest, python } from "../python/client.js";
import { address, FIRST_EXAMPLE, go, screen } from "../state/address.js";
import { code, isLinked } from "../state/code.js";
import { draft } from "../state/draft.js";
import { openExample, read, setBoard } from "../state/edits.js";
import { isOwnWanted, isWaiting, own, runCode } from "../state/own.js";
import { described, puzzle } from "../state/puzzle.js";
import { rich, say, t } from "../text.js";
import { smallBoard } from "./board.js";
import { button } from "./controls.js";

/** @param {string} title @param {unknown} body @param {unknown} [actions] @param {string} [role] */
export function card(title, body, actions = nothing, role = "alert") {
  return html`<div class="notice" data-testid="notice" role=${role}>
    <h2>${t(title)}</h2>
    ${body}
    <div class="row">${actions}</div>
  </div>`;
}

/** @param {Message} message */
export const paragraph = (message) => html`<p>${rich(message)}</p>`;

/** @param {string} title @param {Message | null} message @param {(() => void) | null} cancel @param {number} [share] */
export function working(title, message, cancel, share) {
  const body = html`<progress aria-label=${t(title)} value=${share ?? nothing}></progress>
    ${message ? paragraph(message) : nothing}`;
  return card(title, body, cancel ? button(t("search.cancel"), cancel) : nothing, "group");
}

/** @param {Problem} problem */
export function refused({ message, setting }) {
  const reset = () => openExample(FIRST_EXAMPLE);
  const canDrop = setting && setting !== "board" && address.value[setting];
  return card("address.unusable", paragraph(message), [
    canDrop
      ? button(
          t("address.drop", { part: setting }),
          () => go({ [setting]: null, step: address.peek().step ?? null }),
          "primary",
        )
      : nothing,
    button(t("address.reset"), reset),
  ]);
}

/** What keeps every screen from working: Python, or the puzzle in the address. */
export function puzzleNotice() {
  if (python.failure.value) return failed(python);
  if (!python.isUp.value && !puzzle.value) return loading();
  return described.problem.value && refused(described.problem.value);
}

/** @param {typeof python} which */
function failed(which) {
  const retry = button(t("python.retry"), () => which.start(), "primary");
  return card("python.failed", paragraph(/** @type {Message} */ (which.failure.value)), retry);
}

function loading() {
  const share = downloaded.value;
  if (share > 0.999) return working("python.loading", say("python.starting"), null);
  const message = say("python.fetching", { percent: Math.round(share * 100) });
  return working("python.loading", message, null, share);
}

/** Why the user's own heuristic, where it is wanted, has no values yet. */
export function ownNotice() {
  if (!isOwnWanted.value || own.current.value?.values) return null;
  const inLab = screen.value === "heuristics";
  const toLab = inLab
    ? nothing
    : button(t("lab.write"), () => go({ screen: "heuristics", heuristic: "own" }));
  if (isWaiting.value) {
    const shown = inLab ? nothing : html`<pre class="scroller" tabindex="0">${code.value}</pre>`;
    const run = button(t("lab.run-link"), runCode, "primary");
    if (isLinked.value)
      return card("lab.from-link", [paragraph(say("lab.read-first")), shown], run);
    return draft.value.text === null
      ? card("heuristic.own", paragraph(say("own.missing")), toLab, "group")
      : card("heuristic.own", [paragraph(say("lab.outdated")), shown], [run, toLab], "group");
  }
  if (guest.failure.value) return failed(guest);
  if (own.isBusy.value) return working("lab.checking", own.progress.value, own.cancel);
  const [fault, problem] = [own.answer.value?.fault, own.problem.value];
  const cause = fault?.cause ?? problem?.message;
  return cause
    ? card("lab.failed", [fault ? faultPlace(fault) : nothing, paragraph(cause)], toLab)
    : null;
}

/** @param {NonNullable<Evaluation["fault"]>} fault */
function faultPlace({ line, board }) {
  const source = line ? code.value.split("\n")[line - 1]?.trim() : "";
  return html`<div class="fault">
    ${board && puzzle.value ? smallBoard(board, puzzle.value.shape) : nothing}
    ${line ? html`<p><b>${t("lab.line", { line })}</b><br><code>${source}</code></p>` : nothing}
  </div>`;
}

export function unsolvableNotice() {
  const found = described.answer.value;
  if (!found?.unsolvable) return null;
  const { why, swap: tiles, goal } = found.unsolvable;
  const [tile, other] = tiles;
  // A board that reaches the usual goal has most likely met one left over from an example.
  const [swapKind, goalKind] = goal === MENUS.goals[0] ? ["", "primary"] : ["primary", ""];
  return card("unsolvable.title", paragraph(why), [
    button(
      t("unsolvable.swap", { tile, other }),
      () => setBoard("board", found.start, tiles),
      swapKind,
    ),
    goal ? button(t(`unsolvable.goal.${goal}`), () => read("goal", goal), goalKind) : nothing,
    button(t("unsolvable.anyway"), () => go({ anyway: "1", screen: null, view: null })),
  ]);
}
