/** Where the three columns do not fit, tabs choose among them. search.css says where that is. */

import { computed, signal } from "@preact/signals-core";
import { setting, wantedStep } from "../../app/address.js";
import { watch } from "../../app/tasks.js";
import { switcher } from "../../ui/controls.js";

const PANES = ["setup", "search", "frontier"];
export const pane = signal("search");

export const paneTabs = () => switcher("pane", PANES, pane.value, (name) => (pane.value = name));

/** Stepping, or turning a lesson's page, asks to see the search. */
export function startPanes() {
  watch([wantedStep], () => {
    if (pane.value === "setup" && wantedStep.value > 0) pane.value = "search";
  });
  watch([computed(() => setting("lesson") + setting("page"))], () => (pane.value = "search"));
}
