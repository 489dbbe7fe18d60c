/** The page's line to Python. It starts the worker, and replaces it if it dies. */

import { signal } from "@preact/signals-core";
import { say } from "../text.js";
import { loadRuntime, MissingAsset } from "./assets.js";

/** A worker that is ended from outside sends no event, so silence is the only sign of it. */
const SILENCE_MS = 10_000;
const BOOT_SILENCE_MS = 120_000;
const TRIES = 3;

/** Python's answer to input that it cannot use. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message.key);
    this.problem = problem;
  }
}

/**
 * @typedef {object} CallOptions
 * @property {(progress: any) => void} [onProgress]
 * @property {AbortSignal} [stop] ends the work early, and answers with what there is
 * @property {AbortSignal} [drop] ends the work, and never answers
 *
 * @typedef {object} Call
 * @property {{id: number, name: string, args: object}} request
 * @property {CallOptions} options
 * @property {(result: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

export const isUp = signal(false);
/** Why Python cannot run. @type {import("@preact/signals-core").Signal<Message | null>} */
export const failure = signal(null);

/** @type {Map<number, Call>} */
const calls = new Map();
/** @type {Worker | undefined} */
let worker;
let lastId = 0;
let deaths = 0;
let watchdog = 0;

export async function start() {
  failure.value = null;
  try {
    const files = await loadRuntime();
    // A data: worker also runs from file://, and inherits the page's security policy.
    const source = `data:text/javascript,${encodeURIComponent(WORKER_SOURCE)}`;
    worker = new Worker(source, { type: "module" });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => replace(event.message ?? "");
    worker.postMessage({ files });
    watch();
  } catch (error) {
    if (!(error instanceof MissingAsset)) return replace(String(error));
    const key = location.protocol === "file:" ? "python.from-disk" : "python.missing";
    failure.value = say(key, { file: error.message });
  }
}

/**
 * Calls one of the functions in solver/doors/worker, as soon as Python is up.
 * @param {string} name @param {object} args @param {CallOptions} [options] @returns {Promise<any>}
 */
export function call(name, args, options = {}) {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    if (options.drop?.aborted) return;
    const pending = { request: { id, name, args }, options, resolve, reject };
    calls.set(id, pending);
    options.stop?.addEventListener("abort", () => worker?.postMessage({ id, order: "stop" }));
    options.drop?.addEventListener("abort", () => {
      if (calls.delete(id)) worker?.postMessage({ id, order: "drop" });
      watch();
    });
    if (isUp.peek()) send(pending);
  });
}

/** @param {Call} pending */
function send({ request, options }) {
  worker?.postMessage(request);
  if (options.stop?.aborted) worker?.postMessage({ id: request.id, order: "stop" });
  if (!watchdog) watch();
}

/** @param {any} reply */
function receive(reply) {
  if (reply.fatal) return replace(reply.fatal);
  const pending = calls.get(reply.id);
  if (reply.ready) {
    calls.forEach(send);
    isUp.value = true;
  } else if ("progress" in reply) pending?.options.onProgress?.(reply.progress);
  else if (pending) {
    calls.delete(reply.id);
    if (calls.size === 0) deaths = 0;
    if (reply.error) pending.reject(new Refusal(reply.error));
    else pending.resolve(reply.result);
  }
  watch();
}

function watch() {
  clearTimeout(watchdog);
  const isAwaited = worker && (calls.size > 0 || !isUp.peek());
  const patience = isUp.peek() ? SILENCE_MS : BOOT_SILENCE_MS;
  watchdog = isAwaited ? window.setTimeout(() => replace("no answer"), patience) : 0;
}

/** Unanswered calls are sent again to the new worker. @param {string} cause */
function replace(cause) {
  worker?.terminate();
  worker = undefined;
  isUp.value = false;
  watch();
  if (++deaths < TRIES) start();
  else {
    deaths = 0;
    failure.value = say("python.dead", { cause: cause.trim().split("\n").at(-1) });
  }
}
