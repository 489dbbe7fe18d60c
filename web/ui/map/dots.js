/** Dots by the hundred thousand, written straight into pixels. */

import { boardAt } from "../trace.js";

/** @typedef {{x: Float32Array, y: Float32Array, top: number, rise: (detour: number) => number}} Positions
 * x is in cells. y goes from 0 to 1, and `rise` gives it for detours up to `top`. */
/** @typedef {{scaleX: number, scaleY: number, shiftX: number, shiftY: number}} Projection */

const OFF_CANVAS = -1;
const FLOOR_SHARE = 0.6;

/** @type {WeakMap<WholeMap, Positions>} */
const scattered = new WeakMap();

/** Each board's place inside its cell, from a hash of its tiles. @param {WholeMap} map */
export function positionsOf(map) {
  const known = scattered.get(map);
  if (known) return known;
  const { boards, shape, progress, detour } = map;
  const [x, y] = [new Float32Array(progress.length), new Float32Array(progress.length)];
  const cells = boardAt(boards, shape, 0).length;
  const boardsInCell = new Int32Array(256 * 256);
  for (let dot = 0; dot < x.length; dot++) boardsInCell[progress[dot] * 256 + detour[dot]]++;
  const top = detour.reduce((most, each) => Math.max(most, each)) + 1;
  const rise = riseFor(map.length, top);
  for (let dot = 0; dot < x.length; dot++) {
    let hash = 0;
    for (let at = dot * cells; at < (dot + 1) * cells; at++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ boards[at], 0x2c1b3c6d) + 0x9e3779b9;
    }
    hash = Math.imul(hash ^ (hash >>> 16), 0x297a2d39);
    hash ^= hash >>> 15;
    // A board alone in its cell, as the start and the goal are, stands in the middle.
    const spread = 1 - boardsInCell[progress[dot] * 256 + detour[dot]] ** -0.5;
    x[dot] = progress[dot] + 0.5 + ((hash & 0xffff) / 0x10000 - 0.5) * spread;
    y[dot] = rise(detour[dot] + 0.5 + ((hash >>> 16) / 0x10000 - 0.5) * spread);
  }
  scattered.set(map, { x, y, top, rise });
  return { x, y, top, rise };
}

/** How high each detour is drawn. A search for a short path takes only small detours, so those
 * get most of the height.
 * @param {number} length @param {number} top @returns {(detour: number) => number} */
function riseFor(length, top) {
  const knee = Math.min(length + 2, top - 1);
  const share = Math.max(knee / top, FLOOR_SHARE);
  return (detour) =>
    detour < knee ? (share * detour) / knee : 1 - ((1 - share) * (top - detour)) / (top - knee);
}

/** A canvas's pixels, with all the boards as a backdrop that is drawn once for each view. */
export class DotLayer {
  static MOST_SIZE = 12;

  /**
   * @param {CanvasRenderingContext2D} context @param {Positions} positions
   * @param {Projection} view @param {string} backdrop
   */
  constructor(context, { x, y, top }, view, backdrop) {
    const { width, height } = context.canvas;
    const density = context.getTransform().a;
    this.context = context;
    this.density = density;
    this.image = context.createImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.offsets = new Int32Array(x.length);
    const edge = DotLayer.MOST_SIZE / 2;
    for (let dot = 0; dot < x.length; dot++) {
      const px = Math.floor((x[dot] * view.scaleX + view.shiftX) * density);
      const py = Math.floor((y[dot] * view.scaleY + view.shiftY) * density);
      const isInside = px >= edge && px < width - edge && py >= edge && py < height - edge;
      this.offsets[dot] = isInside ? py * width + px : OFF_CANVAS;
    }
    /** How wide a dot can be, in CSS pixels, if all the boards are to show. */
    this.fineSize = Math.sqrt((-view.scaleX * view.scaleY) / top) / (x.length > 1000 ? 45 : 12);
    const stamp = this.brush(backdrop, this.fineSize);
    for (let dot = 0; dot < x.length; dot++) stamp(dot);
    this.backdrop = this.pixels.slice();
  }

  clear() {
    this.pixels.set(this.backdrop);
  }

  /** @param {string} colour @param {number} cssSize @returns {(dot: number) => void} */
  brush(colour, cssSize) {
    const { context, pixels, offsets } = this;
    const { width } = this.image;
    const size = Math.max(1, Math.min(Math.round(cssSize * this.density), DotLayer.MOST_SIZE));
    const corner = (size >> 1) * (width + 1);
    context.fillStyle = colour; // which reads back as #rrggbb
    const bytes = [1, 3, 5].map((at) =>
      Number.parseInt(String(context.fillStyle).slice(at, at + 2), 16),
    );
    const [value] = new Uint32Array(Uint8Array.of(...bytes, 255).buffer);
    return (dot) => {
      if (offsets[dot] === OFF_CANVAS) return;
      for (let line = 0, at = offsets[dot] - corner; line < size; line++, at += width) {
        for (let across = 0; across < size; across++) pixels[at + across] = value;
      }
    };
  }

  show() {
    this.context.putImageData(this.image, 0, 0);
  }
}
