"""The page under a monkey, over a long session, and with storage that fails."""

from pathlib import Path
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from solver import InputError
from solver.address import puzzle_at, settings_at
from solver.messages.work import finish
from solver.replay.timeline import Timeline
from solver.search.driver import drive

KEYS = [
    "ArrowRight",
    "ArrowRight",
    "ArrowLeft",
    "End",
    "Home",
    "PageDown",
    " ",
    "Escape",
    "Shift+ArrowDown",
]
TEXTS = [
    "123405786",
    "2 3 4 1 5 x 7 6 8",
    "4 1 2/5 0 3",
    "123456870",
    "1 2 2",
    "lurd",
    "3",
    "0",
    "",
    "<b>",
]
SCRIPT = Path(__file__).with_name("endurance.js")


def assert_agrees_with_the_address(app):
    page = app.page
    page.keyboard.press("Escape")
    page.evaluate("endurance.pause()")
    expect(page.locator("body")).not_to_have_attribute("data-state", "searching", timeout=120_000)
    page.locator(".actions button").first.dispatch_event(
        "click"
    )  # Share has the address as it will be
    link = app["link"].text_content()
    page.keyboard.press("Escape")
    address = dict(parse_qsl(urlsplit(link).fragment))
    screen = address.get("screen", "search")
    assert page.locator("nav button").evaluate_all("all => all.findIndex(b => b.ariaCurrent)") == (
        ["search", "review", "compare", "heuristics", "lessons"].index(screen)
    )
    if screen != "search" or address.get("heuristic") == "own":
        return False
    try:
        puzzle = puzzle_at(address)
        settings = settings_at(address, puzzle.shape)
        trace = finish(drive(puzzle, settings, trust_parity="anyway" not in address))
    except InputError:
        trace = None
    if trace is None or trace.outcome == "unsolvable":
        expect(app["notice"]).to_be_visible()
        return False
    if page.locator(".stage footer > button").count():  # the monkey cancelled it, or it hit a limit
        return False
    app.assert_clean()
    timeline = Timeline(trace)
    step = (
        timeline.steps
        if address.get("step") == "end"
        else min(int(address.get("step", 0)), timeline.steps)
    )
    app.expect_counts(int(timeline.expanded[step]), int(timeline.generated[step]))
    return True


def test_500_random_actions(fresh, site):
    random, compared = Random(7), 0
    fresh.page.add_init_script(path=SCRIPT)
    fresh.open(site, "board=123408765&max-nodes=30000")
    for done in range(1, 501):
        kind = random.choices(["click", "key", "choose", "type", "back"], [10, 6, 3, 3, 2])[0]
        if kind == "key":
            fresh.press(random.choice(KEYS))
        else:
            fresh.page.evaluate(
                "given => endurance.act(...given)", [kind, random.random(), random.choice(TEXTS)]
            )
        if done % 20 == 0:
            assert_agrees_with_the_address(fresh)
            fresh.page.locator("nav button").first.dispatch_event("click")
            compared += assert_agrees_with_the_address(fresh)
    assert compared >= 5


def test_memory_stays_level_over_200_searches(fresh, site):
    fresh.page.add_init_script(path=SCRIPT)
    [worker] = fresh.open(site).page.workers
    session = fresh.page.context.new_cdp_session(fresh.page)

    def megabytes_after(first, count):
        fresh.page.evaluate("given => endurance.search(...given)", [first, count])
        session.send("HeapProfiler.collectGarbage")
        usage = session.send("Runtime.getHeapUsage")
        in_page = usage["usedSize"] + usage.get("backingStorageSize", 0)
        return in_page / 1e6, worker.evaluate(
            "made.instance.exports.memory.buffer.byteLength"
        ) / 1e6

    early, late = megabytes_after(0, 20), megabytes_after(20, 180)
    # Keeping each search would cost about 40 MB in all on either side.
    assert late[0] - early[0] < 10
    assert late[1] - early[1] < 10


@pytest.mark.parametrize("fault", ["getItem", "setItem"])
def test_storage_that_is_refused_or_full(fresh, site, fault):
    fresh.page.add_init_script(f"Storage.prototype.{fault} = () => {{ throw new Error('no') }}")
    fresh.open(site, "board=1,2/3,0&screen=heuristics&heuristic=own")
    fresh.field("Your heuristic, in Python").fill("def h(b, g): return 0")
    fresh.button("Check on every board").click()
    expect(fresh["verdict-admissible"]).to_contain_text("Yes")
    expect(fresh.page.get_by_text("will not store the draft")).to_have_count(
        int(fault == "setItem")
    )


@pytest.mark.parametrize("text", ["<img src=x id=planted>", '"><svg id=planted>', "=1+1"])
def test_markup_and_formulas_stay_text_in_every_field_and_link_part(app, text):
    for address in ("algorithm=dfs&practice=values", "screen=compare", "lesson=cantor&page=4"):
        app.go(address).page.locator("details").evaluate_all(
            "all => all.forEach(d => d.open = true)"
        )
        for field in app.page.locator(
            "textarea, input:not([type=range], [type=file])"
        ).element_handles():
            if field.is_visible():
                field.fill(text)
                field.press("Enter")
        expect(app.page.locator("#planted")).to_have_count(0)
    for part in (
        "board",
        "goal",
        "algorithm",
        "heuristic",
        "order",
        "code",
        "methods",
        "seed",
        text,
    ):
        for screen in ("search", "compare", "heuristics"):
            app.page.evaluate(
                "parts => { location.hash = new URLSearchParams(parts) }",
                {
                    "board": "12/30",
                    "screen": screen,
                    "heuristic": "own" if part == "code" else "",
                    part: text,
                },
            )
            expect(app.page.locator("body")).not_to_have_attribute("data-state", "searching")
            expect(app.page.locator("#planted")).to_have_count(0)
