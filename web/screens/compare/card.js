/** One method in the race: its counts, and its search on the map. */

import { computed, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { useMethod } from "../../app/address.js";
import { currentScreen } from "../../app/screen.js";
import { watch } from "../../app/tasks.js";
import { rich, say, t } from "../../app/text.js";
import { labelled } from "../../method/form.js";
import { methods, setMethod, titleOf } from "../../method/methods.js";
import { settingsFor } from "../../method/settings.js";
import { wholeMap } from "../../puzzle/puzzle.js";
import { createCanvas } from "../../ui/canvas.js";
import { button, complaint, iconButton } from "../../ui/controls.js";
import { paintMap } from "../../ui/map/paint.js";
import { expandedBy, LEAST_METHODS, raceLength, raceStep, runners, stepAfter } from "./race.js";

/** The card whose settings are open. @type {Maybe<number>} */
export const editing = signal(null);

/** One for each place in the race. @type {HTMLCanvasElement[]} */
let canvases;

export function startCards() {
  canvases = runners.map(createMap);
  watch([currentScreen], () => (editing.value = null));
}

/** @param {(typeof runners)[number]} runner */
function createMap(runner) {
  const scene = computed(() => {
    const [map, { marks, dots } = {}] = [wholeMap.current.value, runner.current.value ?? undefined];
    return map && marks && dots
      ? { map, marks, dots, step: stepAfter(marks, raceStep.value) }
      : null;
  });
  const { element, repaint } = createCanvas((surface) => {
    if (scene.value) paintMap(surface, scene.value);
    element.dataset.drawn = String(scene.value?.step ?? "");
  });
  element.setAttribute("aria-hidden", "true");
  watch([scene], repaint);
  return element;
}

/** @param {Method} method @param {number} place */
export function raceCard(method, place) {
  const { current, problem, progress, isBusy, cancel } = runners[place];
  const [runner, title, isEditing] = [current.value, titleOf(method), editing.value === place];
  const step = runner ? stepAfter(runner.marks, raceStep.value) : 0;

  const openInSearch = () =>
    useMethod({ ...method.parts, screen: null, step: step ? String(step) : null });

  function remove() {
    editing.value = null;
    setMethod(place, null);
  }

  return html`<article class="card" data-testid="card" aria-label=${title}>
    <header>
      <h3>${title}</h3>
      ${iconButton(
        isEditing ? "done" : "settings",
        t("race.settings", { method: title }),
        () => (editing.value = isEditing ? null : place),
        { kind: "bare" },
      )}
      ${
        isEditing && methods.value.length > LEAST_METHODS
          ? button(t("race.remove"), remove, "small")
          : iconButton("expand", t("race.open", { method: title }), openInSearch, { kind: "bare" })
      }
    </header>
    ${isBusy.value && !progress.value ? html`<p class="quiet">${t("race.waiting")}</p>` : nothing}
    ${runner ? standing(runner, step) : nothing}
    ${
      isBusy.value && progress.value
        ? html`<p>${rich(progress.value)} ${button(t("search.cancel"), cancel, "small")}</p>`
        : nothing
    }
    ${isEditing ? settings(method, place) : complaint(`method-${place}`, problem.value?.message)}
    <div class="scene" ?hidden=${isEditing || !wholeMap.answer.value}>${canvases[place]}</div>
    ${runner && !isEditing && wholeMap.problem.value ? bar(runner) : nothing}
  </article>`;
}

/** @param {Runner} runner @param {number} step */
function standing({ marks, ending }, step) {
  const { largestFrontier, steps } = marks;
  const counts = say("race.counts", { expanded: expandedBy(marks), widest: largestFrontier[step] });
  const isOver = step === steps;
  return html`<p>${rich(counts)}</p>
    <p class=${isOver ? "" : "quiet"}>${rich(isOver ? ending : say(step ? "race.running" : "race.ready"))}</p>`;
}

/** With no map, a bar stands for the work done. @param {Runner} runner */
const bar = ({ marks }) =>
  html`<i class="bar" style="--share: ${(100 * expandedBy(marks)) / Math.max(1, raceLength.value)}%"></i>`;

/** @param {Method} method @param {number} place */
function settings(method, place) {
  const values = method.parts;
  /** @type {import("../../method/form.js").Form} */
  const form = {
    values,
    ran: runners[place].current.value?.ran ?? {},
    choose: (name, value) => setMethod(place, { [name]: value ?? "", work: "" }),
    problem: runners[place].problem.value,
  };
  return html`<div class="settings">
    ${settingsFor(values).map((name) => labelled(name, form))}
  </div>`;
}
