/** What a screen says when Python is not up, or the puzzle is unreadable or unsolvable. */

import { nothing } from "lit-html";
import { address, FIRST_EXAMPLE, go } from "../app/address.js";
import { t } from "../app/text.js";
import { python } from "../python/client.js";
import { button } from "../ui/controls.js";
import { card, loading, paragraph } from "../ui/notice.js";
import { openExample, pendingEdits, read, setBoard } from "./edits.js";
import { described, puzzle } from "./puzzle.js";

/** @param {Problem} problem */
export function refused({ message, setting }) {
  const reset = () => openExample(FIRST_EXAMPLE);
  const canDrop = setting && setting !== "board" && address.value[setting];
  return card("address.unusable", paragraph(message), [
    canDrop
      ? button(
          t("address.drop", { part: setting }),
          () => go({ [setting]: null, step: address.peek().step ?? null }),
          "primary",
        )
      : nothing,
    button(t("address.reset"), reset),
  ]);
}

/** What keeps a screen from working: Python, or the puzzle in the address.
 * @param {{needsPython?: boolean}} [options] for a screen that has no prepared replies */
export function puzzleNotice({ needsPython = false } = {}) {
  if (!python.isUp.value && (needsPython || !puzzle.value || pendingEdits.value)) return loading();
  return described.problem.value && refused(described.problem.value);
}

export function unsolvableNotice() {
  const found = described.answer.value;
  if (!found?.unsolvable) return null;
  const { why, swap: tiles, goal } = found.unsolvable;
  const [tile, other] = tiles;
  // A board that reaches the usual goal has most likely met one left over from an example.
  const [swapKind, goalKind] = goal === MENUS.goals[0] ? ["", "primary"] : ["primary", ""];
  return card("unsolvable.title", paragraph(why), [
    button(
      t("unsolvable.swap", { tile, other }),
      () => setBoard("board", found.start, tiles),
      swapKind,
    ),
    goal ? button(t(`unsolvable.goal.${goal}`), () => read("goal", goal), goalKind) : nothing,
    button(t("unsolvable.anyway"), () => go({ anyway: "1", screen: null, view: null })),
  ]);
}
