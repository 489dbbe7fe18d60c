/** The keyboard, and a presenter's clicker, which sends Page Up and Page Down or arrows. */

import { hasTimeline } from "./state/address.js";
import { lesson, turnPage } from "./state/lesson.js";
import { stepBack, stepForward, timeline } from "./state/playback.js";
import { selected, step, trace } from "./state/search.js";
import { neighbourOf } from "./trace.js";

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
  " ": [timeline.toggle, `${TYPING}, select, button, summary, .scroller`],
  Escape: [() => (selected.value = null), TYPING],
};

/** @param {KeyboardEvent} event @returns {[(() => void)?, (string | null)?]} */
function meaningOf({ key, shiftKey }) {
  if (lesson.peek() && key.startsWith("Page")) return [() => turnPage(key === "PageUp" ? -1 : 1)];
  if (!hasTimeline.peek()) return [];
  if (shiftKey && key.startsWith("Arrow")) return [() => moveSelection(key.slice(5)), TYPING];
  return KEYS[key] ?? [];
}

/** @param {string} way */
function moveSelection(way) {
  const [shown, at, row] = [trace.peek(), step.peek(), selected.peek()];
  if (shown) selected.value = row === null ? shown.focus[at] : neighbourOf(shown, at, row, way);
}

export function listenToKeys() {
  let usedPointer = false;
  addEventListener("pointerdown", () => (usedPointer = true), true);
  addEventListener("keydown", (event) => {
    usedPointer = false;
    const [action, unlessIn] = meaningOf(event);
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    if (document.querySelector("dialog[open]")) return;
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
      if (
        usedPointer &&
        focused instanceof HTMLElement &&
        focused.matches(controls) &&
        !focused.closest("dialog")
      )
        focused.blur();
    });
  }
}
