/** The textbook experiment: the race's methods on many boards at each depth. */

import { computed, signal } from "@preact/signals-core";
import { address } from "../../app/address.js";
import { watch } from "../../app/tasks.js";
import {
  callingWithValues,
  idOfValues,
  methodUsesUserCode,
} from "../../method/user-code/evaluation.js";
import { goalAddress } from "../../puzzle/puzzle.js";
import { remote } from "../../python/remote.js";
import { racing } from "./race.js";

const plan = computed(() => {
  const [where, valuesId] = [goalAddress(), idOfValues(racing.value.some(methodUsesUserCode))];
  if (!where || valuesId === null) return null;
  const numbers = Object.keys(MENUS.plan).map((name) => [name, address.value[name]]);
  const planned = { ...where, ...Object.fromEntries(numbers) };
  return JSON.stringify({ address: planned, methods: racing.value, valuesId });
});

/** The experiment takes seconds, so it runs only when asked. @type {Maybe<string>} */
const started = signal(null);

/** @type {Remote<Experiment>} */
export const experiment = remote(
  () => (plan.value && started.value === plan.value ? JSON.parse(plan.value) : null),
  callingWithValues("experiment"),
);

export function runExperiment() {
  if (started.peek() === plan.peek()) experiment.rerun();
  started.value = plan.peek();
}

/** Once the plan has changed, going back to the old one does not run it unasked. */
export function startExperiment() {
  watch([plan], () => {
    if (plan.value && plan.value !== started.value) started.value = null;
  });
}
