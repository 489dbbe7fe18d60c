import { effect } from "@preact/signals-core";
import { render } from "lit-html";
import { listenToKeys } from "./keys.js";
import { inversions } from "./lessons/parity.js";
import { ranking } from "./lessons/rank.js";
import { python } from "./python/client.js";
import { setting } from "./state/address.js";
import { hint } from "./state/advice.js";
import { isEditing } from "./state/boards.js";
import { breakdown, check } from "./state/lab.js";
import { facts } from "./state/lesson.js";
import { own } from "./state/own.js";
import { question } from "./state/practice.js";
import { described, wholeMap } from "./state/puzzle.js";
import { experiment, runners } from "./state/race.js";
import { dots, search } from "./state/search.js";
import { t } from "./text.js";
import { app } from "./views/app.js";

const WORK = [
  described,
  search,
  wholeMap,
  dots,
  own,
  check,
  breakdown,
  experiment,
  ...runners,
  facts,
  ranking,
  inversions,
  question,
  hint,
];

function pageState() {
  if (python.failure.value) return "error";
  if (!python.isUp.value) return "loading";
  if (isEditing.value || WORK.some((work) => work.isBusy.value)) return "searching";
  return described.problem.value || search.problem.value ? "error" : "ready";
}

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

python.start();
listenToKeys();
effect(() => {
  render(app(), root);
  document.body.dataset.state = pageState();
});

effect(() => {
  document.documentElement.lang = t("app.language-tag");
  document.documentElement.classList.toggle("large", setting("text") === "large");
});
