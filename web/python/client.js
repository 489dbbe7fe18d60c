/** A line to Python in a worker. The page has one for the solver, and one for the user's code. */

import { signal } from "@preact/signals-core";
import { say } from "../app/text.js";
import { loadRuntime, MissingAsset } from "./assets.js";
import { preparedReply } from "./prepared.js";
import { storedTables, storeTable } from "./tables.js";
import { unzip } from "./unzip.js";

/** A worker that is ended from outside sends no event, so silence is the only sign of it. */
const SILENCE_MS = 10_000;
const BOOT_SILENCE_MS = 120_000;
const TRIES = 3;
/** In bytes. A worker starts with a fifth of this. */
const LARGE_HEAP = 100e6;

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
 * @property {boolean} [isPatient] for work of our own that cannot pause, and is slow on a phone
 *
 * @typedef {object} Call
 * @property {{id: number, name: string, args: object}} request
 * @property {CallOptions} options
 * @property {(result: any) => void} resolve
 * @property {(error: Error) => void} reject
 */

class Python {
  isUp = signal(false);
  /** Whether any call is waiting for it to be. */
  isWaitedFor = signal(false);
  /** Whether its worker has been given any call. */
  isUsed = false;
  /** Why Python cannot run. @type {Maybe<Message>} */
  failure = signal(null);

  /** @type {Map<number, Call>} */
  #calls = new Map();
  /** @type {Worker | undefined} */
  #worker;
  #heap = 0;
  /** @type {WeakSet<Worker>} */
  #retiring = new WeakSet();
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
      this.#worker = await this.#newWorker();
      this.#listen(this.#worker);
      this.#watch();
    } catch (error) {
      this.#giveUp(error instanceof MissingAsset ? error.explanation : cannotStart(String(error)));
    }
  }

  async #newWorker() {
    const [{ worker: script, ...files }, tables] = await Promise.all([
      loadRuntime(this.#isGuest),
      this.#isGuest ? {} : storedTables(),
    ]);
    // Copying megabytes and making a worker are both slow, so they get a task each.
    const copies = structuredClone(files);
    const worker = new Worker(await dataURL(script), { type: "module" });
    worker.postMessage({ files: copies, tables, isGuest: this.#isGuest }, Object.values(copies));
    return worker;
  }

  /** @param {Worker} worker */
  #listen(worker) {
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = (event) => this.#replace(event.message ?? "");
  }

  /** Python's heap never shrinks, so only a new worker gives memory back. The old one serves until
   * that is ready, and stays if it cannot start. */
  async giveMemoryBack() {
    const old = this.#worker;
    if (this.#heap < LARGE_HEAP || !old || this.#retiring.has(old)) return;
    this.#retiring.add(old);
    const successor = await this.#newWorker();
    const { data } = await new Promise(
      (resolve) => (successor.onmessage = successor.onerror = resolve),
    );
    if (!data?.ready || old !== this.#worker) return successor.terminate();
    old.terminate();
    this.#worker = successor;
    this.#listen(successor);
    this.#receive(data);
  }

  /**
   * Calls one of the functions in solver/worker. Unless the build has, it waits for Python.
   * @template {keyof Calls} Name
   * @param {Name} name @param {Calls[Name]["args"]} args @param {CallOptions} [options]
   * @returns {Promise<Calls[Name]["result"]>}
   */
  async call(name, args, options = {}) {
    const prepared = await preparedReply(name, args);
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      if (options.drop?.aborted) return;
      if (prepared) return resolve(prepared.result);
      const pending = { request: { id, name, args }, options, resolve, reject };
      this.#calls.set(id, pending);
      options.stop?.addEventListener("abort", () => this.#order(id, "stop"));
      options.drop?.addEventListener("abort", () => this.#drop(id));
      if (this.isUp.peek()) this.#send(pending);
      else this.isWaitedFor.value = true;
    });
  }

  /** @param {Call} pending */
  #send({ request, options }) {
    this.isUsed = true;
    this.#worker?.postMessage({ ...request, isPatient: options.isPatient });
    if (options.stop?.aborted) this.#order(request.id, "stop");
    if (!this.#watchdog || options.isPatient) this.#watch();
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
    this.#heap = reply.heap ?? 0;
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
    this.isWaitedFor.value = this.#calls.size > 0 && !this.isUp.peek();
    const isAwaited = this.#worker && (this.#calls.size > 0 || !this.isUp.peek());
    const isPatient = [...this.#calls.values()].some(({ options }) => options.isPatient);
    const patience = this.isUp.peek() && !isPatient ? SILENCE_MS : BOOT_SILENCE_MS;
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
    this.isUsed = false;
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
