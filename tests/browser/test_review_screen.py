"""A student's own work, on the page."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.students import student
from tests.test_review_programs import MOVES, PATHS_IN_A_QUEUE, SOLVES, verdict_of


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
    expect(review["verdict"].locator(".exhibits figure")).to_have_count(3)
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
    source = "import resource" + MOVES + PATHS_IN_A_QUEUE + "print('<b>done</b>')"
    expect(verdict_on(fresh, source)).to_contain_text("It has not run yet")
    fresh.button("Run the program").click()
    expect(fresh["verdict"]).to_contain_text("It asks for input")
    fresh.field("Text for input()").fill("152480763")
    fresh.button("Run the program").click()
    expect(fresh["verdict"]).to_contain_text(re.compile(r"right on \d+ starts.*Breadth-first"))
    expect(fresh["printed"]).to_contain_text("<b>done</b>")
    fresh.button("Step through it").click()
    fresh.until().press("End")
    expect(fresh.page).to_have_url(re.compile("step=end"))
    moves = fresh["solution"].inner_text()
    fresh.page.reload()
    expect(fresh.until()["solution"]).to_have_text(moves)
    fresh.button("Back to Review").click()
    expect(fresh["verdict"]).to_contain_text("It is right on")
    fresh.choose("Meant to be", "astar")
    expect(fresh["verdict"]).to_contain_text("Run it again")


def test_a_witness_shows_the_function_with_its_line_marked(review):
    review.choose("Examples of work", "program").button("Run the program").click()
    expect(review["verdict"]).to_contain_text("your h (line 7) gives 2")
    expect(review["excerpt"]).to_contain_text("def h(board):")
    expect(review["excerpt"].locator("mark")).to_have_text(re.compile(r"7\s+return sum\("))
    expect(review["details"].get_by_text("Its goal is 123456780")).to_be_hidden()
    review.button("Step through it").click()
    expect(review.until()["own-search"]).to_contain_text("counts the blank")
    review.press("ArrowRight")
    expect(review["sentence"]).to_contain_text("Your program took this board, with g = 0 and h = 2")


def test_a_heuristic_that_was_checked_before_cannot_spoil_a_program(app):
    code = "import builtins\nbuiltins.abs = lambda x: 0\ndef h(board, goal):\n    return 0"
    app.go(f"screen=heuristics&heuristic=own&code={quote(code)}").button("Run this code").click()
    expect(app["verdict-admissible"]).to_contain_text("Yes")
    app.go("screen=review").choose("Examples of work", "program").button("Run the program").click()
    expect(app["verdict"]).to_contain_text("your h (line 7) gives 2")


def test_the_page_and_the_command_line_agree(review):
    """The depth-first search leaves a long chain of nodes, which is fatal to free in Pyodide."""
    students = [student(1, "dfs"), student(3, "astar"), student(0, fault="keeps-first-path")]
    for written in students:
        files, _, typed, words, *_ = written.program
        review.choose("Meant to be", written.meant["algorithm"])
        given = [{"name": n, "mimeType": "", "buffer": text.encode()} for n, text in files.items()]
        review.page.locator("#works").set_input_files(given)
        review.field("Text for input()").fill(typed)
        review.field("Arguments").fill(" ".join(words))
        review.button("Run the program").click()
        wanted = verdict_of(written).sentences[0].render()
        expect(review["verdict"]).to_contain_text(wanted, timeout=60_000)


def test_trials_show_their_progress_and_can_be_cancelled(review):
    verdict_on(review, SOLVES.replace("    while heap:", "    while heap and sum(range(99999)):"))
    review.button("Run the program").click()
    expect(review.page.get_by_role("status").filter(has_text="Trying start")).to_be_visible()
    review.button("Cancel").click()
    expect(review.button("Run the program")).to_be_visible()
    expect(review["verdict"]).to_contain_text("It has not run yet")


def test_a_file_is_read_in_the_encoding_that_it_names(review):
    source = f"# -*- coding: cp936 -*-\n{SOLVES}print('完成')"
    given = {
        "name": "main.py",
        "mimeType": "",
        "buffer": source.replace(' if t != "0"', "").encode("gbk"),
    }
    review.page.locator("#works").set_input_files(given)
    review.button("Run the program").click()
    expect(review["printed"]).to_contain_text("完成")


STORED_BY_0_3_0 = """async ([text, report]) => {
    const opening = indexedDB.open("eightfold-review")
    const { target } = await new Promise(done => opening.onsuccess = done)
    const change = target.result.transaction("work", "readwrite")
    const place = { key: "review.place.pasted", values: { file: "pasted", line: 9 } }
    const where = { key: "review.at-line", values: { place } }
    const ending = { key: "review.ending.endless", values: { where, detail: "", limit: 20000000 } }
    change.objectStore("work").put({
        version: 1, text, earlier: "my notes", files: {}, input: "123405786", args: "",
        runs: { pasted: report },
    }, "work")
    change.objectStore("work").put({
        version: 1, id: "old", puzzle: { board: "123405786", goal: "123456780" },
        values: new Float64Array([-1, 3, 5]), sentences: [ending],
    }, "steps")
    await new Promise(done => change.oncomplete = done)
}"""


def test_work_stored_by_release_0_3_0_opens_whole(fresh, site):
    source = MOVES + PATHS_IN_A_QUEUE
    report = (
        '[[["pasted", 16, true, 9, "010203040005070806"]], "Start? ", "finished", "", "", null]'
    )
    fresh.open(site, "screen=review").page.evaluate(STORED_BY_0_3_0, [source, report])
    fresh.go("board=123405786&goal=123456780&algorithm=astar&work=old&step=end", "error")
    fresh.page.reload()
    expect(fresh.until()["solution"]).to_have_text("rd")
    expect(fresh["own-search"]).to_contain_text("It was stopped at line 9, for running too long.")
    fresh.button("Back to Review").click()
    expect(fresh.field("Your own work")).to_have_value(source)
    expect(fresh.field("Text for input()")).to_have_value("123405786")
    expect(fresh["printed"]).to_have_text("Start?")
    fresh.button("Run the program").click()
    expect(fresh["verdict"]).to_contain_text("It is right on")
    fresh.button("Bring back my text").click()
    expect(fresh.field("Your own work")).to_have_value("my notes")


def test_a_link_to_someones_own_search_says_where_it_is(app):
    expect(app.go("board=123405786&work=abc", "error")["notice"]).to_contain_text("their browser")
