/** The keyboard, and a presenter's clicker, which sends Page Up and Page Down or arrows. */

import { currentScreen, screens } from "../app/screen.js";
import { TYPING } from "../ui/controls.js";

/** @param {Timeline} timeline @returns {Keys} */
const timelineKeys = ({ stepForward, stepBack, seek, toggle }) => ({
  ArrowRight: [stepForward, TYPING],
  ArrowLeft: [stepBack, TYPING],
  ArrowDown: [stepForward, `${TYPING}, select, [type=range], .scroller`],
  ArrowUp: [stepBack, `${TYPING}, select, [type=range], .scroller`],
  PageDown: [stepForward],
  PageUp: [stepBack],
  Home: [() => seek(0), `${TYPING}, .scroller`],
  End: [() => seek(Infinity), `${TYPING}, .scroller`],
  " ": [toggle, `${TYPING}, select, button, summary, .scroller`],
});

/** A banner's keys come before the screen's, and those before the timeline's.
 * @param {KeyboardEvent} event @returns {Partial<Keys[string]>} */
function meaningOf({ key, shiftKey }) {
  const { timeline, keys } = currentScreen.value;
  const ofBanners = screens.value.map(({ banner }) => banner?.keys());
  const all = Object.assign({}, timeline && timelineKeys(timeline), keys, ...ofBanners);
  return all[shiftKey && key.startsWith("Arrow") ? `Shift+${key}` : key] ?? [];
}

export function startKeys() {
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

  /** A control that was clicked gives the keys back, or Space would press it again.
   * @param {string} controls */
  function release(controls) {
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    if (usedPointer && focused?.matches(controls) && !focused.closest("dialog")) focused.blur();
  }
  addEventListener("click", () => release("button, summary"));
  addEventListener("change", () => release("select"));
}
