"""The page, in headless Chromium at 1366x768."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from bench.yardstick import HARDEST, Figure, in_b, timed
from tools.browser import launch_options, served

FRAME_MS = 17


def figures() -> Iterator[Figure]:
    with served() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        yield Figure("page: opened until ready", timed(lambda: _open(browser, url).close(), 3))
        yield from _tree(_open(browser, f"{url}#board={HARDEST}"))


def _open(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.add_init_script(path=Path(__file__).with_suffix(".js"))
    page.goto(url)
    _until_ready(page)
    return page


def _until_ready(page: Page) -> None:
    page.evaluate("bench.until(() => document.body.dataset.state === 'ready')")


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
