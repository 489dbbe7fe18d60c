/** What happened at this step: in words, successor by successor, and in the pseudocode. */

import { html, nothing } from "lit-html";
import { address, FIRST_EXAMPLE, link, only, PERSONAL } from "../../app/address.js";
import { hasScreen } from "../../app/screen.js";
import { rich, t, words } from "../../app/text.js";
import { smallBoard } from "../../ui/board.js";
import { boardAt, subjectOf } from "../../ui/trace.js";
import { timeline } from "./playback.js";
import { explanation, isSolved, step, trace } from "./state.js";

const hasNoKeys = matchMedia("(pointer: coarse) and (max-width: 960px)");

export function story() {
  const [told, shape] = [explanation.value, trace.value?.shape];
  const sentences = told?.sentences
    .filter(({ key }) => key !== "open.go" || !hasNoKeys.matches)
    .map((sentence) => html`${rich(sentence)} `);
  return html`<section class="story ${isSolved.value ? "solved" : ""}" aria-label=${t("story.title")}>
    <p data-testid="sentence" aria-atomic="true" aria-live=${timeline.isPlaying.value ? "off" : "polite"}><span class="spoken">${told ? t("step.announce", { step: told.step }) : nothing} </span>${sentences}</p>
    ${
      told?.successors.length && shape
        ? html`<ul>${told.successors.map(
            ({ letter, board, fate, isWaiting }) => html`<li>
              ${smallBoard(board, shape, isWaiting ? "frontier" : "dropped")}
              <span><b>${t(`way.${letter}`)}</b> ${t(`label.${fate}`)}</span>
            </li>`,
          )}</ul>`
        : (invitation() ?? subject())
    }
  </section>`;
}

/** On the page as it first opens, the way to the first lesson. */
function invitation() {
  const isUntouched = Object.keys(address.value).every(
    (name) => name === "board" || PERSONAL.includes(name),
  );
  if (!isUntouched || address.value.board !== FIRST_EXAMPLE.board || !hasScreen("lessons"))
    return null;
  const href = link(only({ lesson: Object.keys(MENUS.lessons)[0] }));
  return html`<p><a href=${href}>${t("open.lesson")}</a></p>`;
}

/** With no successors to show, the board that the step is about. */
function subject() {
  const [shown, at] = [trace.value, step.value];
  const row = shown ? subjectOf(shown, at) : undefined;
  if (!shown || row === undefined) return nothing;
  const board = boardAt(shown.boards, shown.shape, row);
  return smallBoard(board, shown.shape, isSolved.value ? "path" : at ? "current" : "frontier");
}

export function pseudocode() {
  const ran = explanation.value?.ran ?? {};
  const lines = trace.value?.code.map(({ name, indent, text }) => {
    const kind = name in ran ? (ran[name] ? "ran" : "tested") : "";
    return html`<li class=${kind} style="--indent: ${indent}">
      ${kind === "ran" ? html`<mark>${words(text)}</mark>` : words(text)}
      ${kind === "tested" ? html`<small>${t("code.no")}</small>` : nothing}
      ${ran[name] > 1 ? html`<small>×${words(ran[name])}</small>` : nothing}
    </li>`;
  });
  return html`<section class="code">
    <h2>${t("code.title")}</h2>
    <ol data-testid="pseudocode">${lines}</ol>
  </section>`;
}
