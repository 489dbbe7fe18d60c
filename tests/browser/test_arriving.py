"""What works before Python has arrived, and what waits for it."""

import re

import pytest
from playwright.sync_api import expect

from solver.lessons import lessons

CONTENT = next(iter(lessons().values()))


@pytest.fixture
def early(fresh, site):
    """The page, with Python's download held back until `early.arrive()`."""
    held = []
    fresh.page.route("**/wasm-*", lambda route: held.append(route))
    with fresh.page.expect_request("**/wasm-*"):
        fresh.open(site, state="loading")
    fresh.expect_counts(0, 1)
    fresh.arrive = lambda: (held[0].continue_(), fresh.until())[1]
    return fresh


def test_the_opening_example_steps_and_python_takes_over_unnoticed(early):
    early.press("ArrowRight")
    expect(early["sentence"]).to_contain_text("Took the only board")
    early["frontier"].get_by_role("button").first.click()
    expect(early["node"]).to_contain_text("distances from home")
    early.button("Lists").click()
    early.press("End")
    expect(early["lists"].get_by_role("row")).to_have_count(9)
    expect(early["sentence"]).to_contain_text("goal")
    expect(early["awaited"]).to_have_count(0)
    before = early.page.locator(".stage, .details").all_inner_texts()
    assert early.arrive().page.locator(".stage, .details").all_inner_texts() == before
    early.choose("Algorithm", "bfs").press("End")
    expect(early["solution"]).to_have_text(re.compile("^.{5}$"))


def test_the_first_lesson_needs_no_python(early):
    early.page.get_by_role("link", name="Start with lesson 1").click()
    for number, page in enumerate(CONTENT["pages"], 1):
        expect(early["lesson"]).to_contain_text(f"{number} of {len(CONTENT['pages'])}")
        expect(early["lesson"]).not_to_contain_text("…")
        expect(early["generated"]).to_be_visible()
        if "practice" in page.get("show", {}):
            early["frontier"].get_by_role("button").first.click()
            expect(early["feedback"]).to_contain_text(re.compile("Right|Nearly|Not quite"))
        expect(early["awaited"]).to_have_count(0)
        early.press("PageDown")


@pytest.mark.parametrize("goal", ["", "blank-first", "snail"])
def test_the_verdicts_on_built_in_heuristics_are_not_worked_out_again(fresh, site, goal):
    [worker] = fresh.open(site, f"goal={goal}").page.workers
    worker.evaluate("self.asked = [], addEventListener('message', it => asked.push(it.data.name))")
    fresh.go(f"goal={goal}&screen=heuristics&heuristic=linear-conflict")
    expect(fresh["verdict-manhattan"]).to_contain_text("Yes")
    assert not {"check", "dominance"} & {*worker.evaluate("asked")}


def test_what_needs_python_says_how_far_the_download_is(early):
    downloading = re.compile(r"[1-9]\d% downloaded")
    early.tile(3).click()
    expect(early["awaited"]).to_contain_text(downloading)
    early.page.get_by_role("combobox", name="Algorithm").select_option("bfs")
    expect(early["notice"]).to_contain_text(downloading)
    early.arrive().expect_counts(0, 1)


def test_edits_made_while_python_loads_all_count(early):
    early.unfold("Goal")
    early.field("Start board").fill("283164705")
    expect(early["notice"]).to_contain_text("Loading Python")
    early.button("Snail").click()
    early.arrive().expect_board("2 8 3 1 6 4 7 0 5")
    early.expect_board("1 2 3 8 0 4 7 6 5", "goal")


def test_an_edit_that_waits_gives_way_to_a_lesson(early):
    early.button("Shuffle").click()
    expect(early["notice"]).to_contain_text("Loading Python")
    early.page.get_by_role("link", name="Start with lesson 1").click()
    expect(early["generated"]).to_be_visible()
    early.button("Shuffle").click()
    early.press("PageDown")
    early.expect_counts(1, 4)
    early.arrive().expect_board("2 8 3 1 6 4 7 0 5")


def test_a_field_that_python_rewrites_is_still_typed_over(early):
    early.go("board=724056831", "loading").field("Start board").click()
    early.arrive().expect_board("7 2 4 0 5 6 8 3 1")
    early.page.keyboard.type("123405786\n")
    early.expect_board("1 2 3 4 0 5 7 8 6")


def test_an_example_shows_its_board_at_once(early):
    early.page.get_by_role("combobox", name="Examples").select_option(label="The 15-puzzle")
    expect(early.tile(15)).to_be_visible()


def test_the_opening_example_can_be_practised(early):
    early.button("Predict").click()
    early["frontier"].get_by_role("button").first.click()
    expect(early["feedback"]).to_contain_text("Right")
    early.button("Work out").click()
    expect(early.button("Check")).to_be_visible()


def test_a_failed_download_leaves_the_example_and_is_tried_again_when_online(fresh, site):
    fresh.page.route("**/wasm-*", lambda route: route.fulfill(body="Sign in to the wifi"))
    fresh.open(site, state="error").press("ArrowRight")
    expect(fresh["notice"]).to_contain_text("Could not load")
    expect(fresh["expanded"]).to_be_visible()
    fresh.expect_counts(1, 4)
    fresh.page.unroute("**/wasm-*")
    fresh.page.context.set_offline(True)
    fresh.page.context.set_offline(False)
    fresh.until()


def test_the_users_code_says_when_it_waits_for_a_download(fresh, site):
    held = []
    fresh.page.route("**/whole-stdlib-*", lambda route: held.append(route))
    fresh.open(site, "board=4,1,2/5,0,3&screen=heuristics&heuristic=own")
    fresh.field("Your heuristic, in Python").fill("def h(board, goal):\n    return 0")
    fresh.button("Check on every board").click()
    expect(fresh["notice"]).to_contain_text(re.compile(r"\d\d% downloaded"))
    held[0].continue_()
    expect(fresh.until()["verdict-admissible"]).to_contain_text("Yes")


def test_the_whole_standard_library_is_fetched_ahead_for_the_users_code(fresh, site):
    with fresh.page.expect_event("requestfinished", lambda it: "whole-stdlib" in it.url):
        fresh.open(site, "board=4,1,2/5,0,3")
    fresh.page.context.set_offline(True)
    fresh.go("board=4,1,2/5,0,3&screen=heuristics&heuristic=own")
    code = "import statistics\ndef h(board, goal):\n    return statistics.mean([0, 0])"
    fresh.field("Your heuristic, in Python").fill(code)
    fresh.button("Check on every board").click()
    expect(fresh["verdict-admissible"]).to_contain_text("Yes")
