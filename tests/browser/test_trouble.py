"""Long searches, dead workers and missing files."""

import re
from pathlib import Path

from playwright.sync_api import expect

ENDLESS = "board=14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3&goal=blank-first"
ENDLESS += "&algorithm=astar&heuristic=manhattan&max-nodes=50000000"


def test_a_long_search_shows_progress_and_can_be_cancelled(app):
    app.go(ENDLESS, "searching")
    expect(app["notice"]).to_contain_text(re.compile(r"\d,\d{3} nodes so far"))
    app.button("Cancel").click()
    app.until().press("End")
    expect(app["sentence"]).to_contain_text("Cancelled")


def test_the_newest_board_wins(app):
    app.go(ENDLESS, "searching").type("123456708").press("End")
    expect(app["solution"]).to_have_text("r")


def test_a_worker_that_crashes_is_replaced(fresh, site):
    [worker] = fresh.open(site).page.workers
    with fresh.page.expect_worker():
        worker.evaluate("setTimeout(() => { throw new Error('crash') })")
    fresh.press("ArrowRight")
    expect(fresh["sentence"]).to_contain_text("Took the only board")
    fresh.faults = [fault for fault in fresh.faults if "crash" not in fault]


def test_a_worker_that_falls_silent_is_replaced(fresh, site):
    fresh.page.clock.install()
    [worker] = fresh.open(site).page.workers
    with worker.expect_event("close"):
        worker.evaluate("void setTimeout(close)")
    fresh.go("board=123456708", "searching").page.clock.fast_forward("00:11")
    fresh.until().press("End")
    expect(fresh["solution"]).to_have_text("r")


def test_the_board_shows_while_python_loads(fresh, site):
    held = []
    fresh.page.route("**/wasm-*", lambda route: held.append(route))
    with fresh.page.expect_request("**/wasm-*"):
        fresh.open(site, "board=283164705&goal=snail", "loading")
    fresh.expect_board("2 8 3 1 6 4 7 0 5")
    expect(fresh["notice"]).to_contain_text(re.compile(r"[1-9]\d% downloaded"))
    fresh.press("ArrowRight")
    held[0].continue_()
    fresh.until().expect_counts(1, 4)


def test_edits_made_while_python_loads_all_count(fresh, site):
    held = []
    fresh.page.route("**/wasm-*", lambda route: held.append(route))
    with fresh.page.expect_request("**/wasm-*"):
        fresh.open(site, state="loading")
    fresh.field("Start board").fill("283164705")
    fresh.unfold("Goal")
    fresh.button("Snail").click()
    held[0].continue_()
    fresh.until().expect_board("2 8 3 1 6 4 7 0 5")
    fresh.expect_board("1 2 3 8 0 4 7 6 5", "goal")


def test_a_missing_runtime_says_what_to_do(fresh, site):
    fresh.page.route("**/wasm-*", lambda route: route.fulfill(body="Sign in to the wifi"))
    expect(fresh.open(site, state="error")["notice"]).to_contain_text("Could not load assets/wasm")
    fresh.page.unroute("**/wasm-*")
    fresh.button("Try again").click()
    fresh.until()


def test_the_source_page_says_how_to_build(fresh):
    fresh.open((Path(__file__).parents[2] / "index.html").as_uri(), state="error")
    expect(fresh.page.get_by_text("make run")).to_be_visible()
