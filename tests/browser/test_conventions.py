"""A course's conventions, costs and lists, on the page."""

import re

import pytest
from playwright.sync_api import expect

from solver import solve


def shared_link(app):
    app.button("Share").click()
    link = app["link"].text_content()
    app.press("Escape")
    return link


def test_the_closed_panel_shows_all_that_differs(app):
    expect(app["conventions"]).to_have_text("udlr")
    app.go("board=123408765&ties=board&order=left,up,right,down&repeats=copies&cost=tile&weight=1")
    expect(app["conventions"]).to_have_text(
        "ties: smallest board · lurd · Copy until expanded · tile costs"
    )
    app.go("board=123408765&algorithm=dfs&depth-limit=6")
    expect(app["conventions"]).to_have_text("limit 6 · udlr · Keep (tree search)")


def test_each_choice_is_explained_in_view(app):
    app.unfold("Conventions")
    app.choose("A board met again", "on-take")
    expect(app.page.get_by_text("Every successor is added.")).to_be_in_viewport()


def test_the_keys_step_again_after_enter_in_a_field(app):
    app.unfold("Conventions")
    app.type("lurd", "Order of the blank’s moves").press("ArrowRight")
    expect(app["expanded"]).to_have_text("1")


def test_costs_and_memory(app):
    app.go("board=236107485&algorithm=ucs&cost=tile&step=end")
    result = solve("236107485", algorithm="ucs", cost="tile")
    expect(app.page.locator(".solution p")).to_contain_text(f"Cost {result.cost}, cheapest")
    expect(app["taken"]).to_have_text(f"{result.taken:,}")
    expect(app["largestFrontier"]).to_have_text(f"{result.largest_frontier:,}")
    expect(app["deepest"]).to_have_text(f"{result.deepest:,}")
    app.choose("Algorithm", "bfs").press("End")
    expect(app.page.locator(".solution p")).to_contain_text("maybe not cheapest")


def test_the_lists_are_the_handouts(app):
    app.go("board=283164705&goal=snail&view=lists&step=3")
    rows = app["lists"].locator("tbody tr")
    expect(rows).to_have_count(4)
    app.button("Export").click()
    with app.page.expect_download() as download:
        app.button("Markdown").click()
    app.press("Escape")
    handout = re.findall(r"^\| (\d+) \|(.*)\|$", download.value.path().read_text(), re.MULTILINE)
    assert len(handout) == 4
    for (step, cells), shown in zip(handout, rows.all_inner_texts(), strict=True):
        assert re.findall(r"\w+", shown) == re.findall(r"\w+", f"{step} {cells}")

    rows.last.get_by_role("button", name="S0", exact=True).click()
    expect(app["node"].get_by_role("img")).to_have_accessible_name("2 8 3 1 6 4 7 blank 5")


def test_lists_that_are_too_long_lead_back(app):
    app.go("board=867254301&view=lists&step=end")
    app.page.get_by_role("button", name=re.compile("Go to step")).click()
    expect(app["lists"].locator("tbody tr")).to_have_count(1)


@pytest.mark.parametrize(
    ("method", "ignored"),
    [
        ({"algorithm": "idastar"}, {"weight": 3}),
        ({"algorithm": "dfs", "depth_limit": 14}, {"repeats": "reopen"}),
    ],
)
def test_a_link_of_version_1_shows_the_search_that_it_did(app, method, ignored):
    old, new = solve("234150768", **method), solve("234150768", **method, **ignored)
    assert old.generated != new.generated
    parts = "&".join(f"{k.replace('_', '-')}={v}" for k, v in (method | ignored).items())
    app.go(f"board=234150768&{parts}&step=end").expect_counts(old.expanded, old.generated)
    app.go(f"board=234150768&{parts}&step=end&v=2").expect_counts(new.expanded, new.generated)
    assert shared_link(app).endswith("&v=2")


def test_a_worksheets_seed_is_in_the_link(app):
    app.button("Export").click()
    app.field("Seed").fill("77")
    app.press("Escape")
    app.go(shared_link(app).partition("#")[2] + "&step=1")
    app.button("Export").click()
    with app.page.expect_download() as download:
        app.button("Save the answer key").click()
    app.press("Escape")
    assert "Seed 77" in download.value.path().read_text()
