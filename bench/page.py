"""The page, in headless Chromium at 1366x768."""

from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from statistics import median, quantiles
from threading import Thread

from playwright.sync_api import Browser, Page, sync_playwright

from bench.yardstick import HARDEST, Figure, in_b
from solver.puzzle.board import Shape, blank_last, spell_compactly
from solver.random_boards import random_board
from solver.search.algorithms import ALGORITHMS
from tools.browser import launch_options, served

FRAME_MS = 17
_TYPING_MS = 5000
_LOAD_STOCK_PYODIDE = """async () => {
    await (await import("./pyodide.mjs")).loadPyodide()
    return performance.now()
}"""


def figures() -> Iterator[Figure]:
    with served() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        yield from _loading(browser, url)
        hardest = f"{url}#board={HARDEST}"
        with _open(browser, hardest) as page:
            yield from _tree(page)
        for work, measure, target in (
            ("the map, first drawn", "bench.secondsToMap()", 3),
            ("a race of six, first drawn", "bench.secondsToRace()", 8),
            ("Heuristics, until its first verdicts", "bench.secondsToVerdict('zero')", None),
            ("Heuristics, until its last", "bench.secondsToVerdict('gaschnig')", None),
        ):
            yield Figure(
                f"page: {work}", in_b(partial(_first, browser, hardest, measure), 5), target=target
            )
        with _open(browser, f"{hardest}&screen=compare") as page:
            yield from _frames("scrubbing that race", page.evaluate("bench.scrub()"))
        checking = in_b(partial(_check, browser, hardest), 3)
        yield Figure("page: checking a typed Manhattan, its worker up", checking, target=8)
        yield from _each_feature(browser, url)
        yield from _fifteen(browser, url)
        yield from _tour(browser, url)


def _loading(browser: Browser, url: str) -> Iterator[Figure]:
    """Each in a new profile, so with nothing cached."""
    handler = partial(_QuietHandler, directory="node_modules/pyodide")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as stock:
        Thread(target=stock.serve_forever, daemon=True).start()

        def ours() -> float:
            with _open(browser, url) as page:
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


def _tour(browser: Browser, url: str) -> Iterator[Figure]:
    """Every algorithm and screen, and the heaviest exports, at their largest."""
    fifteen = "board=13,5,4,10/9,12,8,14/2,3,7,1/0,15,11,6&goal=blank-first"
    stops = [f"board=724506831&goal=blank-first&algorithm={name}" for name in ALGORITHMS]
    stops += [
        f"board={HARDEST}&{rest}"
        for rest in ("algorithm=bfs&view=map", "view=lists", "screen=compare", "screen=heuristics")
    ]
    stops += ["lesson=ladder&page=9", fifteen]
    stops += [f"{fifteen}&algorithm={name}" for name in ("bfs", "dfs", "astar&heuristic=misplaced")]
    stops += ["screen=heuristics&heuristic=own"]
    exports = {"PNG": "board=724506831&step=56", "JSON": f"board={HARDEST}&algorithm=bfs&step=end"}
    with _open(browser, url) as page:
        longest = [page.evaluate("it => bench.longestTaskAt(it)", stop) for stop in stops]
        longest += [
            page.evaluate("it => bench.longestTaskIn(...it)", [*e]) for e in exports.items()
        ]
    yield Figure("page: longest main-thread task on a tour of everything", max(longest), "ms", 100)


def _each_feature(browser: Browser, url: str) -> Iterator[Figure]:
    with _open(browser, url) as page:

        def figure(work: str, measure: str, argument: str, runs: int = 3) -> Figure:
            timing = in_b(
                lambda: float(page.evaluate(f"it => bench.{measure}(it)", argument)), runs
            )
            return Figure(f"page: {work}", timing)

        for name in ALGORITHMS:
            address = f"board=724506831&algorithm={name}"
            yield figure(f"{name}, on a board 20 moves away", "secondsToAnswer", address)
        page.evaluate("it => bench.visit(it)", "board=724506831&step=40")
        for button in ("PNG", "Markdown", "Save the answer key"):
            yield figure(f"export of 40 steps: {button}", "secondsToExport", button)
        page.evaluate("it => bench.visit(it)", f"board={HARDEST}&algorithm=bfs&step=end")
        yield figure("export of 181,440 nodes: JSON", "secondsToExport", "JSON", 1)
        page.evaluate("it => bench.visit(it)", "screen=compare")
        yield figure("the experiment", "secondsAfterPressing", "Run", 1)


def _fifteen(browser: Browser, url: str) -> Iterator[Figure]:
    shape, random = Shape(4, 4), Random(2027)

    def answer(page: Page) -> float:
        board = spell_compactly(random_board(blank_last(shape), shape, random), shape)
        return float(page.evaluate("it => bench.secondsToAnswer(it)", f"board={board}"))

    def first_answer() -> float:
        with _open(browser, url) as page:
            return answer(page)

    yield Figure(
        "page: a random 4x4, tables included, median of 5", in_b(first_answer, 5), target=30
    )
    with _open(browser, url) as page:
        answer(page)
        yield Figure("  the median of the next 31", in_b(partial(answer, page), 31), target=2)


def _first(browser: Browser, url: str, measure: str) -> float:
    """On a new page each time, so that nothing is cached."""
    with _open(browser, url) as page:
        return float(page.evaluate(measure))


def _check(browser: Browser, url: str) -> float:
    """The page's first check of any kind. The Heuristics screen has been open for a few seconds."""
    with _open(browser, f"{url}&screen=heuristics&heuristic=own") as page:
        page.get_by_label("Start from").select_option("manhattan")
        page.wait_for_timeout(_TYPING_MS)
        return float(page.evaluate("bench.secondsAfterPressing('Check on every board')"))


def _open(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.add_init_script(path=Path(__file__).with_suffix(".js"))
    page.goto(url)
    _until_ready(page)
    return page


def _until_ready(page: Page) -> None:
    page.evaluate("bench.until(bench.isReady)")


def _tree(page: Page) -> Iterator[Figure]:
    def to_last_step() -> float:
        elapsed: float = page.evaluate("bench.secondsToLastStep('bfs')")
        page.evaluate("bench.choose('Algorithm', 'astar')")  # so that B is timed on an idle page
        _until_ready(page)
        return elapsed

    yield Figure("page: choosing BFS until its last step is drawn", in_b(to_last_step), target=2.5)
    page.evaluate("bench.secondsToLastStep('bfs')")
    yield from _frames("zooming that tree", page.evaluate("bench.zoom()"))
    page.get_by_role("button", name="Fit all").click()
    yield from _frames("scrubbing that tree", page.evaluate("bench.scrub()"))


def _frames(work: str, times: list[float]) -> Iterator[Figure]:
    yield Figure(f"page: {work}, median frame", median(times), "ms", FRAME_MS)
    yield Figure("  its 95th percentile", quantiles(times, n=20)[-1], "ms")
