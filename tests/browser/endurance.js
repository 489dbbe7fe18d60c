// Runs inside the page, so that most actions land while Python is still busy with the last.

/** Choices that take seconds, and buttons that open the system's own dialogs. */
const SLOW = /^(iddfs|4x.|.x4)$/;
const NATIVE = /Print|Open a file|打印|打开棋盘文件/;

function among(selector, share) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const all = [...scope.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  return all[Math.floor(share * all.length)];
}

function set(control, value, ...events) {
  control.value = value;
  for (const type of events) control.dispatchEvent(new Event(type, { bubbles: true }));
}

window.endurance = {
  async act(kind, share, text) {
    if (kind === "click") {
      const control = among("button, summary, canvas", share);
      if (NATIVE.test(control.textContent + control.ariaLabel)) return;
      control.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX: 640, clientY: 150 }));
    } else if (kind === "choose") {
      const menu = among("select", share);
      const options = [...(menu?.options ?? [])].slice(1).filter(({ value }) => !SLOW.test(value));
      if (menu) set(menu, options[Math.floor(share * 997) % options.length].value, "change");
    } else if (kind === "type") {
      const field = among("textarea, input:not([type=file])", share);
      if (field) set(field, text, "input", "change", "blur");
    } else if (navigation.canGoBack) {
      await navigation.back().committed.catch(() => "an edit landed first");
    }
  },

  pause() {
    const button = document.querySelector(".timeline .primary");
    if (/Pause|暂停/.test(button?.ariaLabel)) button.click();
  },

  async search(first, count) {
    for (let number = first; number < first + count; number++) {
      const algorithm = number % 2 ? "bfs" : "ucs";
      location.hash = `board=234150768&algorithm=${algorithm}&max-nodes=${3000 + number}&step=end`;
      await new Promise((done) => addEventListener("hashchange", done, { once: true }));
      while (document.body.dataset.state !== "ready") await new Promise(requestAnimationFrame);
    }
  },
};

// Pyodide keeps its memory to itself, so each worker is made to note it as it is set up.
const NOTE = `const make = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => (self.made = await make(...given));`;
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url.replace(",", `,${btoa(NOTE.padEnd(3 * NOTE.length))}`), options); // base64 joins in threes
  }
};
