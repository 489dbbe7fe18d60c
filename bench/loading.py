"""What the page costs to load and to hold: time, bytes and memory."""

import subprocess
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from statistics import median
from threading import Thread

from playwright.sync_api import Browser

from bench.tab import browser_and_site, new_tab, opened
from bench.yardstick import Figure, in_b
from solver.cli.site import single_file
from solver.puzzle.board import Shape, blank_last, spell_compactly
from solver.random_boards import random_board

_SLOW_LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1.6e6 / 8,
    "uploadThroughput": 0.75e6 / 8,
}
_SETTLING_MS = 4000
_LOAD_STOCK_PYODIDE = """async () => {
    await (await import("./pyodide.mjs")).loadPyodide()
    return performance.now()
}"""


def figures() -> Iterator[Figure]:
    with browser_and_site() as (browser, url):
        stepping = median(_seconds_until_it_steps(browser, url) for _ in range(3))
        yield Figure(
            "page: on a 1.6 Mbit/s line, until the opening example steps", stepping, "s", 2.5
        )
        with opened(browser, url) as page:
            sent = page.evaluate("bench.bytesSent()")
        yield Figure("page: sent until Python is ready", sent / 1e6, "MB", 5.8)
        yield Figure("the single file", len(single_file()) / 1e6, "MB", 12)
        yield from _starting(browser, url)
        yield from _memory(browser, url)


def _seconds_until_it_steps(browser: Browser, url: str) -> float:
    with new_tab(browser) as page:
        page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", _SLOW_LINE)
        page.goto(url, wait_until="commit")
        return float(page.evaluate("bench.secondsToFirstStep()"))


def _memory(browser: Browser, url: str) -> Iterator[Figure]:
    shape, random = Shape(10, 10), Random(10)
    with opened(browser, url) as page:
        yield Figure("page: its memory when ready", _megabytes(browser), "MB")
        for algorithm in ("bfs", "astar"):
            board = spell_compactly(random_board(blank_last(shape), shape, random), shape)
            page.evaluate("it => bench.visit(it)", f"board={board}&algorithm={algorithm}&step=end")
        yield Figure("  after two 10x10 searches to their limit", _megabytes(browser), "MB")
        page.evaluate("it => bench.visit(it)", "board=724506831")
        page.wait_for_timeout(_SETTLING_MS)
        yield Figure("  back on a 3x3", _megabytes(browser), "MB", 400)


def _megabytes(browser: Browser) -> float:
    """All that the tab's process has resident, its workers and Chromium's own code included."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = ",".join(str(each["id"]) for each in processes if each["type"] == "renderer")
    kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", tabs]).split()
    return max(map(int, kibibytes)) * 1024 / 1e6


def _starting(browser: Browser, url: str) -> Iterator[Figure]:
    handler = partial(_QuietHandler, directory="node_modules/pyodide")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as stock:
        Thread(target=stock.serve_forever, daemon=True).start()

        def ours() -> float:
            with opened(browser, url) as page:
                return float(page.evaluate("performance.now()")) / 1000

        def bare() -> float:
            with browser.new_page() as page:
                page.goto(f"http://127.0.0.1:{stock.server_port}/README.md")
                return float(page.evaluate(_LOAD_STOCK_PYODIDE)) / 1000

        yield Figure("page: opened until ready", in_b(ours, 5))
        share = median(ours() / bare() for _ in range(7))
        yield Figure("  against a bare page that loads stock Pyodide", share, "x", 0.75)
        stock.shutdown()


class _QuietHandler(SimpleHTTPRequestHandler):
    extensions_map = {".md": "text/plain", ".mjs": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def log_message(self, format: str, *args: object) -> None:
        pass
