import { effect } from "@preact/signals-core";
import { render } from "lit-html";
import { listenToKeys } from "./keys.js";
import { python } from "./python/client.js";
import { setting } from "./state/address.js";
import { pendingEdits } from "./state/edits.js";
import { described } from "./state/puzzle.js";
import { isAnyBusy } from "./state/remote.js";
import { search } from "./state/search.js";
import { t } from "./text.js";
import { app } from "./views/app.js";

function pageState() {
  if (python.failure.value) return "error";
  if (!python.isUp.value) return "loading";
  if (pendingEdits.value || isAnyBusy.value) return "searching";
  return described.problem.value || search.problem.value ? "error" : "ready";
}

function start() {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  python.start();
  listenToKeys();
  effect(() => {
    render(app(), root);
    document.body.dataset.state = pageState();
  });

  // Apart from the rest, since setting it, even to the same, restyles the whole page.
  const { documentElement: page } = document;
  effect(() => void (page.lang = t("app.language-tag")));
  effect(() => void page.classList.toggle("large", setting("text") === "large"));
}

// The newest things that the page needs. Without them, index.html's own sentence stays in view.
if (window.WebAssembly && window.DecompressionStream && "toSorted" in []) start();
