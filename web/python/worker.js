/** The worker: runs each request as a Python Job, and hears new ones between its pauses. */

import { boot } from "./boot.js";

const SLICE_MS = 25;

/** @type {any} */
let Job;
/** What the page has asked of each running job. @type {Map<number, "run" | "stop" | "drop">} */
const orders = new Map();

self.onmessage = async ({ data }) => {
  try {
    if (data.files) {
      Job = (await boot(data.files)).pyimport("solver.doors.worker").Job;
      postMessage({ ready: true });
    } else if (data.name) await run(data);
    else if (orders.has(data.id)) orders.set(data.id, data.order);
  } catch (error) {
    postMessage({ fatal: String(error) });
  }
};

/** @param {{id: number, name: string, args: object}} request */
async function run({ id, name, args }) {
  const job = Job(name, JSON.stringify(args));
  orders.set(id, "run");
  let sliceEnd = performance.now() + SLICE_MS;
  while (orders.get(id) !== "drop") {
    /** @type {ArrayBuffer[]} */
    const transfer = [];
    const reply = JSON.parse(job.advance(orders.get(id) === "stop"), (_, value) => {
      if (value?.column === undefined) return value;
      const column = job.column(value.column);
      const copy = column.toJs();
      column.destroy();
      transfer.push(copy.buffer);
      return copy;
    });
    const finished = !("progress" in reply);
    if (finished || performance.now() > sliceEnd) {
      postMessage({ id, ...reply }, { transfer });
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
