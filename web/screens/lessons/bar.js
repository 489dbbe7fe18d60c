/** The lesson's words, above whatever screen it is driving. */

import { html, nothing } from "lit-html";
import { language, richText, t } from "../../app/text.js";
import { button, iconButton } from "../../ui/controls.js";
import { facts, leaveLesson, lesson, turnPage } from "./state.js";

export function lessonBar() {
  if (!lesson.value) return nothing;
  const { title, pages, index } = lesson.value;
  const isLast = index === pages.length - 1;
  return html`<section class="banner lesson" data-testid="lesson" aria-label=${t("lesson.title")}>
    <div>
      <h2>${title[language.value]} · ${t("lesson.place", { page: index + 1, count: pages.length })}</h2>
      <p aria-live="polite" aria-busy=${facts.isBusy.value}>
        ${richText(pages[index].text[language.value], facts.current.value ?? {})}
      </p>
    </div>
    <div class="row">
      ${iconButton("back", t("lesson.back"), () => turnPage(-1), { disabled: index === 0 })}
      ${button(t(isLast ? "lesson.finish" : "lesson.next"), () => turnPage(1), "primary")}
      ${iconButton("close", t("lesson.leave"), leaveLesson, { kind: "bare" })}
    </div>
  </section>`;
}

/** During a lesson, a clicker turns its pages. @returns {Keys} */
export const lessonKeys = () =>
  lesson.value ? { PageUp: [() => turnPage(-1)], PageDown: [() => turnPage(1)] } : {};
