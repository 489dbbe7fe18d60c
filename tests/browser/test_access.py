"""Every screen, for every reader and room."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import App

AXE = (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text("utf-8")
SCREENS = {
    "a step": ("step=3", None),
    "solved": ("board=123867405&algorithm=idastar&step=end", "Conventions"),
    "the lists": ("view=lists&step=3&node=1", None),
    "the map": ("board=4,1,2/5,0,3&view=map&step=2", "Goal"),
    "unsolvable": ("board=123456870&foo=1", None),
    "practice": ("practice=values&text=large&lang=zh", None),
    "a race": ("screen=compare&count=2&max-depth=6&step=9", "Run"),
    "a built-in": ("board=4,1,2/5,0,3&screen=heuristics&heuristic=linear-conflict", None),
    "the editor": ("board=4,1,2/5,0,3&screen=heuristics&heuristic=own", "Check on every board"),
    "an empty review": ("screen=review", None),
    "the lessons": ("screen=lessons", None),
    "a lesson": ("lesson=first-search&page=6", None),
    "the ladder": ("lesson=ladder&page=9", None),
    "ranks": ("lesson=cantor&page=4", None),
    "inversions": ("lesson=parity&page=4", None),
    "sharing": ("", "Share"),
    "exporting": ("", "Export"),
}


@pytest.mark.parametrize("screen", SCREENS)
def test_no_axe_violation_and_no_sideways_scroll(app, screen):
    address, control = SCREENS[screen]
    page = app.go(address).page
    if control:
        page.get_by_text(control, exact=True).first.click()
    app.until().page.evaluate(AXE)
    for theme, width, height in (("dark", 390, 844), ("light", 1366, 768)):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        page.set_viewport_size({"width": width, "height": height})
        violations = page.evaluate("axe.run({ preload: false })")["violations"]
        assert [(v["id"], [n["html"][:150] for n in v["nodes"]]) for v in violations] == [], (
            theme,
            width,
        )
        panes = page.locator("html, dialog[open], .sheet, .setup, .details")
        assert (
            panes.evaluate_all("all => all.filter(p => p.scrollWidth > p.clientWidth).length") == 0
        )
    page.keyboard.press("Escape")


def test_the_language_follows_the_browser_at_first(browser, site):
    with browser.new_context(locale="zh-CN") as context:
        app = App(context.new_page()).open(site)
        expect(app.page.locator("html")).to_have_attribute("lang", "zh-Hans")
        app.type("2 3 4 1 5 x 7 6 6", "初始棋盘")
        expect(app.page.get_by_role("alert")).to_contain_text("缺少棋子 8")
        app.button("English").click()
        expect(app.page.get_by_role("alert")).to_contain_text("tile 8 is missing")


def test_by_keyboard_with_each_step_announced(app):
    app.go("board=123405786").press("ArrowRight")
    expect(app["sentence"].and_(app.page.locator("[aria-live=polite]"))).to_contain_text(
        "Step 1. Took"
    )
    app.press("Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowRight")
    expect(app["node"].locator("code")).to_have_text("d")
    app.tile(5).press("Enter")
    app.expect_board("1 2 3 4 5 0 7 8 6")
