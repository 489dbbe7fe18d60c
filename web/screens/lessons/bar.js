/** The lesson's words, above whatever screen it is driving. */

import { html, nothing } from "lit-html";
import { address, go } from "../../app/address.js";
import { language, richText, t } from "../../app/text.js";
import { labelled } from "../../method/form.js";
import { button, iconButton } from "../../ui/controls.js";
import { facts, hasStrayed, leaveLesson, lesson, turnPage } from "./state.js";

export function lessonBar() {
  if (!lesson.value) return nothing;
  const { title, pages, index } = lesson.value;
  const [isLast, { text, control }] = [index === pages.length - 1, pages[index]];
  return html`<section class="banner lesson" data-testid="lesson" aria-label=${t("lesson.title")}>
    <h2>${title[language.value]} · ${t("lesson.place", { page: index + 1, count: pages.length })}</h2>
    <div class="words">
      <p aria-live="polite" aria-busy=${facts.isBusy.value}>
        ${richText(text[language.value], facts.current.value ?? {})}
      </p>
      ${hasStrayed.value ? strayed() : nothing}
    </div>
    ${control ? settingNamed(control) : nothing}
    <div class="row turn">
      ${iconButton("back", t("lesson.back"), () => turnPage(-1), { disabled: index === 0 })}
      ${button(t(isLast ? "lesson.finish" : "lesson.next"), () => turnPage(1), "primary")}
      ${iconButton("close", t("lesson.leave"), leaveLesson, { kind: "bare" })}
    </div>
  </section>`;
}

const strayed = () => html`<div class="row strayed" role="status">
  <b>${t("lesson.strayed")}</b>${button(t("lesson.return"), () => turnPage(0), "small")}
</div>`;

/** The setting that the page is about, to be tried without leaving its step. @param {string} name */
const settingNamed = (name) =>
  labelled(name, {
    values: address.value,
    ran: {},
    choose: (_, value) => go({ [name]: value, step: address.peek().step ?? null }),
    problem: null,
  });

/** During a lesson, a clicker turns its pages. @returns {Keys} */
export const lessonKeys = () =>
  lesson.value ? { PageUp: [() => turnPage(-1)], PageDown: [() => turnPage(1)] } : {};
