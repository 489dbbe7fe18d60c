import re

import pytest
from playwright.sync_api import expect

from solver.cli import main
from tests import oracle

NILSSON = "board=283164705&goal=123804765&algorithm=astar&heuristic=misplaced&order=lurd"


def teach_the_judges_board(app, algorithm):
    app.type("2 3 4 1 5 x 7 6 8").choose("Algorithm", algorithm)
    app.expect_counts(0, 1)
    app.press("ArrowRight")
    app.expect_counts(1, 4)
    app.press("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft")
    app.expect_counts(1, 4)
    expect(app["solution"]).to_have_count(0)
    app.press("End")
    expect(app["solution"]).to_have_text(re.compile("^[udlr]{19}$"))
    assert oracle.end_of(oracle.tiles("234150768"), app["solution"].inner_text()) == oracle.GOAL


@pytest.mark.parametrize("algorithm", ["bfs", "astar"])
def test_from_typing_a_board_to_watching_it_solved(app, algorithm):
    app.page.emulate_media(reduced_motion="no-preference")
    teach_the_judges_board(app, algorithm)
    app.expect_board("1 2 3 4 5 6 7 8 0")
    app.page.emulate_media(reduced_motion="reduce")


def test_the_single_file_runs_from_disk_with_no_network(fresh, tmp_path):
    main(["build", str(tmp_path), "--single-file"])
    fresh.page.context.set_offline(True)
    fresh.open((tmp_path / "eightfold.html").as_uri())
    teach_the_judges_board(fresh, "bfs")
    teach_the_judges_board(fresh, "astar")
    fresh.expect_board("1 2 3 4 5 6 7 8 0")
    fresh.button("Heuristics").click()
    fresh.button("My own").click()
    fresh.field("Your heuristic, in Python").fill("def h(board, goal): return board != goal")
    fresh.button("Check on every board").click()
    fresh.button("Use in Search").click()
    fresh.until().press("End")
    expect(fresh.page.get_by_text("19 moves, shortest")).to_be_visible()


def test_a_step_of_nilssons_example(app):
    app.go(f"{NILSSON}&step=5").expect_counts(5, 12)
    expect(app["sentence"]).to_contain_text("lowest f = 3 + 2 = 5")
    expect(app["frontier"].get_by_role("listitem")).to_have_count(7)
    expect(app["frontier"].get_by_role("listitem").first).to_contain_text("g 4 + h 1 = f 5")
    expect(app["pseudocode"].locator(".ran")).to_contain_text(["pop lowest", "add child"])
    app.press("End")
    app.expect_counts(6, 14)
    expect(app["solution"]).to_have_text("uuldr")


def test_clicker_buttons_and_slider(app):
    app.press("PageDown", "PageDown", "PageDown", "PageUp")
    expect(app.slider).to_have_value("2")
    app.button("Forward").click()
    expect(app.slider).to_have_value("3")
    app.slider.fill("5")
    app.press("ArrowLeft")
    expect(app.slider).to_have_value("4")
    app.button("Jump to the start").click()
    app.expect_counts(0, 1)


def test_space_plays_the_whole_space_to_its_end(app):
    app.go("board=867254301&algorithm=bfs").choose("Speed", "0")
    app.press(" ")
    expect(app["solution"]).to_have_text(re.compile("^[udlr]{31}$"))
    app.expect_counts(181_438, 181_440)
    app.choose("Speed", "1")


def test_the_path_has_its_own_controls(app):
    app.go("board=123405786").press("End")
    app.expect_board("1 2 3 4 5 6 7 8 0")
    app.button("Previous move").click()
    app.expect_board("1 2 3 4 5 0 7 8 6")
    app.press("ArrowRight")
    app.expect_board("1 2 3 4 5 6 7 8 0")
    app.press("ArrowLeft")
    app.expect_board("1 2 3 4 5 0 7 8 6")
    app.press("ArrowRight")
    app.button("Copy the letters").click()
    assert app.page.evaluate("navigator.clipboard.readText()") == "rd"
    app.button("Replay the path").click()
    expect(app.button("Stop walking")).to_be_visible()


def test_the_frontier_scrolls_to_its_last_row(app):
    app.go("board=867254301&algorithm=bfs&step=100000")
    size = 1 + int(app["generated"].inner_text().replace(",", "")) - 100_001
    app["frontier"].evaluate("list => list.scrollTo(0, list.scrollHeight)")
    expect(app["frontier"].locator(f"[aria-posinset='{size}']")).to_be_in_viewport(ratio=0.9)
    app.button("Lessons").click()
    app.button("Search").click()
    expect(app.until()["frontier"].locator("[aria-posinset='1']")).to_be_in_viewport()


def test_clicking_a_node_tells_its_values_and_path(app):
    app.go(f"{NILSSON}&step=1")
    canvas = app.page.locator(".scene canvas[data-drawn$=':1']")
    canvas.click(position={"x": canvas.bounding_box()["width"] / 2, "y": 210})
    expect(app["node"]).to_contain_text("g 1 + h 3 = f 4")
    expect(app["node"].locator("code")).to_have_text("u")


def test_the_user_can_take_the_camera_and_give_it_back(app):
    app.page.locator(".scene canvas").hover()
    app.page.mouse.wheel(0, -200)
    expect(app.button("Follow")).to_have_attribute("aria-pressed", "false")
    app.button("Follow").click()
    expect(app.button("Follow")).to_have_attribute("aria-pressed", "true")


def test_reload_and_back(fresh, site):
    fresh.open(site, NILSSON).press("ArrowRight", "ArrowRight", "ArrowRight")
    expect(fresh.page).to_have_url(re.compile("step=3$"))
    fresh.choose("Algorithm", "bfs").expect_counts(0, 1)
    fresh.page.go_back()
    fresh.until().expect_counts(3, 9)
    fresh.page.reload()
    fresh.until().expect_counts(3, 9)
