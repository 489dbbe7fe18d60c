"""Puzzles past 3x3, on the page."""

import re

import pytest
from playwright.sync_api import expect

from tests import oracle

KORF_2 = "board=13,5,4,10/9,12,8,14/2,3,7,1/0,15,11,6&goal=blank-first"
KORF_12 = "board=14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15&goal=blank-first"


def test_tables_are_built_once_and_the_search_goes_on_past_its_record(fresh, site):
    fresh.open(site).go(f"{KORF_2}&step=end", "searching")
    expect(fresh["notice"]).to_contain_text("Building pattern table")
    expect(fresh["solution"]).to_have_text(re.compile("^[udlr]{55}$"))
    start = (13, 5, 4, 10, 9, 12, 8, 14, 2, 3, 7, 1, 0, 15, 11, 6)
    assert oracle.end_of(start, fresh["solution"].text_content(), 4) == (*range(16),)
    expect(fresh["sentence"]).to_contain_text("The record is full")

    watch = """new MutationObserver(() => {
        window.built ||= /Building/.test(document.querySelector(".notice")?.textContent)
    }).observe(document, { subtree: true, characterData: true, childList: true })"""
    fresh.page.add_init_script(watch)
    fresh.page.reload()
    expect(fresh["solution"]).to_have_text(re.compile("^[udlr]{55}$"))
    assert fresh.page.evaluate("window.built") is False


def test_refused_storage_costs_only_a_rebuild(fresh, site):
    fresh.page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('refused') }")
    expect(fresh.open(site, f"{KORF_12}&step=end")["solution"]).to_have_text(re.compile("^.{45}$"))


def test_the_bound_is_live_and_cancel_works(app):
    app.go("board=0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1", "searching")
    expect(app["notice"]).to_contain_text(re.compile(r"nodes so far, and the bound is \d\d"))
    app.button("Cancel").click()
    app.until().press("End")
    expect(app["sentence"]).to_contain_text("Cancelled")


@pytest.mark.parametrize("size", ["2x2", "2x4", "4x3", "4x4"])
def test_every_screen_works_or_says_why_not(app, size):
    app.choose("Size", size).press("End")
    expect(app.page.get_by_text("moves, shortest")).to_be_visible()
    is_listed = size.startswith("2")
    app.button("Map").click()
    expect(app.until()["notice"]).to_have_count(int(not is_listed))
    app.button("Compare").click()
    app.until().press("End")
    expect(app["card"].first).to_contain_text("moves, shortest")
    app.button("Heuristics").click()
    app.button("Pattern databases").click()
    expect(app["breakdown"]).to_contain_text("pattern B (tiles")
    expect(app["report" if is_listed else "notice"]).to_contain_text(
        "Yes" if is_listed else "too many"
    )


def test_breadth_first_search_makes_a_lesson_of_its_limit(app):
    app.go(f"{KORF_12}&algorithm=bfs&max-nodes=50000&order=lurd&step=end")
    expect(app["sentence"]).to_contain_text(re.compile(r"node limit.*at least 35 moves away"))
    app.button("Use IDA*, Pattern databases").click()
    expect(app.page).to_have_url(re.compile("order=lurd"))
    expect(app.page).not_to_have_url(re.compile("algorithm="))  # so that it may change its method
    expect(app["solution"]).to_have_text(re.compile("^.{45}$"))


def test_tables_that_were_cancelled_can_be_built_again(fresh, site):
    fresh.open(site).go(f"{KORF_12}&step=end", "searching").button("Cancel").click()
    fresh.button("Search again").click()
    expect(fresh.until()["solution"]).to_have_text(re.compile("^.{45}$"))
