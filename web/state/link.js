/** The parts of a link that the page itself reads. Python reports on the puzzle and the search. */

import { computed } from "@preact/signals-core";
import { CATALOGUES } from "../text.js";
import { address, MINE, SCREENS } from "./address.js";
import { lesson, TOOLS } from "./lesson.js";
import { PRACTICES } from "./practice.js";

const READ_BY_PYTHON = ["board", "goal", "size", "code", "methods"];

/** @type {Record<string, string[] | ((value: string) => boolean)>} */
const USABLE = {
  step: (value) => /^(\d+|end)$/.test(value),
  screen: SCREENS,
  view: ["tree", "map"],
  lang: (value) => Object.hasOwn(CATALOGUES, value.split("-")[0]),
  text: ["large"],
  anyway: ["1"],
  practice: PRACTICES,
  tool: TOOLS,
  lesson: () => lesson.value !== null,
  page: (value) => Number(value) - 1 === lesson.value?.index,
};

export const unusedParts = computed(() => {
  const others = [MINE, ...READ_BY_PYTHON, ...Object.keys({ ...MENUS.defaults, ...MENUS.plan })];
  return Object.entries(address.value).filter(([name, text]) => {
    if (!Object.hasOwn(USABLE, name)) return !others.includes(name);
    const [usable, value] = [USABLE[name], text.toLowerCase()];
    return value && !(Array.isArray(usable) ? usable.includes(value) : usable(value));
  });
});
