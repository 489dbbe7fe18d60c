"""Lessons, practice and handouts."""

import re
import struct

import pytest
from playwright.sync_api import expect

from solver.cli import main
from solver.lessons import facts_for, lessons
from solver.messages import LANGUAGES, say

NILSSON = "board=283164705&goal=123804765&heuristic=misplaced&order=lurd"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", lessons())
def test_walking_a_lesson(app, name, language):
    lesson = lessons()[name]
    app.go(f"screen=lessons&lang={language}")
    app.page.get_by_role("button", name=lesson["title"][language]).click()
    for index, page in enumerate(lesson["pages"]):
        facts = {
            k: v if isinstance(v, str) else f"{v:,}" for k, v in facts_for(name, index).items()
        }
        text = re.sub(r"\*\*(?!\*)", "", page["text"][language]).format(**facts)
        expect(app.until()["lesson"].locator(".words p")).to_have_text(text)
        scene = page["scene"]
        if f"{scene}_moves" in facts and app["solution"].count():
            assert str(len(app["solution"].text_content())) == facts[f"{scene}_moves"]
        expect(app["notice"]).to_have_count(int(scene == "lost"))
        is_last = index == len(lesson["pages"]) - 1
        app.button(say("lesson.finish" if is_last else "lesson.next").render(language)).click()
    expect(app["lesson"]).to_have_count(0)


def test_a_link_into_a_lesson_runs_the_lessons_own_code_only(app):
    expect(app.go("lesson=gone-wrong&page=5")["solution"]).to_have_text(re.compile("^.{12}$"))
    expect(app.go("lesson=gone-wrong&page=5&code=x")["notice"]).to_contain_text("came in a link")


def test_a_clicker_turns_a_lessons_pages(app):
    app.go("lesson=first-search").press("PageDown", "PageDown", "PageUp")
    expect(app["lesson"]).to_contain_text("2 of 8")


def test_the_rank_follows_the_board_and_back(app):
    expect(app.go("lesson=cantor&page=2")["tool"]).to_contain_text("Rank 46,233")
    app.tile(8).click()
    expect(app["tool"]).to_contain_text("Rank 46,232")
    app.go("lesson=cantor&page=4").field("Rank").fill("362879")
    expect(app["tool"].get_by_role("img")).to_have_attribute("aria-label", "8 7 6 5 4 3 2 1 blank")
    app.field("Rank").fill("362880")
    expect(app["tool"].get_by_role("alert")).to_contain_text("0 to 362,879")


def test_inversions_follow_the_tiles(app):
    app.go("lesson=parity").tile(6).click()
    expect(app["tool"]).to_contain_text("2 inversions: even")
    expect(app["tool"].locator("path")).to_have_count(2)
    app.swap(1, 2)
    expect(app["tool"]).to_contain_text("cannot be solved")


def test_predicting_the_next_node(app):
    app.go(f"{NILSSON}&step=2").button("Predict").click()
    rows = app["frontier"].get_by_role("button")
    rows.nth(3).click()
    expect(app["feedback"]).to_contain_text("Nearly. It has the lowest f, 5")
    rows.nth(0).click()
    expect(app["feedback"]).to_contain_text("Not quite. That board has f = 6")
    expect(app.slider).to_have_value("2")
    app["frontier"].focus()
    app.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter")
    expect(app["feedback"]).to_contain_text("Right")
    expect(app.slider).to_have_value("3")
    expect(app["practice"]).to_contain_text("0 of 1 at the first try")


def test_working_out_a_successor(app):
    app.go(f"{NILSSON}&practice=values")
    for values, words in (("145", "h adds up"), ("134", "Right")):
        for name, value in zip("ghf", values, strict=True):
            app.field(name).fill(value)
        app.press("Enter")
        expect(app["feedback"]).to_contain_text(words)
    expect(app.slider).to_have_value("1")


def test_a_hint_while_playing_by_hand(app):
    app.go("board=123405786").tile(2).click()
    app.button("Hint").click()
    expect(app["advice"]).to_contain_text("Slide 2: 3 moves to go")


def saved(app, button):
    with app.page.expect_download() as download:
        app.button(button).click()
    return download.value.path().read_bytes()


def test_exports_are_the_command_lines(app, capsysbinary):
    app.go(f"{NILSSON}&step=5").button("Export").click()
    buttons = {
        form.lower(): form for form in ("SVG", "Graphviz", "TikZ", "Markdown", "CSV", "JSON")
    }
    buttons |= {"worksheet": "Save the worksheet", "key": "Save the answer key"}
    for form, button in buttons.items():
        flags = f"--goal snail --heuristic misplaced --order lurd --step 5 --format {form}"
        main(["export", "283164705", *flags.split()])
        for_excel = "\ufeff".encode() if form == "csv" else b""
        assert saved(app, button) == for_excel + capsysbinary.readouterr().out, form
    assert saved(app, "PNG").startswith(b"\x89PNG")
    app.button("Print the worksheet").click()
    expect(app.page.frame_locator("iframe").locator("section")).to_have_count(4)
    app.page.locator("iframe").evaluate("frame => frame.remove()")
    app.button("Close").click()


def test_a_large_tree_offers_its_first_steps(app):
    app.go("board=234150768&step=end").button("Export").click()
    app.button("SVG").click()
    expect(app.page.get_by_role("alert")).to_contain_text("too large for a page")
    assert b"After step 53" in saved(app, "Export up to step 53")
    app.button("Close").click()


def test_a_png_fits_an_old_iphones_canvas(app):
    app.go("board=234150768&step=53").button("Export").click()
    assert 2000 < max(struct.unpack(">II", saved(app, "PNG")[16:24])) <= 4096
    app.button("Close").click()
