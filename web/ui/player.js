/** Moves a position forward in time. Each timeline has one, and so has the walk along a path. */

import { signal } from "@preact/signals-core";

/**
 * @param {object} track
 * @param {() => number} track.position
 * @param {() => number} track.end
 * @param {() => number} track.perSecond
 * @param {(position: number) => void} track.moveTo
 */
export function createPlayer({ position, end, perSecond, moveTo }) {
  const isPlaying = signal(false);
  let frame = 0;

  function pause() {
    cancelAnimationFrame(frame);
    isPlaying.value = false;
  }

  /** Each frame adds to `owed`, and each whole one of that is a move.
   * @param {number} [owed] 1 makes the first move at once */
  function play(owed = 0) {
    pause();
    isPlaying.value = true;
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      // A tab that was hidden goes on from where it was.
      owed += (Math.min(now - before, 250) / 1000) * perSecond();
      before = now;
      frame = requestAnimationFrame(tick);
      if (owed >= 1) moveTo(Math.min(position() + Math.floor(owed), end()));
      owed %= 1;
      if (position() >= end()) pause();
    };
    frame = requestAnimationFrame(tick);
  }

  /** @param {number} target */
  function seek(target) {
    pause();
    moveTo(Math.max(0, Math.min(target, end())));
  }

  function replay() {
    seek(0);
    play();
  }

  function toggle() {
    if (isPlaying.peek()) pause();
    else if (position() >= end()) replay();
    else play(1);
  }

  return { isPlaying, pause, seek, replay, toggle };
}
