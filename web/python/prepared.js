/** Replies that the build got from the solver, so that what everyone sees first needs no wait.
 * tools/prepared.py chooses them. */

import { loadAsset, MissingAsset } from "./assets.js";
import { keyOf } from "./key.js";
import { unzip } from "./unzip.js";

/** @type {Record<string, {from(values: number[]): unknown}>} */
const ARRAYS = { B: Uint8Array, i: Int32Array, d: Float64Array };

/** By asset, its replies by their questions. @type {Record<string, Promise<Map<string, any>>>} */
const opened = {};

/** @param {string} asset */
async function open(asset) {
  /** @type {[name: string, args: object, reply: object][]} */
  const replies = JSON.parse(await unzip(await loadAsset(asset)).text(), (_, value) =>
    value?.$array ? ARRAYS[value.$array].from(value.values) : value,
  );
  return new Map(replies.map(([name, args, reply]) => [keyOf([name, args]), reply]));
}

/** @param {string} name @param {object} args @returns {Promise<{result: any} | undefined>} */
export async function preparedReply(name, args) {
  const asset = PREPARED[name];
  try {
    return asset ? (await (opened[asset] ??= open(asset))).get(keyOf([name, args])) : undefined;
  } catch (error) {
    if (!(error instanceof MissingAsset)) throw error; // without it, Python gives the same reply
  }
}
