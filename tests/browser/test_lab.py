"""The Heuristics screen, and the user's code as a guest."""

from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

LAB = "screen=heuristics&heuristic=own"
SMALL = "board=4,1,2/5,0,3"


def editor(app):
    return app.field("Your heuristic, in Python")


def check(app, code=None):
    if code:
        editor(app).fill(code)
    app.button("Check on every board").click()
    return app.until()


@pytest.mark.parametrize(
    ("example", "admissible", "consistent"),
    [
        ("pairs", "overestimates on 7 boards", "No"),
        ("blank", "overestimates on 4,650 boards", "No"),
        ("corners", "Yes", "No"),
        ("manhattan", "Yes", "Yes"),
    ],
)
def test_verdicts(app, example, admissible, consistent):
    check(app.go(LAB).choose("Start from…", example))
    expect(app["verdict-admissible"]).to_contain_text(admissible)
    expect(app["verdict-consistent"]).to_contain_text(f"Consistent? {consistent}")
    expect(app["verdict-consistent"].get_by_role("img")).to_have_count(2 * (consistent == "No"))


def test_a_built_in_shows_where_its_value_comes_from(app):
    app.go("board=724506831&goal=012345678&screen=heuristics")
    expect(app["breakdown"]).to_contain_text("h = 18")
    expect(app["verdict-gaschnig"]).to_contain_text("No")
    app.tile(2).click()
    expect(app["breakdown"]).to_contain_text("h = 19")


def test_ones_own_heuristic_searches_and_races(app):
    check(app.go(f"board=123764850&repeats=closed&{LAB}").choose("Start from…", "corners"))
    app.button("Use in Search").click()
    app.until().press("End")
    expect(app.page.get_by_text("12 moves, maybe not shortest")).to_be_visible()
    app.page.go_back()
    app.until().button("Use in Compare").click()
    app.until().press("End")
    expect(app["card"].last).to_contain_text("10 moves, shortest")


def test_fractions_are_fine(app):
    check(app.go(f"{SMALL}&{LAB}"), "def h(board, goal):\n    return 0.25 * (board != goal)")
    app.button("Use in Search").click()
    expect(app.until()["sentence"]).to_contain_text("h = 0.25")


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def h(b, g):\n    return 1 / b[0]", ["Line 2", "return 1 / b[0]", "ZeroDivisionError"]),
        ("x = 1\ndef h(b, g)\n    return 0", ["Line 2", "SyntaxError"]),
        ("def estimate(b, g): return 0", ["no function h"]),
        ("def h(b): return 0", ["TypeError"]),
        ("def h(b, g): pass", ["Is a return missing?"]),
        ("def h(b, g): return '<b>3</b>'", ["returned '<b>3</b>'"]),
        ("def h(b, g): return float('nan')", ["returned nan"]),
        ("def h(b, g):\n    while True: pass", ["Line 2", "a loop that never ends"]),
        ("def h(b, g): return sum(iter(int, 1))", ["Python stopped"]),
        ("def h(b, g): return h(b, g)", ["recursion went too deep"]),
        ("import functools\n@functools.cache\ndef h(b, g): return h(b + (0,), g)", ["recursion"]),
        ("def h(b, g):\n    while True: print(b)", ["printing more than 10,000"]),
        ("def h(b, g): return len([0] * 2**30)", ["MemoryError"]),
        ("raise SystemExit", ["SystemExit"]),
        ("def h(b, g): return int(input())", ["EOFError"]),
    ],
)
def test_code_that_goes_wrong_is_explained_and_the_page_goes_on(app, code, words):
    check(app.go(f"{SMALL}&{LAB}"), code)
    for word in words:
        expect(app["notice"]).to_contain_text(word)
    editor(app).fill("def h(b, g): return 0 # mended")
    expect(app["notice"]).to_contain_text("Press Check")
    check(app, "def h(b, g): return 0")
    expect(app["verdict-admissible"]).to_contain_text("Yes")
    if "functools" in code:
        app.faults.clear()  # Pyodide logs its own death


def test_an_exception_shows_the_board_that_raised_it(app):
    check(app.go(f"{SMALL}&{LAB}"), "def h(b, g):\n    print('seen')\n    return 1 // b[4]")
    expect(app["notice"].get_by_role("img")).to_have_attribute("aria-label", "1 2 3 4 blank 5")
    expect(app["printed"]).to_contain_text("seen")


def test_a_guest_cannot_spoil_the_built_in_searches(app):
    code = "from solver.puzzle.moves import SWAP\nSWAP.reverse()\ndef h(b, g): return 0"
    check(app.go(f"{SMALL}&{LAB}"), code)
    expect(app.go("board=123405786&step=end")["solution"]).to_have_text("rd")


def test_a_guest_reaches_no_other_host_and_no_storage(fresh, site):
    requests = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    check(fresh.open(site, f"{SMALL}&{LAB}"))
    with HTTPServer(("127.0.0.1", 0), Listener) as other:
        Thread(target=other.serve_forever, daemon=True).start()
        outcomes = fresh.page.workers[-1].evaluate(
            """url => Promise.allSettled([
                async () => { const r = new XMLHttpRequest(); r.open("GET", url, false); r.send() },
                () => WorkerGlobalScope.prototype.fetch.call(self, url, { mode: "no-cors" }),
                () => import(url),
                async () => indexedDB.open("test"),
                async () => caches.open("test"),
                async () => localStorage.length,
            ].map(attempt => attempt())).then(all => all.map(one => one.status))""",
            f"http://127.0.0.1:{other.server_port}/",
        )
        other.shutdown()
    assert (outcomes, requests) == (["rejected"] * 6, [])
    fresh.faults.clear()  # the browser logs each refusal
