/** Word of the parts of a link that nothing reads, or that hold a value which means nothing. */

import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { address, amend, MINE, readByPython, without } from "../app/address.js";
import { hasScreen, screens } from "../app/screen.js";
import { CATALOGUES, rich, say, t } from "../app/text.js";
import { iconButton } from "../ui/controls.js";

const LONGEST_PART_SHOWN = 40;

/** The parts that every screen shares. @type {AddressParts} */
const COMMON = {
  ...readByPython(["board", "goal", "size", "code", "work", MINE, ...Object.keys(MENUS.defaults)]),
  step: (value) => /^(\d+|end)$/.test(value),
  screen: hasScreen,
  lang: (value) => Object.hasOwn(CATALOGUES, value.split("-")[0]),
  text: ["large"],
};

const unusedParts = computed(() => {
  /** @type {AddressParts} */
  const known = Object.assign({}, COMMON, ...screens.value.map(({ parts }) => parts));
  return Object.entries(address.value).filter(([name, text]) => {
    if (!Object.hasOwn(known, name)) return true;
    const [usable, value] = [known[name], text.toLowerCase()];
    return value && !(Array.isArray(usable) ? usable.includes(value) : usable(value));
  });
});

export function damagedLinkNotice() {
  const unused = unusedParts.value;
  if (unused.length === 0) return nothing;
  const parts = unused.map((part) => part.join("=").slice(0, LONGEST_PART_SHOWN));
  const drop = () => amend(without(unused.map(([name]) => name)));
  return html`<div class="damage" role="alert">
    <p>${rich(say("app.unused", { parts }))}</p>
    ${iconButton("close", t("app.close"), drop, { kind: "bare" })}
  </div>`;
}
