import re

import pytest
from playwright.sync_api import expect

from solver import solve
from solver.puzzle.reading import read_puzzle
from solver.search.algorithms import ALGORITHMS
from tests import oracle
from tests.scenarios import SCENARIOS


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_scenarios(app, algorithm):
    for scenario in SCENARIOS:
        if scenario.is_beyond(algorithm):
            continue
        app.go(f"board={scenario.board}&goal={scenario.goal}&algorithm={algorithm}&step=end")
        if scenario.length is None:
            expect(app["notice"]).to_contain_text("cannot reach the goal")
            continue
        if solve(scenario.board, goal=scenario.goal, algorithm=algorithm).outcome == "stuck":
            expect(app["sentence"]).to_contain_text("stuck", ignore_case=True)
            continue
        moves = app["solution"].text_content()
        start, goal, shape = read_puzzle(scenario.board, scenario.goal)
        assert scenario.accepts(len(moves), algorithm), scenario.name
        assert oracle.end_of(start, moves, shape.columns) == tuple(goal), scenario.name
        if scenario.name == "POJ 1077":
            result = solve(scenario.board, algorithm=algorithm)
            app.expect_counts(result.expanded, result.generated)


def test_two_trees_meet(app):
    app.go("board=123408765&algorithm=bidirectional").expect_counts(0, 2)
    expect(app["frontier"].get_by_role("listitem").last).to_contain_text("from the goal")
    app.press("End")
    expect(app["sentence"]).to_contain_text("meets the other side")


def test_the_table_fills_and_is_walked(app):
    app.go("board=123405786&algorithm=table&step=32").expect_counts(181_440, 181_440)
    app.press("ArrowRight")
    expect(app["sentence"]).to_contain_text("The table says r")


def test_rounds_show_their_bounds(app):
    app.go("board=123867405&algorithm=idastar&step=end")
    rounds = app.page.get_by_role("group", name="Rounds").get_by_role("button")
    expect(rounds).to_have_text(["9", "11"])
    expect(app.page.get_by_role("heading", name="Stack")).to_be_visible()
    rounds.first.click()
    expect(app["sentence"]).to_contain_text("start again with bound 11")


def test_a_reopened_node_is_marked(app):
    app.choose("Examples", "reopening")
    trace = solve("623108745", weight=2).trace
    reopened = min(new for new, old in trace.replaces.items() if old in trace.taken)
    app.slider.fill(str(trace.taken.index(trace.parents[reopened]) + 1))
    expect(app["sentence"]).to_contain_text("reopened by a better path")
    expect(app["frontier"]).to_contain_text("reopened")


@pytest.mark.parametrize(
    ("settings", "words"),
    [("max-nodes=40", "node limit of 40"), ("algorithm=dfs&depth-limit=3", "depth limit of 3")],
)
def test_a_limit_is_named_and_the_tree_kept(app, settings, words):
    expect(app.go(f"board=867254301&{settings}&step=end")["sentence"]).to_contain_text(words)
    expect(app.page.get_by_role("img", name=re.compile(r"tree of \d\d nodes"))).to_be_visible()


def test_opening_a_file_of_several_boards(app, tmp_path):
    path = tmp_path / "boards.txt"
    path.write_text("\ufeffWeek 3\r\n2\r\n1 2 3 4 5 6 7 x 8\r\n4 1 2 / 5 0 3\r\n")
    with app.page.expect_file_chooser() as chooser:
        app.button("Open a file of boards").click()
    chooser.value.set_files(path)
    app.expect_board("1 2 3 4 5 6 7 0 8")
    app.choose("2 boards read", "4 1 2 / 5 x 3").expect_board("4 1 2 5 0 3")


def test_dropping_a_file(app):
    files = app.page.evaluate_handle("new DataTransfer()")
    files.evaluate("files => files.items.add(new File(['3\\n1 0 2\\n4 6 3\\n7 5 8'], 'a.txt'))")
    app["board"].dispatch_event("drop", {"dataTransfer": files})
    app.expect_board("1 0 2 4 6 3 7 5 8")
