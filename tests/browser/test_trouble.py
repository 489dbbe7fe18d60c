"""Long searches, dead workers and missing files."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import App
from tools.browser import launch_options

ENDLESS = "board=14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3&goal=blank-first"
ENDLESS += "&algorithm=astar&heuristic=manhattan&max-nodes=50000000"


def test_a_long_search_shows_progress_and_can_be_cancelled(app):
    app.go(ENDLESS, "searching")
    expect(app["notice"]).to_contain_text(re.compile(r"\d,\d{3} nodes so far"))
    app.button("Cancel").click()
    expect(app.until().page.get_by_role("status")).to_contain_text("only the beginning")
    app.press("End")
    expect(app["sentence"]).to_contain_text("Cancelled")


def test_the_newest_board_wins(app):
    app.go(ENDLESS, "searching").type("123456708").press("End")
    expect(app["solution"]).to_have_text("r")


def test_a_worker_that_crashes_is_replaced(fresh, site):
    [worker] = fresh.open(site, "board=123456708").page.workers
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


def test_a_large_search_stops_early_and_its_memory_is_given_back(fresh, site):
    ten = "/".join(",".join(str((10 * r + c) * 3 % 100) for c in range(10)) for r in range(10))
    [worker] = fresh.open(site, f"board={ten}&algorithm=bfs&anyway=1&step=end").page.workers
    expect(fresh["sentence"]).to_contain_text("node limit of 250,000")
    with worker.expect_event("close"):
        fresh.go("board=123456708")
    fresh.press("ArrowRight")
    expect(fresh["sentence"]).to_contain_text("Took the only board")
    assert len(fresh.page.workers) == 1


def test_a_missing_runtime_says_what_to_do(fresh, site):
    fresh.page.route("**/wasm-*", lambda route: route.fulfill(body="Sign in to the wifi"))
    expect(fresh.open(site, state="error")["notice"]).to_contain_text("Could not load assets/wasm")
    fresh.page.unroute("**/wasm-*")
    fresh.button("Try again").click()
    fresh.until()


def test_the_source_page_says_how_to_build(fresh):
    fresh.open((Path(__file__).parents[2] / "index.html").as_uri(), state="error")
    expect(fresh.page.get_by_text("make run")).to_be_visible()


def test_with_no_javascript_the_page_says_what_it_needs(browser, site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(site)
        expect(page.get_by_text("needs JavaScript")).to_be_visible()


@pytest.mark.parametrize("lacked", ["DecompressionStream", "WebAssembly"])
def test_an_old_browser_is_told_which_would_do(fresh, site, lacked):
    fresh.page.add_init_script(f"delete window.{lacked}")
    fresh.page.goto(site)
    fresh.home = site
    expect(fresh.page.get_by_text("Safari or iOS 16.4")).to_be_visible()


def test_a_browser_that_will_do_is_not(app):
    expect(app.page.get_by_text("needs JavaScript")).to_be_hidden()


def test_too_little_memory_is_said_at_the_first_try(browser_type, site):
    with browser_type.launch(**launch_options("--js-flags=--wasm-max-mem-pages=100")) as browser:
        starved, workers = App(browser.new_page()), []
        starved.page.on("worker", lambda worker: workers.append(worker))
        expect(starved.open(site, state="error")["notice"]).to_contain_text("free memory")
        assert len(workers) == 1


def test_a_history_that_refuses_loses_nothing_and_catches_up(fresh, site):
    page = fresh.open(site).page
    page.evaluate("""() => {
        history.pushState = history.replaceState = () => { throw new Error("Too many") }
    }""")
    fresh.type("123405786").press("Space")
    expect(fresh["solution"]).to_have_text("rd")
    page.evaluate("delete history.pushState, delete history.replaceState")
    expect(page).to_have_url(f"{site}#board=123405786&step=end")
    page.go_back()
    fresh.expect_board("1 5 2 4 3 0 7 8 6")
