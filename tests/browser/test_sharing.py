"""Links and saved drafts are stored formats. The samples here must open for good: add, never edit."""

import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

LINKS_1 = [
    ("board=283164705&goal=123804765&algorithm=astar&heuristic=misplaced&order=lurd&step=5", "5 expanded 12 generated"),
    ("board=283164705&goal=snail&algorithm=bfs&order=lurd&goal-test=generate&step=end", "26 expanded 46 generated"),
    ("board=123408765&ties=oldest&repeats=closed&visited=cantor&view=map&step=end", "11 expanded"),
    ("board=123867405&weight=2&step=end&lang=zh&text=large", "13 步"),
    ("board=243015786&algorithm=dfs&depth-limit=7&max-nodes=5000&step=end", "7 moves"),
    ("board=1,2,3/5,4,0&algorithm=bfs&anyway=1&step=end", "360 expanded"),
    ("board=412503&size=2x3&practice=node&step=1", "Which board is taken next?"),
    ("board=072461358&screen=compare&methods=greedy,astar:manhattan:weight=3&step=end&seed=2&count=5&max-depth=8", "434 expanded"),
    ("board=123405786&screen=heuristics&heuristic=own&code=def+h%28b%2C+g%29%3A%0A++return+0+%2B+1", "return 0 + 1"),
    ("lesson=cantor&page=2&board=123456780&screen=lessons&tool=rank", "Rank 46,233"),
    ("board=1,2,3,4/5,6,7,8/9,10,11,12/13,0,14,15&screen=compare&step=end", "Bidirectional"),
]  # fmt: skip
DRAFT_1 = {
    "version": 1,
    "text": "def h(b, g): return 2",
    "earlier": ["def h(b, g): return 1"],
    "approved": "def h(b, g): return 0",
    "isNewer": True,
}
DRAFT_2 = {
    "version": 2,
    "text": "def h(b, g): return 0",
    "earlier": ["def h(b, g): return 1"],
    "edited": ["def h(b, g): return 2"],
    "approved": "def h(b, g): return 0",
}


@pytest.mark.parametrize(("address", "words"), LINKS_1)
def test_stored_links_open(app, address, words):
    expect(app.go(address).page.locator("main")).to_contain_text(words)
    expect(app.page.locator(".damage")).to_have_count(0)


def test_a_stored_draft_opens(fresh, site):
    fresh.page.add_init_script(
        f"localStorage['eightfold.draft'] = {json.dumps(json.dumps(DRAFT_1))}"
    )
    fresh.open(site, f"board=1,2/3,0&screen=heuristics&heuristic=own&code={DRAFT_1['approved']}")
    editor = fresh.field("Your heuristic, in Python")
    expect(editor).to_have_text(DRAFT_1["text"])
    fresh.choose("Start from…", "My earlier draft 1")
    expect(editor).to_have_text(DRAFT_1["earlier"][0])
    fresh.go(f"board=1,2/3,0&screen=heuristics&heuristic=own&code={DRAFT_1['approved']}")
    expect(fresh["verdict-admissible"]).to_contain_text("Yes")  # with no second click
    fresh.choose("Start from…", "My earlier draft 2")
    expect(editor).to_have_text(DRAFT_1["text"])


def test_a_stored_draft_of_version_2_opens(fresh, site):
    stored = json.dumps(json.dumps(DRAFT_2))
    fresh.page.add_init_script(f"localStorage['eightfold.draft'] = {stored}")
    fresh.open(site, "board=1,2/3,0&screen=heuristics&heuristic=own")
    editor = fresh.field("Your heuristic, in Python")
    expect(editor).to_have_text(DRAFT_2["text"])
    expect(fresh["verdict-admissible"]).to_contain_text("Yes")
    for label, name in (
        ("A link’s code that I edited 1", "edited"),
        ("My earlier draft 2", "earlier"),
    ):
        fresh.choose("Start from…", label)
        expect(editor).to_have_text(DRAFT_2[name][0])


def test_a_shared_link_reopens_at_its_step_also_in_a_course_page(app, fresh, site):
    app.go("board=283164705&goal=snail&heuristic=misplaced&order=lurd").press(*["ArrowRight"] * 5)
    app.button("Share").click()
    expect(app.page.get_by_role("img", name="A QR code")).to_be_visible()
    link, embed = app["link"].inner_text(), app["embed"].inner_text()
    with app.page.expect_download() as offline:
        app.page.get_by_role("link", name="one file").click()
    assert b'id="assets/wasm' in offline.value.path().read_bytes()
    app.button("Close").click()
    fresh.open(*link.split("#")).expect_counts(5, 12)

    class CoursePage(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(embed.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), CoursePage) as course:
        Thread(target=course.serve_forever, daemon=True).start()
        fresh.home = "http://127.0.0.1:"
        fresh.page.goto(f"http://127.0.0.1:{course.server_port}/")
        frame = fresh.page.frame_locator("iframe")
        expect(frame.get_by_test_id("generated")).to_have_text("12")
        frame.get_by_role("button", name="Forward").click()
        expect(frame.get_by_test_id("generated")).to_have_text("14")
        course.shutdown()


@pytest.mark.parametrize(
    "part", ["step=5x", "view=cube", "lang=xx", "lesson=none", "heuri", "__proto__=1"]
)
def test_a_damaged_link_names_the_part_and_uses_the_rest(app, part):
    app.go(f"board=123456708&{part}").expect_board("1 2 3 4 5 6 7 0 8")
    expect(app.page.get_by_role("alert")).to_contain_text(f"could not be used: {part}")


def test_a_link_leaves_out_code_that_is_not_in_use(app):
    app.go("board=123456708&code=secret").button("Share").click()
    expect(app["link"]).to_have_text(re.compile("#board=123456708$"))
    app.button("Close").click()


def test_a_damaged_setting_can_be_left_out(app):
    app.go("board=123456708&heuristic=manhat&step=end", "error").button(
        "Leave out heuristic"
    ).click()
    expect(app["solution"]).to_have_text("r")


def test_a_link_to_a_late_step_of_a_long_deepening_opens_there(app):
    app.go("board=724506831&algorithm=iddfs&step=end").expect_counts(296_921, 514_998)
    expect(app["sentence"]).to_contain_text("The record is full")
    for before in ("board=724506831&algorithm=iddfs", ""):
        app.go(before).go("board=724506831&algorithm=iddfs&step=400000")
        expect(app.slider).to_have_value("400000")
        expect(app["sentence"]).to_contain_text("Step 400,000")
