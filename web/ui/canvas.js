/** A canvas that stays sharp and in the page's colours, and paints at most once a frame. */

import { language } from "../app/text.js";
import "./canvas.css";

const COLOURS = /** @type {const} */ ([
  "ink",
  "quiet",
  "stage",
  "panel",
  "edge",
  "unreached",
  "expanded-dot",
  "dropped-dot",
  "wrong",
  "current",
  "current-fill",
  "frontier",
  "frontier-fill",
  "expanded",
  "expanded-fill",
  "dropped",
  "dropped-fill",
  "path",
  "path-fill",
]);

/**
 * @typedef {object} Surface
 * @property {CanvasRenderingContext2D} context
 * @property {number} width
 * @property {number} height
 * @property {number} rem the page's text size, in pixels
 * @property {Record<(typeof COLOURS)[number], string>} colours
 */

export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} size @param {number} [weight] */
export const font = (size, weight = 500) => `${weight} ${size}px Inter, system-ui, sans-serif`;

/** The least of 1, 2, 5, 10, 20... that sets labels `room` apart. @param {number} pitch @param {number} room */
export function labelEvery(pitch, room) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(room / pitch)));
  return power * ([1, 2, 5].find((times) => times * power * pitch >= room) ?? 10);
}

/** @typedef {{element: HTMLCanvasElement, repaint: () => void}} Canvas */

/** @param {(surface: Surface) => void} paint @param {() => void} [onResize] @returns {Canvas} */
export function createCanvas(paint, onResize) {
  const element = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (element.getContext("2d"));
  /** @type {Surface | undefined} */
  let surface;
  let frame = 0;

  function paintNow() {
    cancelAnimationFrame(frame);
    frame = 0;
    if (!surface?.width || !surface.height) return;
    context.clearRect(0, 0, surface.width, surface.height);
    paint(surface);
  }

  function measure() {
    const { clientWidth: width, clientHeight: height } = element;
    element.width = Math.round(width * devicePixelRatio);
    element.height = Math.round(height * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    const style = getComputedStyle(element);
    const colours = /** @type {Surface["colours"]} */ (
      Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)]))
    );
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    surface = { context, width, height, rem, colours };
    onResize?.();
    paintNow();
  }

  function repaint() {
    frame ||= requestAnimationFrame(paintNow);
  }

  language.subscribe(repaint);
  new ResizeObserver(measure).observe(element);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", measure);
  document.fonts.addEventListener("loadingdone", measure);

  return { element, repaint };
}
