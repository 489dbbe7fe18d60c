/** One method in the race: its counts, and its search on the map. */

import { effect, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { createCanvas } from "../canvas.js";
import { paintMap } from "../map/paint.js";
import { methods, screen, useMethod, valuesOf } from "../state/address.js";
import { wholeMap } from "../state/puzzle.js";
import { LEAST_METHODS, raceLength, raceStep, runners, stepAfter } from "../state/race.js";
import { rich, say, t } from "../text.js";
import { button, complaint, iconButton } from "../views/controls.js";
import { labelled, settingsFor } from "../views/method.js";
import { replaceMethod, spell, titleOf } from "./methods.js";

/** The card whose settings are open. @type {Maybe<number>} */
export const editing = signal(null);

effect(() => {
  screen.value;
  editing.value = null;
});

const canvases = runners.map((runner) => {
  const scene = () => {
    const [map, marks] = [wholeMap.current.value, runner.current.value];
    if (!map || !marks?.dots) return null;
    return { map, marks, dots: marks.dots, step: stepAfter(marks, raceStep.value) };
  };
  const { element, repaint } = createCanvas((surface) => {
    const now = scene();
    if (now) paintMap(surface, now);
    element.dataset.drawn = String(now?.step ?? "");
  });
  element.setAttribute("aria-hidden", "true");
  effect(() => {
    scene();
    repaint();
  });
  return element;
});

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
  /** @type {import("../views/method.js").Form} */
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
