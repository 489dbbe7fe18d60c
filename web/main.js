import { effect } from "@preact/signals-core";
import { render } from "lit-html";
import { listenToKeys } from "./keys.js";
import { failure, isUp, start } from "./python/client.js";
import { isEditing } from "./state/boards.js";
import { isSearching, problem } from "./state/search.js";
import { app } from "./views/app.js";

function pageState() {
  if (failure.value) return "error";
  if (!isUp.value) return "loading";
  if (isSearching.value || isEditing.value) return "searching";
  return problem.value ? "error" : "ready";
}

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

start();
listenToKeys();
effect(() => {
  render(app(), root);
  document.body.dataset.state = pageState();
});
