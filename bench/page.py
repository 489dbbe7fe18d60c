"""The page, once Python is up."""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser, FilePayload, Page

from bench.review import CLASS_SIZE, PROGRAMS, zipped_class
from bench.tab import browser_and_site, opened, until_ready
from bench.yardstick import HARDEST, Figure, in_b, seconds
from solver.puzzle.board import Shape, blank_last, spell_compactly
from solver.random_boards import random_board
from solver.search.algorithms import ALGORITHMS

FRAME_MS = 17
_TYPING_MS = 5000


def figures() -> Iterator[Figure]:
    with browser_and_site() as (browser, url):
        hardest = f"{url}#board={HARDEST}"
        with opened(browser, hardest) as page:
            yield from _tree(page)
        for work, measure, target in (
            ("the map, first drawn", "bench.secondsToMap()", 3),
            ("a race of six, first drawn", "bench.secondsToRace()", 4),
            ("Heuristics, until its last verdict", "bench.secondsToVerdict('gaschnig')", 2),
        ):
            yield Figure(
                f"page: {work}", in_b(partial(_first, browser, hardest, measure), 5), target=target
            )
        odd_goal = partial(
            _first, browser, f"{url}#goal=876543210", "bench.secondsToVerdict('gaschnig')"
        )
        yield Figure("  the same, for a goal with no name", in_b(odd_goal, 3))
        with opened(browser, f"{hardest}&screen=compare") as page:
            yield from _frames("scrubbing that race", page.evaluate("bench.scrub()"))
        checking = in_b(partial(_check, browser, hardest), 3)
        yield Figure("page: checking a typed Manhattan, its worker up", checking, target=8)
        for name, (source, target) in PROGRAMS.items():
            if "waits" not in name:  # which cannot be done without threads
                trying = in_b(partial(_review, browser, url, source), 3)
                yield Figure(f"page: review {name}", trying, target=max(target, 30))
        marking = in_b(partial(_mark_a_class, browser, url), 1)
        yield Figure(f"page: mark a class of {CLASS_SIZE}", marking, target=30 * CLASS_SIZE)
        yield from _each_feature(browser, url)
        yield from _fifteen(browser, url)
        yield from _tour(browser, url)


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
    with opened(browser, url) as page:
        longest = [page.evaluate("it => bench.longestTaskAt(it)", stop) for stop in stops]
        longest += [
            page.evaluate("it => bench.longestTaskIn(...it)", [*e]) for e in exports.items()
        ]
    yield Figure("page: longest main-thread task on a tour of everything", max(longest), "ms", 100)


def _each_feature(browser: Browser, url: str) -> Iterator[Figure]:
    with opened(browser, url) as page:

        def figure(work: str, measure: str, argument: str, runs: int = 3) -> Figure:
            timing = in_b(
                lambda: float(page.evaluate(f"it => bench.{measure}(it)", argument)), runs
            )
            return Figure(f"page: {work}", timing)

        for name in ALGORITHMS:
            address = f"board=724506831&algorithm={name}"
            timing = figure(f"{name}, on a board 20 moves away", "secondsToAnswer", address)
            yield timing._replace(target=4 if name == "iddfs" else None)
        page.evaluate("it => bench.visit(it)", "board=724506831&step=40")
        for button in ("PNG", "Markdown", "Save the answer key"):
            yield figure(f"export of 40 steps: {button}", "secondsToExport", button)
        page.evaluate("it => bench.visit(it)", f"board={HARDEST}&algorithm=bfs&step=end")
        yield figure("export of 181,440 nodes: JSON", "secondsToExport", "JSON", 1)
        page.evaluate("it => bench.visit(it)", "screen=compare")
        yield figure("the experiment", "secondsAfterPressing", "Run")._replace(target=7)


def _fifteen(browser: Browser, url: str) -> Iterator[Figure]:
    shape, random = Shape(4, 4), Random(2027)

    def answer(page: Page) -> float:
        board = spell_compactly(random_board(blank_last(shape), shape, random), shape)
        return float(page.evaluate("it => bench.secondsToAnswer(it)", f"board={board}"))

    def first_answer() -> float:
        with opened(browser, url) as page:
            return answer(page)

    yield Figure(
        "page: a random 4x4, tables included, median of 5", in_b(first_answer, 5), target=30
    )
    with opened(browser, url) as page:
        answer(page)
        yield Figure("  the median of the next 31", in_b(partial(answer, page), 31), target=2)


def _first(browser: Browser, url: str, measure: str) -> float:
    """On a new page each time, so that nothing is cached."""
    with opened(browser, url) as page:
        return float(page.evaluate(measure))


def _check(browser: Browser, url: str) -> float:
    """The page's first check of any kind. The Heuristics screen has been open for a few seconds."""
    with opened(browser, f"{url}&screen=heuristics&heuristic=own") as page:
        page.get_by_label("Start from").select_option("manhattan")
        page.wait_for_timeout(_TYPING_MS)
        return float(page.evaluate("bench.secondsAfterPressing('Check on every board')"))


def _review(browser: Browser, url: str, source: str) -> float:
    """Run is pressed at once, so this includes starting the program's own Python."""
    with opened(browser, f"{url}#screen=review&meant-algorithm=astar") as page:
        page.get_by_role("textbox", name="Your own work").fill(source)
        page.get_by_role("button", name="Run the program").wait_for()
        return float(page.evaluate("bench.secondsToTry()"))


def _mark_a_class(browser: Browser, url: str) -> float:
    with opened(browser, f"{url}#screen=review&meant-algorithm=astar") as page:
        given: FilePayload = {"name": "a.zip", "mimeType": "", "buffer": zipped_class(CLASS_SIZE)}
        page.locator("#works").set_input_files(given)
        page.get_by_role("button", name=f"Run {CLASS_SIZE} programs").click()
        return seconds(lambda: page.get_by_role("button", name="Run again").wait_for(timeout=0))


def _tree(page: Page) -> Iterator[Figure]:
    def to_last_step() -> float:
        elapsed: float = page.evaluate("bench.secondsToLastStep('bfs')")
        page.evaluate("bench.choose('Algorithm', 'astar')")  # so that B is timed on an idle page
        until_ready(page)
        return elapsed

    yield Figure("page: choosing BFS until its last step is drawn", in_b(to_last_step), target=2.5)
    page.evaluate("bench.secondsToLastStep('bfs')")
    yield from _frames("zooming that tree", page.evaluate("bench.zoom()"))
    page.get_by_role("button", name="Fit all").click()
    yield from _frames("scrubbing that tree", page.evaluate("bench.scrub()"))


def _frames(work: str, times: list[float]) -> Iterator[Figure]:
    yield Figure(f"page: {work}, median frame", median(times), "ms", FRAME_MS)
    yield Figure("  its 95th percentile", quantiles(times, n=20)[-1], "ms")
