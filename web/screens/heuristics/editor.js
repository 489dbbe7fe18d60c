/** Writing a heuristic: the editor and the controls around it. */

import { effect, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { currentScreen, isOnScreen } from "../../app/screen.js";
import { nextTask, watch } from "../../app/tasks.js";
import { t } from "../../app/text.js";
import {
  code,
  exampleCode,
  isLinked,
  otherDrafts,
  replaceDraft,
  showDraft,
  showLinked,
  typeCode,
} from "../../method/user-code/code.js";
import { draft, isUnsaved } from "../../method/user-code/draft.js";
import { awaitsApproval, evaluation, runCode } from "../../method/user-code/evaluation.js";
import { loadAsset, MissingAsset } from "../../python/assets.js";
import { unzip } from "../../python/unzip.js";
import { button, complaint, menu } from "../../ui/controls.js";

/** @type {Maybe<HTMLElement>} */
const editor = signal(null);
/** @type {Maybe<Message>} */
const failure = signal(null);
let isLoading = false;

async function load() {
  if (isLoading) return;
  [isLoading, failure.value] = [true, null];
  try {
    // The page's security policy knows this script by its hash.
    const text = await unzip(await loadAsset("editor")).text();
    document.head.append(Object.assign(document.createElement("script"), { text }));
    await nextTask();
    const { element, show } = codemirror.createEditor({
      doc: code.peek(),
      label: t("lab.editor"),
      onChange: typeCode,
      onRun: runCode,
    });
    effect(() => show(code.value));
    await nextTask();
    editor.value = element;
  } catch (error) {
    if (!(error instanceof MissingAsset)) throw error;
    [isLoading, failure.value] = [false, error.explanation];
  }
}

export const startEditor = () => watch([currentScreen], () => isOnScreen("heuristics") && load());

function otherTexts() {
  /** @type {[label: string, open: () => void][]} */
  const texts = [];
  for (const [index, text] of otherDrafts.value.entries()) {
    texts.push([t("lab.earlier", { number: index + 1 }), () => replaceDraft(text)]);
  }
  for (const [index, text] of draft.value.edited.entries()) {
    texts.push([t("lab.edited", { number: index + 1 }), () => showLinked(text)]);
  }
  const options = [
    ...Object.keys(MENUS.ownExamples).map((name) => [name, t(`lab.example.${name}`)]),
    ...texts.map(([label], index) => [String(index), label]),
  ];
  return menu(t("lab.start-from"), options, "", (name) =>
    name in MENUS.ownExamples ? replaceDraft(exampleCode(name)) : texts[Number(name)][1](),
  );
}

export function editorPanel() {
  const printed = evaluation.current.value?.printed;
  return html`<section class="card">
    <header>
      <h3>${t(isLinked.value ? "lab.linked" : "lab.editor")}</h3>
      ${otherTexts()}
    </header>
    ${
      isLinked.value
        ? html`<div class="row">
          ${button(t("lab.to-draft"), showDraft, "small")}
          ${button(t("lab.keep"), () => replaceDraft(code.peek()), "small")}
        </div>`
        : nothing
    }
    ${isLinked.value && draft.value.edited.includes(code.value) ? html`<p class="quiet">${t("lab.edits-kept")}</p>` : nothing}
    <div class="editor">${editor.value}</div>
    ${failure.value ? html`${complaint("editor", failure.value)}${button(t("python.retry"), load)}` : nothing}
    <div class="row">
      ${button(t("lab.check"), runCode, isLinked.value && awaitsApproval.value ? "" : "primary")}
      <span class="quiet keys">${t("lab.editor-keys")}</span>
    </div>
    ${isUnsaved.value ? html`<p class="complaint">${t("lab.unsaved")}</p>` : nothing}
    ${
      printed
        ? html`<h2>${t("lab.printed")}</h2>
          <pre class="scroller" tabindex="0" data-testid="printed">${printed}</pre>`
        : nothing
    }
  </section>`;
}
