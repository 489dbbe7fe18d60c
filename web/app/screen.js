/** Which screen is open. globals.d.ts says what a screen is, and shell/screens.js lists them. */

import { computed, signal } from "@preact/signals-core";
import { address, changed, go, setting, without } from "./address.js";

/** The page's screens. The first is the one that it opens on. @type {Signal<AppScreen[]>} */
export const screens = signal([]);

export const currentScreen = computed(
  () => screens.value.find(({ name }) => name === setting("screen")) ?? screens.value[0],
);

/** @param {string} name */
export const isOnScreen = (name) => currentScreen.value.name === name;

/** A page may be built without some screens, and then has no buttons for them. @param {string} name */
export const hasScreen = (name) => screens.value.some((screen) => screen.name === name);

/** The step at which each state was left for another screen. @type {Map<string, string>} */
const stepsLeftAt = new Map();

/** @param {string} name */
export function switchTo(name) {
  const change = {
    ...without(["tool", "lesson", "page"]),
    screen: name === screens.peek()[0].name ? null : name,
  };
  /** @param {Change} other */
  const key = (other) => String(Object.entries(changed({ ...other, step: null })).sort());
  stepsLeftAt.set(key({}), address.peek().step);
  go({ ...change, step: stepsLeftAt.get(key(change)) ?? null });
}
