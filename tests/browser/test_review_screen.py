"""A student's own work, on the page."""

import csv
import re

import pytest
from playwright.sync_api import expect

from solver.reviewing.examples import WORK_EXAMPLES
from tests.test_review_programs import IMPORTS_SOLVER, MOVES, PATHS_IN_A_QUEUE


@pytest.fixture
def review(app):
    """The work is kept in the browser, so the last test's is put away."""
    app.go("screen=review")
    if app.button("Put these files away").count():
        app.button("Put these files away").click()
    app.field("Your own work").fill("")
    return app


def verdict_on(app, text):
    app.field("Your own work").fill(text)
    return app["verdict"]


def test_a_trace_opens_at_its_wrong_step_and_can_race(review):
    review.choose("Examples of work", "trace")
    expect(review["verdict"]).to_contain_text("leaves g out")
    expect(review["verdict"].get_by_role("figure")).to_have_count(3)
    review.button("See step 8 in the tree").click()
    expect(review.until()["sentence"]).to_contain_text(re.compile(r"f = 11, but S\d+ came first"))
    expect(review["node"].get_by_role("img")).to_have_accessible_name("4 1 blank 7 5 3 8 2 6")
    expect(review["own-search"]).to_contain_text("At step 8")
    review.button("Lists").click()
    expect(review["lists"].locator("tbody tr")).to_have_count(9)
    review.button("Map").click()
    expect(review.page.locator(".scene canvas[data-drawn$=':8']")).to_be_visible()

    review.button("Back to Review").click()
    review.button("Race it").click()
    expect(review["card"].last).to_contain_text("My own search")
    review.until().press("End")
    expect(review["card"].last).to_contain_text("8 expanded")


def test_a_wrong_path_plays_up_to_the_move_that_fails(review):
    review.choose("Examples of work", "path")
    expect(review["verdict"]).to_contain_text("move 6 (r) takes the blank off the board")
    review.expect_board("1 2 0 4 5 3 7 8 6")


def test_moves_given_as_a_start_lead_here_and_lose_nothing(review):
    review.field("Your own work").fill("my own notes")
    review.go("board=152480763").type("Down Left Up Up Right Down Down")
    expect(review["verdict"]).to_contain_text("This is a shortest path")
    review.button("Bring back my text").click()
    expect(review.field("Your own work")).to_have_value("my own notes")


def test_a_count(review):
    review.choose("Examples of work", "count")
    expect(review["verdict"]).to_contain_text("ties to the oldest")


def test_a_program_runs_after_a_click_and_survives_a_reload(fresh, site):
    fresh.open(site, "screen=review")
    source = MOVES + PATHS_IN_A_QUEUE + "print('<b>done</b>')"
    expect(verdict_on(fresh, source)).to_contain_text("It has not run yet")
    fresh.button("Run the program").click()
    expect(fresh["verdict"]).to_contain_text("It asks for input")
    fresh.field("Text for input()").fill("152480763")
    fresh.button("Run the program").click()
    expect(fresh["verdict"]).to_contain_text("correct search: Breadth-first")
    expect(fresh["printed"]).to_contain_text("<b>done</b>")
    fresh.button("Step through it").click()
    fresh.until().press("End")
    expect(fresh.page).to_have_url(re.compile("step=end"))
    fresh.page.reload()
    expect(fresh.until()["solution"]).to_have_text("dluurdd")
    fresh.button("Back to Review").click()
    expect(fresh["verdict"]).to_contain_text("correct search: Breadth-first")


def test_a_link_to_someones_own_search_says_where_it_is(app):
    expect(app.go("board=123405786&work=abc", "error")["notice"]).to_contain_text("their browser")


def test_a_class_gives_a_table_and_a_csv(review):
    files = {
        "main.py": IMPORTS_SOLVER,
        "solver.py": MOVES,
        "board.txt": "234150768",
        "=blank.py": WORK_EXAMPLES["program"].text,
        "numbers.py": "import numpy",
        "endless.py": "while True:\n    try:\n        while True: pass\n    except:\n        pass",
        "<i>by hand.txt": WORK_EXAMPLES["trace"].text,
    }
    review.choose("Meant to be", "astar").choose("With", "manhattan")
    given = [{"name": n, "mimeType": "", "buffer": text.encode()} for n, text in files.items()]
    review.page.locator("#works").set_input_files(given)
    review.button("Run 4 programs").click()
    expect(review.button("Run again")).to_be_visible(timeout=120_000)
    review.until().button("<i>by hand.txt").click()
    expect(review["verdict"]).to_contain_text("At step 8")
    with review.page.expect_download() as download:
        review.button("Download CSV").click()
    rows = {row[0]: row for row in csv.reader(download.value.path().read_text().splitlines())}
    assert [row[2] for row in rows.values()] == ["right", "yes", "no", "unknown", "unknown", "no"]
    assert rows["'=blank.py"][4] == "counts-blank"
    assert "It imports numpy" in rows["numbers.py"][5]
    assert "running too long" in rows["endless.py"][5]
