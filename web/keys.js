/** The keyboard, and a presenter's clicker, which sends Page Up and Page Down or arrows. */

import { screen } from "./state/address.js";
import { stepBack, stepForward, timeline } from "./state/playback.js";
import { selected } from "./state/search.js";

const TYPING = "textarea, input:not([type=range]), [contenteditable]";

/** Each key's action, and the elements that need the key for themselves.
 * @type {Record<string, [action: () => void, unlessIn: string | null]>} */
const KEYS = {
  ArrowRight: [stepForward, TYPING],
  ArrowLeft: [stepBack, TYPING],
  ArrowDown: [stepForward, `${TYPING}, select, [type=range], .scroller`],
  ArrowUp: [stepBack, `${TYPING}, select, [type=range], .scroller`],
  PageDown: [stepForward, null],
  PageUp: [stepBack, null],
  Home: [() => timeline.seek(0), `${TYPING}, .scroller`],
  End: [() => timeline.seek(Infinity), `${TYPING}, .scroller`],
  " ": [timeline.toggle, `${TYPING}, select, button, summary`],
  Escape: [() => (selected.value = null), TYPING],
};

export function listenToKeys() {
  let usedPointer = false;
  addEventListener("pointerdown", () => (usedPointer = true), true);
  addEventListener("keydown", (event) => {
    usedPointer = false;
    const [action, unlessIn] = KEYS[event.key] ?? [];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    if (screen.peek() === "heuristics") return; // it has no timeline, and scrolls instead
    if (unlessIn && /** @type {Element} */ (event.target).closest(unlessIn)) return;
    event.preventDefault();
    action();
  });

  // A control that was clicked gives the keys back, or Space would press it again.
  for (const [type, controls] of [
    ["click", "button, summary"],
    ["change", "select"],
  ]) {
    addEventListener(type, () => {
      const focused = document.activeElement;
      if (usedPointer && focused instanceof HTMLElement && focused.matches(controls))
        focused.blur();
    });
  }
}
