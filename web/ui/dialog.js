/** A modal dialog whose content is drawn only while it is open. */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { t } from "../app/text.js";
import { iconButton } from "./controls.js";
import "./dialog.css";

/** @param {string} id @param {() => string} title @param {() => unknown} body */
export function createDialog(id, title, body) {
  const isOpen = signal(false);
  const element = () => /** @type {HTMLDialogElement} */ (document.getElementById(id));
  const close = () => element().close();
  /** @param {Event} event */
  const onBackdrop = (event) => event.target === element() && close();
  return {
    isOpen,
    open() {
      isOpen.value = true;
      element().showModal();
    },
    view: () => html`<dialog id=${id} aria-labelledby="${id}-title"
      @close=${() => (isOpen.value = element().open)} @pointerdown=${onBackdrop}>
      ${
        isOpen.value
          ? html`<div class="card">
            <header><h2 id="${id}-title">${title()}</h2>${iconButton("close", t("app.close"), close, { kind: "bare" })}</header>
            ${body()}
          </div>`
          : nothing
      }
    </dialog>`,
  };
}
