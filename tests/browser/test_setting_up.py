import re

import pytest
from playwright.sync_api import expect

from tests import oracle


def test_bad_input_names_its_cause_and_stays(app):
    app.type("2 3 4 1 5 x 7 6 6")
    expect(app.page.get_by_role("alert")).to_contain_text("6 is there 2 times, tile 8 is missing")
    expect(app.field("Start board")).to_have_value("2 3 4 1 5 x 7 6 6")
    app.type("2 3 4 1 5 x 7 6 8")
    expect(app.page.get_by_role("alert")).to_have_count(0)


def test_typed_markup_stays_text(app):
    app.go("order=<img src=x>**", "error")
    expect(app["notice"]).to_contain_text("“<img src=x>**” is not a move order")


def test_a_board_is_taken_as_it_is_typed_or_pasted(app):
    app.field("Start board").press("Control+a")
    app.page.keyboard.type("123 405 786")
    app.expect_board("1 2 3 4 0 5 7 8 6")
    expect(app.field("Start board")).to_have_value("123 405 786")
    app.page.evaluate("navigator.clipboard.writeText('4\\t1\\t2\\n5\\t\\t3\\n')")
    app.field("Start board").blur()
    app.field("Start board").click()
    app.press("Control+v")
    app.expect_board("4 1 2 5 0 3")
    app.until().press("ArrowRight")
    expect(app.slider).to_have_value("1")


def test_an_unsolvable_board_says_why_and_offers_a_swap(app):
    app.type("123456870")
    expect(app["notice"]).to_contain_text("The start has 1 and the goal has 0")
    app.button("Swap 7 and 8").click()
    app.expect_board("1 2 3 4 5 6 7 8 0")


def test_an_unsolvable_search_can_run_dry(app):
    app.go("board=1,2,3/5,4,0&algorithm=bfs").button("Search anyway").click()
    app.until().press("End")
    app.expect_counts(360, 360)
    expect(app["sentence"]).to_contain_text("The frontier is empty")


def test_dragging_tiles_sets_the_start_and_the_goal(app):
    app.go("board=123456780").swap(8, 1)
    app.expect_board("8 2 3 4 5 6 7 1 0")
    app.unfold("Goal")
    app.tile(1, "goal").drag_to(app.tile(2, "goal"))
    expect(app.page).to_have_url(re.compile("board=823456710&goal=213456780"))
    app.button("Snail").click()
    app.expect_board("1 2 3 8 0 4 7 6 5", "goal")
    app.type("012345678", "Goal board").expect_board("0 1 2 3 4 5 6 7 8", "goal")


def test_clicking_tiles_plays_by_hand(app):
    app.go("board=123405786")
    for tile in (1, 5, 6):  # 1 is not next to the blank
        app.tile(tile).click()
    expect(app.page.get_by_role("status")).to_contain_text(
        re.compile(r"Solved in 2 moves\s+shortest 2")
    )
    app.button("Reset").click()
    app.expect_board("1 2 3 4 0 5 7 8 6")


def test_a_game_is_measured_from_where_it_began(app):
    app.go("board=123405786").press("End")
    app.expect_board("1 2 3 4 5 6 7 8 0")
    app.tile(8).click()
    expect(app.page.get_by_role("status")).to_contain_text("shortest 0")


def test_a_goal_of_another_size_leaves_the_start_alone(app):
    app.unfold("Goal")
    app.type("1 2 3/4 5 0", "Goal board").expect_board("1 5 2 4 3 0 7 8 6")
    expect(app.page.get_by_role("alert")).to_contain_text("is 2x3, but it should be 3x3")


def test_pasted_homework_sets_the_goal_too(app):
    app.type("Start:\n2 8 3\n1 6 4\n7 0 5\nGoal:\n1 2 3\n8 0 4\n7 6 5").press("End")
    expect(app["solution"]).to_have_text("uuldr")


@pytest.mark.parametrize(("distance", "lengths"), [("", range(1, 32)), ("14", [14])])
def test_shuffle(app, distance, lengths):
    app.field("moves away").fill(distance)
    app.button("Shuffle").click()
    tiles = oracle.tiles(app.until()["board"].get_attribute("data-tiles").split())
    assert tiles != oracle.tiles("152430786")
    assert oracle.distances()[tiles] in lengths


def test_an_example_brings_its_conventions(app):
    app.choose("Examples", "nilsson").press("End")
    app.expect_counts(6, 14)


def test_only_the_options_that_apply_are_shown(app):
    expect(app.page.get_by_label("Heuristic", exact=True)).to_be_visible()
    app.choose("Algorithm", "bfs")
    expect(app.page.get_by_label("Heuristic", exact=True)).to_have_count(0)


@pytest.mark.parametrize(
    ("address", "cause"),
    [("board=1234567", "is missing"), ("algorithm=best", "“best” is not"), ("order=uu", "order")],
)
def test_a_bad_address_says_what_is_wrong(app, address, cause):
    expect(app.go(address, "error")["notice"]).to_contain_text(cause)


def test_two_grids_are_offered_as_a_start_and_goal_or_as_two_starts(app):
    grids = "4 8 7\n2 0 5\n3 1 6\n\n4 1 8\n0 2 7\n3 6 5"
    app.type(grids).expect_board("1 5 2 4 3 0 7 8 6")
    app.button("Two starts").click()
    expect(app.until().page.get_by_role("combobox", name="2 boards read")).to_be_visible()
    app.type(grids).button("Start and goal").click()
    app.until().press("End")
    expect(app.page.get_by_text("7 moves, shortest")).to_be_visible()


def test_a_file_that_is_not_utf_8_is_refused(app):
    content = "初始：283164705\n目标：123804765".encode("gbk")
    app.page.locator("#file").set_input_files({"name": "a", "mimeType": "", "buffer": content})
    expect(app.page.get_by_role("alert")).to_contain_text("not UTF-8")
