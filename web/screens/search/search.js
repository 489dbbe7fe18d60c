/** The search that the address asks for. */

import { signal } from "@preact/signals-core";
import { address, wantedStep } from "../../app/address.js";
import { isOnScreen } from "../../app/screen.js";
import { watch } from "../../app/tasks.js";
import { withSteps } from "../../method/own-search.js";
import { needsUserCode, withValues } from "../../method/user-code/evaluation.js";
import { puzzleAddress } from "../../puzzle/puzzle.js";
import { python } from "../../python/client.js";
import { remote } from "../../python/remote.js";

/** What Python says about the step. The first comes with the search. @type {Maybe<Explanation>} */
export const explanation = signal(null);

/** The arguments that name a search in a question about it. @param {Trace} trace */
export const about = ({ address: search, values }) => ({ search, values });

export const search = remote(
  () => {
    if (!isOnScreen("search")) return null;
    const names = [...Object.keys(MENUS.defaults), "anyway", "work"];
    const settings = Object.fromEntries(names.map((name) => [name, address.value[name]]));
    const asked = { address: { ...puzzleAddress(), ...settings } };
    return settings.work ? withSteps(settings.work, asked) : withValues(needsUserCode.value, asked);
  },
  /** @returns {Promise<Trace | null>} */
  async (asked, options) => {
    let found = await python.call("search", asked, options);
    const fuller = fullerRecord(found);
    if (fuller) found = await python.call("search", { ...asked, address: fuller }, options);
    if (!found) return null;
    const trace = { ...found, ...found.marks, values: asked.values };
    const first = { ...about(trace), step: Math.min(wantedStep.peek(), trace.steps) };
    explanation.value = await python.call("explain", first, { drop: options.drop });
    return trace;
  },
);

/** A long search in rounds records only its beginning, unless a link names a later step.
 * @param {Search | null} found */
function fullerRecord(found) {
  const step = wantedStep.peek();
  return found && found.marks.steps < step && step < Infinity ? found.wholeRecord : null;
}

export const startSearch = () =>
  watch([wantedStep], () => fullerRecord(search.current.peek()) && search.rerun());
