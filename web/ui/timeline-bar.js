/** The bar that steps, plays and scrubs. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { rich, say, t } from "../app/text.js";
import { iconButton, menu, onValue } from "./controls.js";
import { SPEEDS, WHOLE_SEARCH } from "./timeline.js";
import "./timeline-bar.css";

/** @param {Timeline} timeline */
export function timelineBar(timeline) {
  const { course, label, speed, stepBack, stepForward, canStepForward } = timeline;
  const { steps } = course();
  const at = Math.min(course().at, steps);
  const [atStart, atEnd] = [{ disabled: at === 0 }, { disabled: at === steps }];
  const action = timeline.isPlaying.value ? "pause" : "play";
  const place = say(label, { step: at, steps });
  const speeds = SPEEDS.map((count) => [
    String(count),
    t(count === WHOLE_SEARCH ? "speed.whole" : "speed.steps", { count }),
  ]);
  return html`<footer class="timeline" style="--digits: ${String(steps).length}">
    <div class="row">
      ${iconButton("first", t("timeline.first"), () => timeline.seek(0), atStart)}
      ${iconButton("back", t("timeline.back"), stepBack, atStart)}
      ${iconButton(action, t(`timeline.${action}`), timeline.toggle, { kind: "primary", disabled: !steps && action === "play" })}
      ${iconButton("forward", t("timeline.forward"), stepForward, { disabled: !canStepForward() })}
      ${iconButton("last", t("timeline.last"), () => timeline.seek(Infinity), atEnd)}
    </div>
    <input type="range" aria-label=${t("timeline.step")} min="0" max=${steps}
      .value=${live(String(at))} aria-valuetext=${t(place.key, place.values)}
      style="--done: ${steps ? at / steps : 0}"
      @input=${onValue((value) => timeline.seek(Number(value)))}>
    <span class="place">${rich(place)}</span>
    ${menu(t("speed"), speeds, String(speed.value), (value) => (speed.value = Number(value)))}
  </footer>`;
}
