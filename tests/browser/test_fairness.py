"""Every screen says what is so, and nothing that the user did is lost."""

import re

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(("algorithm", "step"), [("idastar", 5), ("iddfs", 1)])
def test_the_start_is_the_right_pick_at_the_end_of_a_round(app, algorithm, step):
    app.go(f"board=234150768&algorithm={algorithm}&practice=node&step={step}")
    app["frontier"].get_by_role("button").click()
    expect(app["feedback"]).to_contain_text("Right")


def test_a_double_click_answers_once(app):
    app.go("board=234150768&algorithm=bfs&practice=node&step=1")
    box = app["frontier"].get_by_role("button").first.bounding_box()
    app.page.mouse.click(box["x"] + 20, box["y"] + 20)
    expect(app.slider).to_have_value("2")
    app.page.mouse.down(click_count=2)
    app.page.mouse.up(click_count=2)
    app["frontier"].get_by_role("button").last.click()  # wrong, and Python marks in order
    expect(app["feedback"]).to_contain_text("Not quite")
    expect(app.slider).to_have_value("2")


def test_the_next_question_starts_with_empty_fields(app):
    app.go("board=234150768&practice=values").field("g").fill("7")
    app.button("Forward").click()
    expect(app.field("g")).to_have_value("")


def test_the_key_names_what_was_not_expanded(app):
    key = app.page.locator(".stage .key")
    app.go("board=036215478&algorithm=iddfs&step=11")
    expect(key).to_contain_text("at the limit")
    app.go("board=036215478&algorithm=idastar&view=map&step=3")
    expect(key).to_contain_text("cut off")


def test_a_lesson_says_when_its_numbers_are_for_another_board(app):
    strayed = app.go("lesson=first-search&page=4")["lesson"].get_by_role("status")
    expect(strayed).to_have_count(0)
    app.type("1 2 3 8 4 0 7 6 5")
    expect(strayed).to_contain_text("These numbers are for the lesson’s")
    app.button("Go back").click()
    expect(app.until()["solution"]).to_have_text(re.compile("^.{5}$"))
    expect(strayed).to_have_count(0)


def test_a_lesson_page_shows_what_it_talks_about(app):
    app.go("lesson=gone-wrong&page=7")
    before = app["expanded"].inner_text()
    app["lesson"].get_by_role("combobox", name="Ties").select_option("low-h")
    expect(app["lesson"].locator(".words p")).to_contain_text(f"{before} boards")
    expect(app.until()["expanded"]).not_to_have_text(before)
    expect(app.go("lesson=ladder&page=2")["node"]).to_contain_text("slot in the array is 92,306")
    expect(app.go("lesson=first-search&page=5")["node"]).to_contain_text("tiles 1, 2, 6, 8")


def test_a_drag_plays_and_never_edits(app):
    app.go("board=123405786&step=1").tile(1).drag_to(app.tile(2))
    box = app["board"].bounding_box()
    middle = {"x": box["width"] / 2, "y": box["height"] / 2}
    app.tile(5).drag_to(app["board"], target_position=middle)
    app.expect_board("1 2 3 4 5 0 7 8 6")
    app.tile(1).drag_to(app.tile(2))
    app.tile(6).click()
    expect(app.page.get_by_role("status")).to_contain_text("Solved in 2 moves")
    expect(app.field("Start board")).to_have_value("1 2 3 / 4 x 5 / 7 8 6")
    expect(app.slider).to_have_value("1")


def test_tiles_can_be_swapped_by_keyboard(app):
    app.go("board=123405786").button("Swap tiles").click()
    app.tile(1).press("Enter")
    app.tile(8).press("Enter")
    app.expect_board("8 2 3 4 0 5 7 1 6")
    app.button("Swap tiles").click()


def test_a_hint_before_the_first_move(app):
    app.go("board=123405786").button("Hint").click()
    expect(app["advice"]).to_contain_text("5")


def test_back_keeps_the_language_and_the_type(app):
    app.go("board=123405786").choose("Algorithm", "bfs")
    app.button("Large type").click()
    app.button("中文").click()
    expect(app.page).to_have_url(re.compile("lang=zh"))
    app.page.go_back()
    expect(app.page).to_have_url(re.compile("#board=123405786&lang=zh&text=large$"))


def test_a_dialog_stops_the_play_and_a_link_leaves_large_type_behind(app):
    app.go("board=867254301&text=large").press(" ")
    expect(app.button("Pause")).to_be_visible()
    app.button("Share").click()
    expect(app.page.locator(".timeline [aria-label=Play]")).to_have_count(1)
    assert "text=" not in app["link"].text_content()
    app.press("Escape")


def test_a_heuristic_joins_the_race_beside_all_six(app):
    app.go("board=4,1,2/5,0,3&screen=heuristics&heuristic=gaschnig")
    app.button("Use in Compare").click()
    expect(app["card"]).to_have_count(7)
    expect(app["card"].nth(5)).to_contain_text("Greedy")


def test_a_link_to_the_last_step_does_not_play_the_path(app):
    app.go("board=234150768&step=end")
    expect(app.button("Walk the path")).to_be_visible()
    app.expect_board("2 3 4 1 5 0 7 6 8")


def test_a_beginner_is_led_to_the_first_lesson(app):
    app.page.get_by_role("link", name="New to search?").click()
    expect(app["lesson"]).to_contain_text("1 of 8")


def test_an_error_names_its_field_as_the_page_does(app):
    app.go("lang=zh&sheet-variants=many").button("导出").click()
    app.page.get_by_role("button", name=re.compile("^保存")).first.click()
    expect(app.page.get_by_role("alert")).to_contain_text("“版本数”不能是“many”")
    app.press("Escape")
