/** The top of the page: the screens, the ways out, and word of a damaged link. */

import { html, nothing } from "lit-html";
import { amend, setting } from "../app/address.js";
import { currentScreen, isOnScreen, screens, switchTo } from "../app/screen.js";
import { CATALOGUES, language, t } from "../app/text.js";
import { button } from "../ui/controls.js";
import { damagedLinkNotice } from "./damaged-link.js";
import { shareDialog } from "./share.js";
import "./masthead.css";

const SHARE = { label: "app.share", dialog: shareDialog };

export function masthead() {
  const isLarge = setting("text") === "large";
  const others = Object.keys(CATALOGUES).filter((code) => code !== language.value);
  const actions = [SHARE, ...(currentScreen.value.actions ?? [])];
  const allActions = [SHARE, ...screens.value.flatMap((screen) => screen.actions ?? [])];
  return html`<header class="masthead">
    <h1>Eightfold</h1>
    <nav aria-label=${t("screen")}>${screens.value.map(tab)}</nav>
    <div class="row actions">
      ${actions.map(({ label, dialog }) => button(t(label), () => openAtRest(dialog)))}
      <button type="button" aria-label=${t("app.large")} title=${t("app.large")} aria-pressed=${isLarge}
        @click=${() => amend({ text: isLarge ? null : "large" })}><small>A</small>A</button>
      ${others.map(
        (lang) => html`<button type="button" lang=${lang} @click=${() => amend({ lang })}
          >${CATALOGUES[lang]["app.language"]}</button>`,
      )}
    </div>
    ${damagedLinkNotice()}
  </header>
  ${allActions.map(({ dialog }) => dialog.view())}`;
}

/** What a dialog gives is of the step at which it was opened. @param {{open: () => void}} dialog */
function openAtRest(dialog) {
  currentScreen.peek().timeline?.pause();
  dialog.open();
}

/** @param {AppScreen} screen */
const tab = ({ name }) =>
  html`<button type="button" aria-current=${isOnScreen(name) ? "page" : nothing}
    @click=${() => switchTo(name)}>${t(`screen.${name}`)}</button>`;
