/** The top of the page: the screens, the ways out, and word of a damaged link. */

import { html, nothing } from "lit-html";
import { exportDialog } from "../dialogs/export.js";
import { shareDialog } from "../dialogs/share.js";
import { amend, SCREENS, screen, setting, switchTo, without } from "../state/address.js";
import { unusedParts } from "../state/link.js";
import { CATALOGUES, language, rich, say, t } from "../text.js";
import { button, iconButton } from "./controls.js";

const LONGEST_PART_SHOWN = 40;

export function masthead() {
  const isLarge = setting("text") === "large";
  const others = Object.keys(CATALOGUES).filter((code) => code !== language.value);
  return html`<header class="masthead">
    <h1>Eightfold</h1>
    <nav aria-label=${t("screen")}>${SCREENS.map(tab)}</nav>
    <div class="row actions">
      ${button(t("app.share"), shareDialog.open)}
      ${screen.value === "search" ? button(t("app.export"), exportDialog.open) : nothing}
      <button type="button" aria-label=${t("app.large")} title=${t("app.large")} aria-pressed=${isLarge}
        @click=${() => amend({ text: isLarge ? null : "large" })}><small>A</small>A</button>
      ${others.map(
        (lang) => html`<button type="button" lang=${lang} @click=${() => amend({ lang })}
          >${CATALOGUES[lang]["app.language"]}</button>`,
      )}
    </div>
    ${damage()}
  </header>
  ${shareDialog.view()}${exportDialog.view()}`;
}

/** @param {string} name */
const tab = (
  name,
) => html`<button type="button" aria-current=${screen.value === name ? "page" : nothing}
  @click=${() => switchTo(name)}
  >${t(`screen.${name}`)}</button>`;

function damage() {
  const unused = unusedParts.value;
  if (unused.length === 0) return nothing;
  const parts = unused.map((part) => part.join("=").slice(0, LONGEST_PART_SHOWN));
  const drop = () => amend(without(unused.map(([name]) => name)));
  return html`<div class="damage" role="alert">
    <p>${rich(say("app.unused", { parts }))}</p>
    ${iconButton("close", t("app.close"), drop, { kind: "bare" })}
  </div>`;
}
