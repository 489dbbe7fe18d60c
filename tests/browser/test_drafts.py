"""The code on screen is the code that is shared, run and judged. A link displaces no draft."""

import re
from urllib.parse import parse_qs, quote

import pytest
from playwright.sync_api import expect

from solver import solve
from tests.browser.driver import App
from tests.browser.test_lab import LAB, SMALL, check, editor

MINE = "def h(b, g): return 0 # mine"
THEIRS = "print('theirs ran')\ndef h(b, g): return 99"


def link(code=THEIRS):
    return f"{SMALL}&{LAB}&code={quote(code)}"


def shared_code(app):
    app.button("Share").click()
    [code] = parse_qs(app["link"].inner_text().partition("#")[2])["code"]
    app.button("Close").click()
    return code


def recorded(app, text):
    expect(app.page).to_have_url(re.compile(text))
    return app


@pytest.fixture
def lab(app):
    editor(app.go(f"{SMALL}&{LAB}")).fill(MINE)
    return app


def test_share_has_the_code_on_screen_checked_or_not(lab):
    assert shared_code(lab) == MINE
    editor(check(lab)).fill(f"{MINE} too")
    assert shared_code(lab) == f"{MINE} too"
    expect(lab["report"]).to_have_count(0)


def test_a_links_code_waits_and_runs_as_it_is_edited(lab):
    lab.go(link("print('as sent')\ndef h(b, g): return 0").replace("screen=heuristics&", ""))
    expect(lab["notice"]).to_contain_text("print('as sent')")
    lab.button("Heuristics").click()
    expect(lab.until()["printed"]).to_have_count(0)
    editor(lab).fill("")
    editor(lab).fill("print('as edited')\ndef h(b, g): return 0")
    lab.button("Run this code").click()
    expect(lab["printed"]).to_have_text("as edited")
    lab.button("Back to my draft").click()
    editor(lab).press("Control+z")  # which must not bring the link's code into the draft
    expect(editor(lab)).to_have_text(MINE)
    expect(editor(lab.choose("Start from…", "A link’s code that I edited 1"))).to_contain_text(
        "edited"
    )


def test_verdicts_stay_with_their_own_code(lab):
    lab.go(link()).button("Run this code").click()
    expect(lab["verdict-admissible"]).to_contain_text("No")
    editor(lab.choose("Start from…", "My earlier draft 1")).press("Space")
    expect(editor(lab)).to_contain_text("# mine")
    expect(lab["report"]).to_have_count(0)
    expect(editor(lab.go(link()))).to_contain_text("return 99")
    expect(lab["verdict-admissible"]).to_contain_text("No")


def test_no_number_of_links_displaces_the_draft(lab):
    for number in range(32):
        expect(editor(lab.go(link(f"# student {number}")))).to_have_text(f"# student {number}")
        editor(lab).press("!")
    expect(editor(lab.go(f"{SMALL}&{LAB}"))).to_have_text(MINE)


def test_an_example_keeps_the_draft_before_it(lab):
    for example in ("blank", "pairs"):
        editor(lab.choose("Start from…", example)).press("Space")
    expect(editor(lab.choose("Start from…", "My earlier draft 2"))).to_have_text(MINE)


def test_search_uses_the_edited_code_or_says_that_it_has_not_run(lab):
    editor(check(lab)).fill("def h(b, g): return 5 * b.index(1)")
    lab.button("Search").click()
    expect(lab["notice"]).to_contain_text("has not run yet")
    lab.button("Heuristics").click()
    lab.button("Use in Search").click()
    lab.until().press("End")
    result = solve("412/503", heuristic=lambda b, g: 5 * b.index(1))
    lab.expect_counts(result.expanded, result.generated)


def test_two_tabs_and_a_restart(fresh, site):
    editor(check(fresh.open(site, f"{SMALL}&{LAB}"), "def h(b, g): return 0")).fill(MINE)
    other = App(fresh.page.context.new_page()).open(site, link())
    other.button("Run this code").click()
    expect(other["printed"]).to_have_text("theirs ran")
    recorded(fresh, "mine").page.reload()
    expect(editor(fresh.until())).to_have_text(MINE)
    expect(fresh.page.get_by_text("came in a link")).to_have_count(0)

    other.button("Back to my draft").click()
    editor(other).fill(f"{MINE} from the other tab")
    expect(editor(fresh)).to_contain_text("from the other tab")
    expect(check(other)["verdict-admissible"]).to_contain_text("Yes")
    other.page.goto("about:blank")
    expect(other.open(site, f"{SMALL}&heuristic=own&step=end")["solution"]).to_have_text("lurrd")
