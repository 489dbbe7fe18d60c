/** The whole page, drawn again whenever a signal that it reads changes. */

import { effect } from "@preact/signals-core";
import { html, nothing, render } from "lit-html";
import { setting } from "../app/address.js";
import { currentScreen, screens } from "../app/screen.js";
import { t } from "../app/text.js";
import { pendingEdits } from "../puzzle/edits.js";
import { described } from "../puzzle/puzzle.js";
import { python } from "../python/client.js";
import { isAnyBusy } from "../python/remote.js";
import { timelineBar } from "../ui/timeline-bar.js";
import { masthead } from "./masthead.js";
import { pythonNews } from "./python-news.js";
import "./page.css";

function page() {
  const { view, timeline } = currentScreen.value;
  const banners = screens.value.map(({ banner }) => banner?.view());
  return html`${masthead()}${pythonNews()}${banners}${view()}${timeline ? timelineBar(timeline) : nothing}`;
}

function pageState() {
  if (python.failure.value) return "error";
  if (!python.isUp.value) return "loading";
  if (pendingEdits.value || isAnyBusy.value) return "searching";
  return described.problem.value || currentScreen.value.problem?.value ? "error" : "ready";
}

export function startPage() {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  effect(() => {
    render(page(), root);
    document.body.dataset.state = pageState();
  });

  // These have effects of their own, since setting one restyles the whole page, even to the same value.
  const { documentElement: top } = document;
  effect(() => void (top.lang = t("app.language-tag")));
  effect(() => void top.classList.toggle("large", setting("text") === "large"));
}
