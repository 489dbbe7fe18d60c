/** What the stage says when it has no search to show. */

import { html, nothing } from "lit-html";
import { downloaded } from "../python/assets.js";
import { failure, isUp, start } from "../python/client.js";
import { go, open } from "../state/address.js";
import { read, swap } from "../state/boards.js";
import { cancel, isSearching, problem, progress, puzzle, trace } from "../state/search.js";
import { rich, say, t } from "../text.js";
import { button } from "./controls.js";

export function notice() {
  if (failure.value) {
    return card("python.failed", failure.value, button(t("python.retry"), start, "primary"));
  }
  if (!isUp.value && !trace.value) return loading();
  if (problem.value) {
    const reset = () => open(Object.values(MENUS.examples)[0]);
    return card("address.unusable", problem.value.message, button(t("address.reset"), reset));
  }
  if (trace.value) return null;
  return isSearching.value ? searching() : puzzle.value && unsolvable(puzzle.value);
}

/** @param {string} title @param {Message} message @param {unknown} actions @param {unknown} [bar] */
function card(title, message, actions, bar) {
  return html`<div class="notice" data-testid="notice" role=${bar ? "group" : "alert"}>
    <h2>${t(title)}</h2>
    ${bar}
    <p>${rich(message)}</p>
    <div class="row">${actions}</div>
  </div>`;
}

function loading() {
  const share = downloaded.value;
  const hasArrived = share > 0.999;
  const message = say(hasArrived ? "python.starting" : "python.fetching", {
    percent: Math.round(share * 100),
  });
  const bar = html`<progress aria-label=${t("python.loading")} value=${hasArrived ? nothing : share}></progress>`;
  return card("python.loading", message, nothing, bar);
}

function searching() {
  const message = progress.value ?? say("search.progress", { count: 0 });
  const bar = html`<progress aria-label=${t("search.running")}></progress>`;
  return card("search.running", message, button(t("search.cancel"), cancel), bar);
}

/** @param {Puzzle} puzzle */
function unsolvable({ start: board, unsolvable }) {
  if (!unsolvable) return null;
  const { why, swap: tiles, goal } = unsolvable;
  const [tile, other] = tiles;
  // A board that reaches the usual goal has most likely met one left over from an example.
  const [swapKind, goalKind] = goal === MENUS.goals[0] ? ["", "primary"] : ["primary", ""];
  return card("unsolvable.title", why, [
    button(t("unsolvable.swap", { tile, other }), () => swap("board", board, tiles), swapKind),
    goal ? button(t(`unsolvable.goal.${goal}`), () => read("goal", goal), goalKind) : nothing,
    button(t("unsolvable.anyway"), () => go({ anyway: "1" })),
  ]);
}
