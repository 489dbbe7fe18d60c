/** A line to Python in a worker. The page has one for the solver, and one for the user's code. */

import { signal } from "@preact/signals-core";
import { say } from "../app/text.js";
import { loadRuntime, MissingAsset } from "./assets.js";
import { storedTables, storeTable } from "./tables.js";
import { unzip } from "./unzip.js";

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

class Python {
  isUp = signal(false);
  /** Why Python cannot run. @type {Maybe<Message>} */
  failure = signal(null);

  /** @type {Map<number, Call>} */
  #calls = new Map();
  /** @type {Worker | undefined} */
  #worker;
  #isStarted = false;
  #lastId = 0;
  #deaths = 0;
  #watchdog = 0;
  #isGuest;

  /** The guest runs the user's code. That has a time limit, and gets no second try after a crash.
   * @param {{isGuest: boolean}} options */
  constructor({ isGuest }) {
    this.#isGuest = isGuest;
  }

  async start() {
    if (this.#isStarted) return;
    this.#isStarted = true;
    this.failure.value = null;
    try {
      const [{ worker, ...files }, tables] = await Promise.all([
        loadRuntime(),
        this.#isGuest ? {} : storedTables(),
      ]);
      this.#worker = new Worker(await dataURL(worker), { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      this.#worker.onerror = (event) => this.#replace(event.message ?? "");
      this.#worker.postMessage({ files, tables, isGuest: this.#isGuest });
      this.#watch();
    } catch (error) {
      this.#giveUp(error instanceof MissingAsset ? error.explanation : cannotStart(String(error)));
    }
  }

  /**
   * Calls one of the functions in solver/worker, as soon as Python is up.
   * @template {keyof Calls} Name
   * @param {Name} name @param {Calls[Name]["args"]} args @param {CallOptions} [options]
   * @returns {Promise<Calls[Name]["result"]>}
   */
  call(name, args, options = {}) {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      if (options.drop?.aborted) return;
      const pending = { request: { id, name, args }, options, resolve, reject };
      this.#calls.set(id, pending);
      options.stop?.addEventListener("abort", () => this.#order(id, "stop"));
      options.drop?.addEventListener("abort", () => this.#drop(id));
      if (this.isUp.peek()) this.#send(pending);
    });
  }

  /** @param {Call} pending */
  #send({ request, options }) {
    this.#worker?.postMessage(request);
    if (options.stop?.aborted) this.#order(request.id, "stop");
    if (!this.#watchdog) this.#watch();
  }

  /** @param {number} id @param {"stop" | "drop"} order */
  #order(id, order) {
    this.#worker?.postMessage({ id, order });
  }

  /** @param {number} id */
  #drop(id) {
    if (!this.#calls.delete(id)) return;
    if (this.#isGuest && this.isUp.peek()) return this.#replace(""); // it may be in an endless loop
    this.#order(id, "drop");
    this.#watch();
  }

  /** @param {any} reply */
  #receive(reply) {
    if (reply.fatal) {
      if (!this.#isGuest) console.error(reply.fatal);
      return this.#replace(reply.fatal);
    }
    if (reply.table && !this.#isGuest) return storeTable(reply.table, reply.content);
    const pending = this.#calls.get(reply.id);
    if (reply.ready) {
      for (const waiting of this.#calls.values()) this.#send(waiting);
      this.isUp.value = true;
    } else if ("progress" in reply) pending?.options.onProgress?.(reply.progress);
    else if (pending) {
      this.#calls.delete(reply.id);
      if (this.#calls.size === 0) this.#deaths = 0;
      if (reply.error) pending.reject(new Refusal(reply.error));
      else pending.resolve(reply.result);
    }
    this.#watch();
  }

  #watch() {
    clearTimeout(this.#watchdog);
    const isAwaited = this.#worker && (this.#calls.size > 0 || !this.isUp.peek());
    const patience = this.isUp.peek() ? SILENCE_MS : BOOT_SILENCE_MS;
    this.#watchdog = isAwaited ? window.setTimeout(() => this.#replace("no answer"), patience) : 0;
  }

  /** Unanswered calls are sent again to the new worker. @param {string} cause */
  #replace(cause) {
    // A worker that could not start would only fail in the same way again.
    if (!this.isUp.peek()) return this.#giveUp(cannotStart(cause));
    if (this.#isGuest) {
      const crashed = new Refusal({ message: say("own.crashed"), setting: "code" });
      for (const pending of this.#calls.values()) pending.reject(crashed);
      this.#calls.clear();
    } else if (++this.#deaths >= TRIES) {
      return this.#giveUp(say("python.dead", { cause: lastLine(cause) }));
    }
    this.#end();
    this.start();
  }

  /** For a guest whose last program may have changed anything in it. */
  discard() {
    this.#calls.clear();
    this.#end();
  }

  /** @param {Message} reason */
  #giveUp(reason) {
    this.#end();
    [this.#deaths, this.failure.value] = [0, reason];
  }

  #end() {
    this.#worker?.terminate();
    [this.#worker, this.#isStarted, this.isUp.value] = [undefined, false, false];
    this.#watch();
  }
}

/** @param {string} text */
const lastLine = (text) => text.trim().split("\n").at(-1);

/** @param {string} cause */
const cannotStart = (cause) => say("python.cannot-start", { cause: lastLine(cause) });

/** A worker made from data: runs from file://, has no storage, and inherits the security policy.
 * @param {ArrayBuffer} gzipped @returns {Promise<string>} */
async function dataURL(gzipped) {
  const reader = new FileReader();
  reader.readAsDataURL(await unzip(gzipped, "text/javascript").blob());
  await new Promise((resolve) => (reader.onloadend = resolve));
  return String(reader.result);
}

export const python = new Python({ isGuest: false });
export const guest = new Python({ isGuest: true });
