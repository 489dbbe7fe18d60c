"""Review shows what it read, and loses neither the work nor its board."""

from playwright.sync_api import expect

from tests.browser.driver import App

OWN = "Your own work"


def test_the_reading_is_shown_as_boards_and_can_be_picked(fresh, site):
    fresh.open(site, "screen=review&board=152430786")
    fresh.field(OWN).fill("left, up, right, down and finally down")
    captions = fresh["reading"].locator("figcaption")
    expect(captions).to_have_text(
        ["Start", "Goal", "1. left", "2. up", "3. right", "4. down", "5. down"]
    )
    expect(fresh.button("Shuffle")).to_have_count(0)

    fresh.field(OWN).fill("9")
    expect(fresh["verdict"]).to_contain_text("more than one way")
    fresh.button("9 moves").click()
    expect(fresh["verdict"]).to_contain_text("has 5 moves, not 9")
    fresh.page.reload()
    expect(fresh.until().button("9 moves")).to_have_attribute("aria-pressed", "true")
    fresh.button("Share").click()
    expect(fresh.page.get_by_role("dialog")).to_contain_text("Your work is not in this link")


def test_two_tabs_each_keep_their_own_text(fresh, site):
    fresh.open(site, "screen=review&board=152430786").field(OWN).fill("lurdd")
    expect(fresh["verdict"]).to_contain_text("shortest path")
    second = App(fresh.page.context.new_page()).open(site, "screen=review")
    expect(second.field(OWN)).to_have_value("lurdd")
    expect(second.field("Start board")).to_have_value("1 5 2 / 4 3 x / 7 8 6")
    second.field(OWN).fill("7 moves")
    expect(second["verdict"]).to_contain_text("not 7")
    fresh.page.reload()
    expect(fresh.until().field(OWN)).to_have_value("lurdd")
    fresh.page.get_by_role("combobox", name="Earlier work").select_option(label="7 moves")
    expect(fresh.field(OWN)).to_have_value("7 moves")


def test_examples_push_out_no_text(fresh, site):
    fresh.open(site, "screen=review&board=152430786").field(OWN).fill("lurdd")
    expect(fresh["verdict"]).to_contain_text("shortest path")
    fresh.choose("Examples of work", "count").field(OWN).fill("700 nodes")
    fresh.choose("Examples of work", "path").choose("Examples of work", "log")
    for text in ("700 nodes", "lurdd"):
        fresh.button("Bring back my text").click()
        expect(fresh.field(OWN)).to_have_value(text)
    expect(fresh["verdict"]).to_contain_text("This is a shortest path")


def test_stepping_through_one_students_work_changes_no_other_row(fresh, site):
    files = {"path.txt": "lurdd", "trace.txt": "123405786 123450786 123456780"}
    given = [{"name": n, "mimeType": "", "buffer": text.encode()} for n, text in files.items()]
    fresh.open(site, "screen=review&board=152430786&meant-algorithm=astar")
    fresh.page.locator("#works").set_input_files(given)
    fresh.button("trace.txt").click()
    fresh.button("Step through it").click()
    fresh.until().expect_board("1 2 3 4 0 5 7 8 6")
    fresh.button("Share").click()
    expect(fresh.page.get_by_role("dialog")).to_contain_text("It opens nowhere else")
    fresh.press("Escape")
    fresh.button("Back to Review").click()
    expect(fresh.until()["class"].locator("tr:not(.open) .mark")).to_have_text(["Right", "Right"])
    fresh.button("Use the board from Search").click()
    expect(fresh["class"].locator("tr:not(.open) .mark")).to_have_text(["Wrong", "Right"])


def test_a_start_that_cannot_be_read_is_named_beside_its_field(fresh, site):
    fresh.open(site, "screen=review").field(OWN).fill("lurdd")
    fresh.field("Start board").fill("152430788")
    fresh.press("Enter")
    expect(fresh.page.locator("#task-complaint")).to_contain_text("8")
    fresh.type("152430786")
    expect(fresh["verdict"]).to_contain_text("This is a shortest path")
