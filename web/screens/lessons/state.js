/** The open lesson. A page of it is an address, and a few sentences whose numbers Python works out. */

import { computed } from "@preact/signals-core";
import { address, FIRST_EXAMPLE, go, lessonPage, only, setting } from "../../app/address.js";
import { isOnScreen } from "../../app/screen.js";
import { approve } from "../../method/user-code/evaluation.js";
import { boardQuestion, shownBoard } from "../../puzzle/big-board.js";
import { dropEdits } from "../../puzzle/edits.js";
import { asking } from "../../python/remote.js";

export const lesson = computed(() => lessonPage(address.value));

export const facts = asking(
  "lessonFacts",
  () => lesson.value && { name: lesson.value.name, page: lesson.value.index },
);

/** The big board as a question for Python, while this tool is open. @param {string} tool */
export const boardForTool = (tool) =>
  boardQuestion(isOnScreen("lessons") && setting("tool") === tool && shownBoard.value?.board);

/** @param {string} name @param {number} index */
export function openPage(name, index) {
  const next = MENUS.lessons[name].pages[index].address;
  if (next.code) approve(next.code); // it comes from the lesson's file, not from a link
  dropEdits();
  go(only({ ...next, lesson: name, page: String(index + 1) }));
}

/** Past the last page is the list of lessons. @param {number} by */
export function turnPage(by) {
  const open = lesson.peek();
  if (!open || open.index + by < 0) return;
  if (open.index + by < open.pages.length) openPage(open.name, open.index + by);
  else go(only({ board: FIRST_EXAMPLE.board, screen: "lessons" }));
}

export const leaveLesson = () =>
  go({ lesson: null, page: null, tool: null, step: address.peek().step ?? null });

/** Whether the numbers in the page's text are for another board or method than is on screen. */
export const hasStrayed = computed(() => {
  const page = lesson.value?.pages[lesson.value.index];
  if (!page?.text.en.includes("{")) return false;
  /** @param {Address} values @param {string} name */
  const valueIn = (values, name) => values[name] ?? String(MENUS.defaults[name] ?? "");
  return ["board", "goal", "size", ...Object.keys(MENUS.defaults)].some(
    (name) => valueIn(address.value, name) !== valueIn(page.address, name),
  );
});
