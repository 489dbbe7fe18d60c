// Runs inside the page, so that the driver's round trips are not in the figures.
const tasks = [0];
new PerformanceObserver((list) => {
  if (document.body.dataset.state === "loading") return;
  tasks.push(...list.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });

window.bench = {
  /** In milliseconds. The browser reports only those over 50. */
  async longestTaskAt(address) {
    tasks.length = 1;
    location.hash = `${address}&step=end`;
    await this.frameTimes(2, () => {});
    await this.until(this.isReady);
    await this.frameTimes(10, () => {});
    if (document.querySelector("[type=range]")) await this.scrub(12);
    return Math.max(...tasks);
  },

  async longestTaskIn(format, address) {
    await this.visit(address);
    tasks.length = 1;
    await this.secondsToExport(format);
    await this.frameTimes(10, () => {});
    return Math.max(...tasks);
  },

  frame: () => new Promise(requestAnimationFrame),

  async until(isThere) {
    while (!isThere()) await this.frame();
  },

  isReady: () => document.body.dataset.state === "ready",

  isLastStepDrawn() {
    const last = document.querySelector("[type=range]")?.max;
    return document.querySelector("canvas")?.dataset.drawn?.endsWith(`:${last}`);
  },

  press(name) {
    [...document.querySelectorAll("button")].find((b) => b.textContent.trim() === name).click();
  },

  choose(label, value) {
    const menu = document.querySelector(`select[aria-label="${label}"]`);
    menu.value = value;
    menu.dispatchEvent(new Event("change"));
  },

  /** From an action until a state has been drawn. */
  async seconds(act, isThere) {
    const began = performance.now();
    act();
    await this.until(isThere);
    await this.frame();
    return (performance.now() - began) / 1000;
  },

  secondsAfterPressing(name, isThere = () => true) {
    return this.seconds(
      () => this.press(name),
      () => this.isReady() && isThere(),
    );
  },

  /** Since the page was asked for. */
  async secondsToFirstStep() {
    const expanded = () => document.querySelector("[data-testid=expanded]")?.textContent;
    await this.until(expanded);
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    await this.until(
      () => expanded() === "1" && document.querySelector("canvas").dataset.drawn?.endsWith(":1"),
    );
    return performance.now() / 1000;
  },

  bytesSent: () =>
    performance.getEntries().reduce((sum, { transferSize }) => sum + (transferSize ?? 0), 0),

  secondsToLastStep(algorithm) {
    const act = () => {
      this.choose("Algorithm", algorithm);
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "End", bubbles: true }));
    };
    return this.seconds(act, () => this.isReady() && this.isLastStepDrawn());
  },

  secondsToMap() {
    return this.secondsAfterPressing("Map", () => document.querySelector("canvas").dataset.drawn);
  },

  secondsToRace() {
    const drawn = () => [...document.querySelectorAll("canvas")].filter((c) => c.dataset.drawn);
    return this.secondsAfterPressing("Compare", () => drawn().length === 6);
  },

  secondsToTry() {
    const hasVerdict = () => document.querySelector("[data-testid=details]");
    return this.secondsAfterPressing("Run the program", hasVerdict);
  },

  secondsToVerdict(name) {
    return this.seconds(
      () => this.press("Heuristics"),
      () => document.querySelector(`[data-testid=verdict-${name}]`),
    );
  },

  async secondsToExport(name) {
    this.press("Export");
    const isWritten = () => !document.querySelector("dialog [role=status]").textContent;
    const elapsed = await this.secondsAfterPressing(name, isWritten);
    document.querySelector("dialog[open]").close();
    return elapsed;
  },

  async visit(address) {
    location.hash = address;
    await this.frame();
    await this.until(this.isReady);
  },

  /** A search that gets stuck has no path to show, only a last step. */
  async secondsToAnswer(address) {
    const hasPath = () => document.querySelector("[data-testid=solution]");
    const elapsed = await this.seconds(
      () => (location.hash = `${address}&step=end`),
      () => this.isReady() && (hasPath() || this.isLastStepDrawn()),
    );
    await this.visit("");
    return elapsed;
  },

  async frameTimes(count, act) {
    const times = [];
    let before = await this.frame();
    for (let index = 0; index < count; index++) {
      act(index / count);
      const now = await this.frame();
      times.push(now - before);
      before = now;
    }
    return times;
  },

  scrub(frames = 240) {
    const slider = document.querySelector("[type=range]");
    return this.frameTimes(frames, (share) => {
      slider.value = Math.round(slider.max * Math.abs(1 - 2 * share));
      slider.dispatchEvent(new Event("input"));
    });
  },

  zoom() {
    const canvas = document.querySelector("canvas");
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const at = { clientX: left + width / 2, clientY: top + height * 0.7, bubbles: true };
    return this.frameTimes(240, (share) => {
      canvas.dispatchEvent(new WheelEvent("wheel", { ...at, deltaY: share < 0.5 ? -58 : 58 }));
    });
  },
};
