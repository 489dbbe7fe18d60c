/** The worker: runs each request as a Python Job, and hears new ones between its pauses. */

import { boot, cacheFolder } from "./boot.js";

const SLICE_MS = 25;
/** How long a guest's code may run between two pauses. */
const GUEST_MS = 5000;
const SIGINT = 2;

/** @type {any} */
let Job;
/** @type {() => void} */
let sendNewTables;
/** @type {() => number} */
let heapSize;
/** What the page has asked of each running job. @type {Map<number, "run" | "stop" | "drop">} */
const orders = new Map();

let deadline = Infinity;
/** Pyodide keeps reading `alarm[0]`, and interrupts Python when it is SIGINT. It expects shared
 * memory there, which static hosts do not allow, so a getter watches the clock instead. */
const alarm = {
  get 0() {
    if (performance.now() < deadline) return 0;
    deadline = Infinity;
    return SIGINT;
  },
  set 0(_) {},
};

self.onmessage = async ({ data }) => {
  try {
    if (data.files) {
      const python = await boot(data.files);
      Job = python.pyimport("solver.worker").Job;
      sendNewTables = cacheFolder(python, data.tables);
      heapSize = () => /** @type {any} */ (python)._module.HEAP8.length;
      if (data.isGuest) python.setInterruptBuffer(/** @type {any} */ (alarm));
      postMessage({ ready: true });
    } else if (data.name) await run(data);
    else if (orders.has(data.id)) orders.set(data.id, data.order);
  } catch (error) {
    postMessage({ fatal: String(error) });
  }
};

/** @param {{id: number, name: string, args: object, isPatient?: boolean}} request */
async function run({ id, name, args, isPatient }) {
  const entries = Object.entries(args);
  const arrays = entries.filter(([, value]) => ArrayBuffer.isView(value));
  const plain = Object.fromEntries(entries.filter((entry) => !arrays.includes(entry)));
  const job = Job.callKwargs(name, JSON.stringify(plain), Object.fromEntries(arrays));
  orders.set(id, "run");
  let sliceEnd = performance.now() + SLICE_MS;
  while (orders.get(id) !== "drop") {
    /** @type {ArrayBuffer[]} */
    const transfer = [];
    deadline = isPatient ? Infinity : performance.now() + GUEST_MS;
    const json = job.advance(orders.get(id) === "stop");
    deadline = Infinity;
    const reply = JSON.parse(json, (_, value) => {
      if (value?.$column === undefined) return value;
      const column = job.column(value.$column);
      const copy = column.toJs();
      column.destroy();
      transfer.push(copy.buffer);
      return copy;
    });
    const finished = !("progress" in reply);
    if (finished || performance.now() > sliceEnd) {
      postMessage({ id, heap: heapSize(), ...reply }, { transfer });
      sendNewTables();
      if (finished) break;
      await letMessagesIn();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
  orders.delete(id);
  job.destroy();
}

/** Unlike a timer, a message is never delayed by the browser. */
function letMessagesIn() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).then(() => port1.close());
}
