/** The textbook experiment: the race's methods on many boards at each depth. */

import { computed, signal } from "@preact/signals-core";
import { address } from "../../app/address.js";
import { watch } from "../../app/tasks.js";
import { language } from "../../app/text.js";
import { methodUsesUserCode, withValues } from "../../method/user-code/evaluation.js";
import { goalAddress } from "../../puzzle/puzzle.js";
import { keyOf } from "../../python/key.js";
import { asking } from "../../python/remote.js";
import { racing } from "./race.js";

const wanted = computed(() => {
  const where = goalAddress();
  if (!where) return null;
  const numbers = Object.keys(MENUS.plan).map((name) => [name, address.value[name]]);
  return withValues(racing.value.some(methodUsesUserCode), {
    address: { ...where, ...Object.fromEntries(numbers) },
    methods: racing.value.filter(({ parts }) => !parts.work).map(({ text }) => text),
  });
});
const plan = computed(() => wanted.value && keyOf(wanted.value));

/** The experiment takes seconds, so it runs only when asked. @type {Maybe<string>} */
const started = signal(null);

/** The language of the CSV's headings. Changing it does not run the experiment again. */
let headingsIn = "";

export const experiment = asking("experiment", () =>
  wanted.value && started.value === plan.value ? { ...wanted.value, language: headingsIn } : null,
);

export function runExperiment() {
  headingsIn = language.peek();
  if (started.peek() === plan.peek()) experiment.rerun();
  started.value = plan.peek();
}

/** Once the plan has changed, going back to the old one does not run it unasked. */
export function startExperiment() {
  watch([plan], () => {
    if (plan.value && plan.value !== started.value) started.value = null;
  });
}
