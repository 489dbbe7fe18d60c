/** The path that the search found: its letters, and controls to walk the big board along it. */

import { html, nothing } from "lit-html";
import { rich, t } from "../../app/text.js";
import { copied, copy } from "../../ui/clipboard.js";
import { iconButton } from "../../ui/controls.js";
import { movesMade, walk } from "./playback.js";
import { isSolved, trace } from "./state.js";

/** A longer path stays on one line, unmarked: wrapping it again at every move would be slow. */
const MOST_LETTERS_MARKED = 500;

export function solution() {
  const { moves, headline } = trace.value ?? {};
  if (!isSolved.value || typeof moves !== "string" || !headline) return nothing;
  const count = moves.length;
  const made = movesMade.value;
  const marked = count <= MOST_LETTERS_MARKED ? made : 0;
  const [isPlaying, isOver] = [walk.isPlaying.value, made === count];
  const action = isPlaying ? "pause" : isOver ? "replay" : "play";
  return html`<div class="moves solution">
    <p>${rich(headline)}</p>
    <code class="scroller ${count > MOST_LETTERS_MARKED ? "one-line" : ""}" data-testid="solution" tabindex="0"
      ><mark>${moves.slice(0, marked)}</mark>${moves.slice(marked)}</code>
    <small class="letters" ?hidden=${count === 0}>${t("path.letters")}</small>
    <div class="row" ?hidden=${count === 0}>
      ${iconButton("back", t("path.back"), () => walk.seek(made - 1), { disabled: made === 0 })}
      ${iconButton(action, t(`path.${action}`), walk.toggle)}
      ${iconButton("forward", t("path.forward"), () => walk.seek(made + 1), { disabled: isOver })}
      <span class="quiet">${t("path.place", { made, count })}</span>
      ${iconButton(copied.value === moves ? "done" : "copy", t("path.copy"), () => copy(moves, ".solution code"))}
    </div>
  </div>`;
}
