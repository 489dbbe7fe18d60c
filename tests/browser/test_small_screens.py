"""A phone, and a small projector with large type."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import App


@pytest.fixture(scope="module")
def phone(browser, site):
    device = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**device, reduced_motion="reduce") as context:
        app = App(context.new_page()).open(site)
        yield app
        app.assert_clean()


def test_the_sentence_and_the_tree_have_the_screen(phone):
    phone.go("board=123405786").button("Forward").tap()
    phone.expect_counts(1, 5)
    expect(phone["sentence"]).to_be_in_viewport(ratio=1)
    canvas = phone.page.locator(".scene canvas[data-drawn$=':1']")
    box = canvas.bounding_box()
    assert box["height"] > 720 * 0.45
    assert box["y"] + box["height"] <= phone.slider.bounding_box()["y"]
    canvas.tap(position={"x": 195, "y": 60})
    expect(phone["node"]).to_be_in_viewport(ratio=1)


def test_set_up_and_the_frontier_are_one_tap_away(phone):
    phone.go("board=123405786&step=1").button("Frontier").tap()
    expect(phone["frontier"].get_by_role("listitem").first).to_be_in_viewport(ratio=1)
    phone.button("Set-up").tap()
    phone.tile(5).tap()
    phone.expect_board("1 2 3 4 5 0 7 8 6")
    phone.type("123456870")
    expect(phone["notice"]).to_be_in_viewport(ratio=0.9)
    phone.button("Steps").tap()


@pytest.mark.parametrize("screen", ["search", "heuristics", "compare&methods=bfs,astar:own"])
def test_a_links_code_asks_in_view(phone, screen):
    phone.go(f"board=4,1,2/5,0,3&heuristic=own&code=def+h(b,g):return+0&screen={screen}")
    expect(phone.button("Run this code")).to_be_in_viewport(ratio=1)


def test_large_type_on_a_small_projector(app):
    app.page.set_viewport_size({"width": 1024, "height": 768})
    app.go("text=large&step=2")
    stage = app.page.locator(".stage").bounding_box()
    button = app.button("Fit all").bounding_box()
    app.page.set_viewport_size({"width": 1366, "height": 768})
    assert stage["width"] > 1024 * 0.6
    assert button["x"] + button["width"] <= stage["x"] + stage["width"]


def test_a_methods_settings_hide_nothing(app):
    app.go("board=4,1,2/5,0,3&screen=compare")
    app.button("Settings of A* · Manhattan · w = 3").click()
    expect(app.button("Remove")).to_be_in_viewport(ratio=1)
    parts = app.page.locator(".race h3, .race .settings")
    is_cut = "p => p.scrollWidth > p.clientWidth || p.scrollHeight > p.clientHeight + 2"
    assert parts.evaluate_all(f"all => all.filter({is_cut}).length") == 0
