/** What the work was meant to be: its start, goal and method. They belong to Review alone. */

import { computed } from "@preact/signals-core";
import { address, amend } from "../../app/address.js";
import { isOnScreen } from "../../app/screen.js";
import { watch } from "../../app/tasks.js";
import { puzzleAddress } from "../../puzzle/puzzle.js";
import { asking } from "../../python/remote.js";
import { isLoaded, save, work } from "./shelf.js";

const PUZZLE = ["board", "goal", "size"];
export const CONVENTIONS = ["ties", "repeats", "order"];
export const METHOD = ["algorithm", "heuristic", "cost", ...CONVENTIONS];
export const TASK_PARTS = [...PUZZLE, ...METHOD].map((name) => `meant-${name}`);

/** @param {string[]} names @returns {Address} */
const meant = (names) =>
  Object.fromEntries(names.map((name) => [name, address.value[`meant-${name}`]]));

export const meantMethod = () => meant(METHOD);

/** Until there is work, or a board of its own, Review has the board of the other screens. */
export const meantPuzzle = () => (address.value["meant-board"] ? meant(PUZZLE) : puzzleAddress());

export const task = asking("describe", () =>
  isOnScreen("review") ? { address: meantPuzzle() } : null,
);

/** The change that makes these the task's parts.
 * @param {Record<string, string | null | undefined>} parts @returns {Change} */
export const asTask = (parts, names = [...PUZZLE, ...METHOD]) =>
  Object.fromEntries(names.map((name) => [`meant-${name}`, parts[name] ?? null]));

/** @param {Record<string, string | null | undefined>} puzzle */
export const setPuzzle = (puzzle) => amend(asTask(puzzle, PUZZLE));

export const hasWork = computed(() => {
  const { text, handins } = work.value;
  return Boolean(text.trim()) || handins.length > 0;
});

const isLinkToReview = () =>
  /screen=review/.test(location.hash) && /[#&]board=/.test(location.hash);

export function startTask() {
  // A link that sets a board for Review comes before the board that was stored with the work.
  let isSetByALink = isLinkToReview();
  addEventListener("popstate", () => (isSetByALink = isLinkToReview()), { capture: true });
  const needsABoard = computed(() => isOnScreen("review") && !address.value["meant-board"]);
  watch([needsABoard, hasWork, isLoaded], () => {
    if (!needsABoard.value || !hasWork.value || !isLoaded.value) return;
    const stored = work.value.task;
    if (stored.board && !isSetByALink) amend(asTask({ ...stored, ...given(meantMethod()) }));
    else setPuzzle(puzzleAddress());
  });

  const now = computed(() => JSON.stringify({ ...meant(PUZZLE), ...meantMethod() }));
  watch([now, hasWork], () => {
    const isNews = now.value !== JSON.stringify(work.value.task);
    if (isNews && hasWork.value && address.value["meant-board"])
      save({ task: JSON.parse(now.value) });
  });
}

/** @param {Address} parts @returns {Address} */
const given = (parts) => JSON.parse(JSON.stringify(parts));
