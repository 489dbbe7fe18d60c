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

  frame: () => new Promise(requestAnimationFrame),

  async until(isThere) {
    while (!isThere()) await this.frame();
  },

  isReady: () => document.body.dataset.state === "ready",

  press(name) {
    [...document.querySelectorAll("button")].find((b) => b.textContent.trim() === name).click();
  },

  choose(label, value) {
    const menu = document.querySelector(`select[aria-label="${label}"]`);
    menu.value = value;
    menu.dispatchEvent(new Event("change"));
  },

  async secondsToLastStep(algorithm) {
    const began = performance.now();
    this.choose("Algorithm", algorithm);
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "End", bubbles: true }));
    await this.until(() => {
      const last = document.querySelector("[type=range]").max;
      const drawn = document.querySelector("canvas").dataset.drawn;
      return this.isReady() && drawn.endsWith(`:${last}`);
    });
    await this.frame();
    return (performance.now() - began) / 1000;
  },

  async secondsToMap() {
    const began = performance.now();
    this.press("Map");
    await this.until(() => this.isReady() && document.querySelector("canvas").dataset.drawn);
    await this.frame();
    return (performance.now() - began) / 1000;
  },

  async secondsToRace() {
    const began = performance.now();
    this.press("Compare");
    const drawn = () => [...document.querySelectorAll("canvas")].filter((c) => c.dataset.drawn);
    await this.until(() => this.isReady() && drawn().length === 6);
    await this.frame();
    return (performance.now() - began) / 1000;
  },

  async secondsToCheck() {
    const began = performance.now();
    this.press("Check on every board");
    await this.until(() => this.isReady() && document.querySelector("[data-testid=report]"));
    await this.frame();
    return (performance.now() - began) / 1000;
  },

  async secondsToAnswer(board) {
    const began = performance.now();
    location.hash = `board=${board}&step=end`;
    await this.until(() => this.isReady() && document.querySelector("[data-testid=solution]"));
    const elapsed = (performance.now() - began) / 1000;
    location.hash = "";
    await this.until(() => this.isReady() && !document.querySelector("[data-testid=solution]"));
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
