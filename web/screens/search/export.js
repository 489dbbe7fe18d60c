/** Handouts. Python writes them all; the page only saves, prints, or turns the SVG into a PNG. */

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { address, amend } from "../../app/address.js";
import { nextTask, watch } from "../../app/tasks.js";
import { language, rich, t } from "../../app/text.js";
import { python, Refusal } from "../../python/client.js";
import { button, complaint, onValue } from "../../ui/controls.js";
import { createDialog } from "../../ui/dialog.js";
import { download } from "../../ui/download.js";
import { waitingNews } from "../../ui/notice.js";
import { about, search } from "./search.js";
import { currentTrace, step } from "./state.js";

/** A tree is drawn at twice its size, or less if that would take more pixels than this. */
const PNG_PIXELS = 6e6;
/** On an older iPhone or iPad, a larger canvas stays blank. */
const LONGEST_CANVAS_SIDE = 4096;

/** @typedef {{form: string, deliver: (content: Uint8Array<ArrayBuffer>) => unknown}} Handout */

/** @param {string} form @param {string} name @param {string} type @returns {Handout} */
const file = (form, name, type) => ({ form, deliver: (content) => download(name, content, type) });

/** @type {Record<string, Record<string, Handout>>} */
const GROUPS = {
  tree: {
    SVG: file("svg", "tree.svg", "image/svg+xml"),
    PNG: { form: "svg", deliver: saveAsPng },
    Graphviz: file("graphviz", "tree.gv", "text/vnd.graphviz"),
    TikZ: file("tikz", "tree.tex", "application/x-tex"),
  },
  lists: {
    Markdown: file("markdown", "lists.md", "text/markdown"),
    CSV: file("csv", "lists.csv", "text/csv"),
  },
  trace: { JSON: file("json", "trace.json", "application/json") },
};

/** A worksheet's options are in the address, so that after a reload its key can still be printed.
 * @param {string} name */
const partFor = (name) => `sheet-${name}`;
export const SHEET_PARTS = Object.keys(MENUS.sheet).map(partFor);

/** What Python had to say about the last handout. @type {Signal<Message[]>} */
const notes = signal([]);
const isWriting = signal(false);
/** @type {Maybe<{problem: Problem, handout: Handout}>} */
const refusal = signal(null);

/** @param {Handout} handout @param {number} upTo */
async function write(handout, upTo = step.peek()) {
  const shown = currentTrace.peek();
  if (!shown) return;
  [refusal.value, notes.value, isWriting.value] = [null, [], true];
  const given = Object.keys(MENUS.sheet).map((name) => [name, address.peek()[partFor(name)]]);
  const how = { form: handout.form, language: language.peek(), options: Object.fromEntries(given) };
  try {
    const written = await python.call("export", { ...about(shown), step: upTo, ...how });
    notes.value = written.notes;
    await handout.deliver(written.content);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusal.value = { problem: error.problem, handout };
  } finally {
    isWriting.value = false;
  }
}

/** An SVG can only be drawn on the main thread, so each slow part gets a task of its own.
 * @param {Uint8Array<ArrayBuffer>} svg */
async function saveAsPng(svg) {
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const { width, height } = image;
  const wanted = Math.max(1, Math.min(2, Math.sqrt(PNG_PIXELS / (width * height))));
  const scale = Math.min(wanted, LONGEST_CANVAS_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  await nextTask();
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  await nextTask();
  URL.revokeObjectURL(src);
  download("tree.png", await canvas.convertToBlob(), "image/png");
}

/** @param {Uint8Array} content */
function print(content) {
  const srcdoc = new TextDecoder().decode(content);
  document.querySelector("iframe.printing")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { srcdoc, className: "printing" });
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

export const exportDialog = createDialog(
  "export",
  () => t("export.title", { step: step.value }),
  () => {
    /** @param {string} key */
    const doing = (key) => (python.isUp.value ? t(key) : rich(waitingNews()));
    if (search.isBusy.value) return html`<p>${doing("search.running")}</p>`;
    if (!currentTrace.value) return html`<p>${t("export.nothing")}</p>`;
    return html`${Object.entries(GROUPS).map(
      ([group, handouts]) => html`<h3>${t(`export.${group}`)}</h3>
        <div class="row">${Object.entries(handouts).map(([label, handout]) => button(label, () => write(handout)))}</div>`,
    )}
    <h3>${t("export.sheet")}</h3>
    <div class="row">${Object.entries(MENUS.sheet).map(
      ([name, usual]) => html`<label>${t(`export.${name}`)}
        <input inputmode="numeric" size="4" placeholder=${usual} .value=${address.value[partFor(name)] ?? ""}
          @input=${onValue((value) => amend({ [partFor(name)]: value }))}></label>`,
    )}</div>
    ${["worksheet", "key"].map(
      (form) => html`<div class="row">
        ${button(t(`export.print.${form}`), () => write({ form, deliver: print }))}
        ${button(t(`export.save.${form}`), () => write(file(form, `${form}.html`, "text/html")))}
      </div>`,
    )}
    <p class="quiet" role="status">${isWriting.value ? doing("export.writing") : notes.value.map(rich)}</p>
    ${refusal.value ? refused(refusal.value) : nothing}`;
  },
);

/** @param {{problem: Problem, handout: Handout}} what */
function refused({ problem: { message, setting }, handout }) {
  const fits = Number(message.values.step);
  const offer = button(
    t("export.first-steps", { step: fits }),
    () => write(handout, fits),
    "primary",
  );
  return html`${complaint("export", message)}${setting === "step" ? offer : nothing}`;
}

export const startExport = () =>
  watch([exportDialog.isOpen], () => ([refusal.value, notes.value] = [null, []]));
