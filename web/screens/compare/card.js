/** One method in the race: its counts, and its search on the map. */

import { computed, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { useMethod } from "../../app/address.js";
import { currentScreen } from "../../app/screen.js";
import { watch } from "../../app/tasks.js";
import { rich, say, t } from "../../app/text.js";
import { labelled } from "../../method/form.js";
import { settingsFor } from "../../method/settings.js";
import { methods, spell, titleOf, valuesOf } from "../../method/syntax.js";
import { wholeMap } from "../../puzzle/puzzle.js";
import { createCanvas } from "../../ui/canvas.js";
import { button, complaint, iconButton } from "../../ui/controls.js";
import { paintMap } from "../../ui/map/paint.js";
import { LEAST_METHODS, raceLength, raceStep, replaceMethod, runners, stepAfter } from "./race.js";

/** The card whose settings are open. @type {Maybe<number>} */
export const editing = signal(null);

/** One for each place in the race. @type {HTMLCanvasElement[]} */
let canvases;

export function startCards() {
  canvases = runners.map(createMap);
  watch([currentScreen], () => (editing.value = null));
}

/** @param {Remote<Runner>} runner */
function createMap(runner) {
  const scene = computed(() => {
    const [map, marks] = [wholeMap.current.value, runner.current.value];
    if (!map || !marks?.dots) return null;
    return { map, marks, dots: marks.dots, step: stepAfter(marks, raceStep.value) };
  });
  const { element, repaint } = createCanvas((surface) => {
    if (scene.value) paintMap(surface, scene.value);
    element.dataset.drawn = String(scene.value?.step ?? "");
  });
  element.setAttribute("aria-hidden", "true");
  watch([scene], repaint);
  return element;
}

/** @param {string} method @param {number} place */
export function raceCard(method, place) {
  const { current, problem, progress, isBusy, cancel } = runners[place];
  const [runner, title, isEditing] = [current.value, titleOf(method), editing.value === place];
  const step = runner ? stepAfter(runner, raceStep.value) : 0;

  const openInSearch = () =>
    useMethod({ ...valuesOf(method), screen: null, step: step ? String(step) : null });

  return html`<article class="card" data-testid="card" aria-label=${title}>
    <header>
      <h3 title=${title}>${title}</h3>
      ${iconButton(
        isEditing ? "done" : "settings",
        t("race.settings", { method: title }),
        () => (editing.value = isEditing ? null : place),
        { kind: "bare" },
      )}
      ${iconButton("expand", t("race.open", { method: title }), openInSearch, { kind: "bare" })}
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
    ${runner && !isEditing && wholeMap.problem.value ? share(runner, step) : nothing}
  </article>`;
}

/** @param {Runner} runner @param {number} step */
function standing(runner, step) {
  const counts = say("race.counts", {
    expanded: runner.expanded[step],
    widest: runner.widest[step],
  });
  const isOver = step === runner.steps;
  return html`<p>${rich(counts)}</p>
    <p class=${isOver ? "" : "quiet"}>${rich(isOver ? outcome(runner) : say(step ? "race.running" : "race.ready"))}</p>`;
}

/** @param {Runner} runner */
function outcome({ stopped, length: count, shortestLength: shortest }) {
  if (stopped) return stopped;
  if (shortest === null) return say("path.found", { count });
  return say(count === shortest ? "path.shortest" : "race.longer", { count, shortest });
}

/** With no map, a bar stands for the work done. @param {Runner} runner @param {number} step */
const share = (runner, step) =>
  html`<progress aria-label=${t("count.expanded")} max=${Math.max(1, raceLength.value)}
    value=${runner.expanded[step]}></progress>`;

/** @param {string} method @param {number} place */
function settings(method, place) {
  const values = valuesOf(method);
  /** @type {import("../../method/form.js").Form} */
  const form = {
    values,
    choose: (name, value) => replaceMethod(place, spell({ ...values, [name]: value ?? "" })),
    problem: runners[place].problem.value,
  };
  function remove() {
    editing.value = null;
    replaceMethod(place);
  }
  return html`<div class="settings scroller">
    ${settingsFor(values).map((name) => labelled(name, form))}
    ${methods.value.length > LEAST_METHODS ? button(t("race.remove"), remove, "small") : nothing}
  </div>`;
}
