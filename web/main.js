import { effect } from "@preact/signals-core";
import { render } from "lit-html";
import { listenToKeys } from "./keys.js";
import { python } from "./python/client.js";
import { isEditing } from "./state/boards.js";
import { breakdown, check } from "./state/lab.js";
import { own } from "./state/own.js";
import { described, wholeMap } from "./state/puzzle.js";
import { experiment, runners } from "./state/race.js";
import { dots, search } from "./state/search.js";
import { app } from "./views/app.js";

const WORK = [described, search, wholeMap, dots, own, check, breakdown, experiment, ...runners];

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
