/**
 * What part of the tree is in view. A large tree is thousands of times wider than it is tall, so
 * each axis has its own zoom: neither shrinks further than it takes to fit.
 *
 * @typedef {{x: number, y: number, zoomX: number, zoomY: number}} Camera its centre and zoom
 * @typedef {{left: number, right: number, top: number, bottom: number}} Bounds in layout units
 * @typedef {object} Frame the canvas, and the room that a node takes at zoom 1, in pixels
 * @property {number} width
 * @property {number} height
 * @property {number} nodeWidth
 * @property {number} levelHeight
 */

const MARGIN = 12;
/** Room for the depths and counts beside a tree that is too far away to read. */
const GUTTER = 64;
const MOST_ZOOM = 3;
const MOST_FITTED_ZOOM = 1.25;
export const READABLE_ZOOM = 0.62;
export const LABELLED_ZOOM = 0.45;
export const CARD_ZOOM = 0.27;

/** @param {Camera} camera */
export const zoomOf = (camera) => Math.min(camera.zoomX, camera.zoomY);

/** @param {import("./layout.js").Layout} layout @param {number} first @param {number} end */
export function boundsOf({ x, y }, first, end) {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (let row = first; row < end; row++) {
    if (x[row] < left) left = x[row];
    if (x[row] > right) right = x[row];
    if (y[row] < top) top = y[row];
    if (y[row] > bottom) bottom = y[row];
  }
  return { left, right, top, bottom };
}

/** @param {Bounds} bounds @param {Frame} frame @returns {Camera} */
export function fitting({ left, right, top, bottom }, frame) {
  /** @param {number} margin */
  const across = (margin) => (frame.width - 2 * margin) / ((right - left + 1) * frame.nodeWidth);
  const fitX = across(across(2 * MARGIN) < CARD_ZOOM ? GUTTER : 2 * MARGIN);
  // In a deep tree, the card of a node at either end is far taller than its level.
  const margin = bottom - top > 10 ? 2.2 * MARGIN : MARGIN;
  const fitY = (frame.height - 2 * margin) / ((bottom - top + 1) * frame.levelHeight);
  const zoom = Math.max(1e-9, Math.min(fitX, fitY, MOST_FITTED_ZOOM));
  const [zoomX, zoomY] = [Math.max(zoom, Math.min(fitX, 1)), Math.max(zoom, Math.min(fitY, 1))];
  // A small tree hangs from the top, with room below to grow.
  const y = top - 0.5 + (frame.height / 2 - margin) / (zoomY * frame.levelHeight);
  return { x: (left + right) / 2, y, zoomX, zoomY };
}

/** The least move from `camera` that has `bounds` in view and readable.
 * @param {Bounds} bounds @param {Camera} camera @param {Frame} frame @returns {Camera} */
export function closeUp(bounds, camera, frame) {
  const zoom = Math.max(LABELLED_ZOOM, Math.min(0.9, zoomOf(fitting(bounds, frame))));
  const wasClose = zoomOf(camera) >= LABELLED_ZOOM;
  /** @param {number} at @param {number} low @param {number} high @param {number} span */
  const keep = (at, low, high, span) => {
    const reach = span / zoom / 2 - 0.7;
    return wasClose && at - reach <= low && high <= at + reach ? at : (low + high) / 2;
  };
  return {
    x: keep(camera.x, bounds.left, bounds.right, frame.width / frame.nodeWidth),
    y: keep(camera.y, bounds.top, bounds.bottom, frame.height / frame.levelHeight),
    zoomX: zoom,
    zoomY: zoom,
  };
}

/** A camera part of the way to another. Mixing 1/zoom moves the view's edges evenly, so a node
 * that is in view at both ends stays in view between them.
 * @param {Camera} from @param {Camera} to @param {number} share @returns {Camera} */
export function cameraBetween(from, to, share) {
  /** @param {number} a @param {number} b */
  const mix = (a, b) => a + (b - a) * share;
  return {
    x: mix(from.x, to.x),
    y: mix(from.y, to.y),
    zoomX: 1 / mix(1 / from.zoomX, 1 / to.zoomX),
    zoomY: 1 / mix(1 / from.zoomY, 1 / to.zoomY),
  };
}

/**
 * The camera after a gesture that zooms by `factor` about the pixel `at` and then pans.
 * @param {Camera} camera @param {Camera} whole the camera that fits the tree @param {Frame} frame
 * @param {number} factor @param {number[]} at @param {number[]} pan @returns {Camera}
 */
export function moved(camera, whole, frame, factor, at, pan) {
  const least = Math.min(zoomOf(whole) * 0.7, zoomOf(camera));
  const zoom = Math.max(least, Math.min(zoomOf(camera) * factor, MOST_ZOOM));
  /** A wide tree is zoomed out more across than down. The closer axis stays as it is until the
   * other has caught up, and then both zoom together.
   * @param {number} now @param {number} fit */
  const follow = (now, fit) => {
    const wanted = Math.max(zoom, fit * Math.min(1, zoom / zoomOf(whole)));
    const [low, high] = factor < 1 ? [now * factor, now] : [now, now * factor];
    return Math.max(low, Math.min(wanted, high));
  };
  const [zoomX, zoomY] = [follow(camera.zoomX, whole.zoomX), follow(camera.zoomY, whole.zoomY)];
  const [dx, dy] = [at[0] - frame.width / 2, at[1] - frame.height / 2];
  return {
    x: camera.x + (dx / camera.zoomX - (dx + pan[0]) / zoomX) / frame.nodeWidth,
    y: camera.y + (dy / camera.zoomY - (dy + pan[1]) / zoomY) / frame.levelHeight,
    zoomX,
    zoomY,
  };
}

/** Keeps some of the tree in view. @param {Camera} camera @param {Bounds} bounds @param {Frame} frame */
export function tethered(camera, { left, right, top, bottom }, frame) {
  const slackX = (0.4 * frame.width) / (camera.zoomX * frame.nodeWidth);
  const slackY = (0.4 * frame.height) / (camera.zoomY * frame.levelHeight);
  const x = Math.max(left - slackX, Math.min(camera.x, right + slackX));
  return { ...camera, x, y: Math.max(top - slackY, Math.min(camera.y, bottom + slackY)) };
}

/** From layout units to pixels: `x * scaleX + shiftX`. @param {Camera} camera @param {Frame} frame */
export function projection(camera, frame) {
  const [scaleX, scaleY] = [camera.zoomX * frame.nodeWidth, camera.zoomY * frame.levelHeight];
  const [shiftX, shiftY] = [
    frame.width / 2 - camera.x * scaleX,
    frame.height / 2 - camera.y * scaleY,
  ];
  return { scaleX, scaleY, shiftX, shiftY };
}
