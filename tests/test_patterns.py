"""Pattern databases, their cache, and boards past 3x3."""

import json
import os
import subprocess
import sys
from collections import deque
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from solver import solve
from solver.cli import main
from solver.heuristics import estimate_for
from solver.heuristics.patterns import building
from solver.puzzle.board import Shape, blank_last
from solver.random_boards import boards_at, random_board
from solver.replay.explain import explain
from solver.replay.timeline import Timeline
from solver.search import driver, usual
from solver.search.table import AnswerTable
from tests import oracle
from tests.test_search import reaches_goal
from tests.test_timeline import recorded

ROOT = Path(__file__).parents[1]
BOARDS = ROOT.parent / "shared/boards"
MEDIUM = "2 3 4 8/1 6 0 12/5 10 7 11/9 13 14 15"


def plain_table(shape, blank, homes):
    """A search over (the pattern's cells, the blank's), where only the pattern's moves cost."""
    start = tuple(
        homes.index(cell) + 2 if cell in homes else int(cell != blank)
        for cell in range(shape.cells)
    )
    seen, waiting, table = set(), deque([(start, 0)]), {}
    while waiting:
        board, cost = waiting.popleft()
        if board in seen:
            continue
        seen.add(board)
        table.setdefault(sum(board.index(i + 2) * shape.cells**i for i in range(len(homes))), cost)
        for after in filter(
            None, (oracle.slide(board, shape.columns, letter) for letter in "udlr")
        ):
            if after[board.index(0)] == 1:
                waiting.appendleft((after, cost))
            else:
                waiting.append((after, cost + 1))
    return table


@pytest.mark.parametrize("most_bits", [16, 200, 2**16])
@pytest.mark.parametrize(
    ("shape", "blank", "homes"), [(Shape(3, 3), 4, (0, 1, 3, 8)), (Shape(3, 4), 0, (1, 4, 11))]
)
def test_a_table_equals_a_plain_search(monkeypatch, most_bits, shape, blank, homes):
    monkeypatch.setattr(building, "_MOST_BITS", most_bits)
    built = []

    def build():
        built.append((yield from building.build_table(shape, blank, homes)))

    assert [*build()][-1] == 1
    expected = plain_table(shape, blank, homes)
    assert {index: built[0][index] for index in expected} == expected


@pytest.mark.parametrize(
    ("shape", "blank"),
    [((3, 3), 2), ((3, 3), 3), ((3, 3), 4), ((2, 4), 7), ((2, 4), 1), ((4, 2), 4), ((2, 2), 1)],
)
def test_never_overestimates_with_the_blank_in_a_corner_on_an_edge_or_in_the_middle(shape, blank):
    shape = Shape(*shape)
    goal = Random(blank).sample(range(1, shape.cells), shape.cells - 1)
    goal.insert(blank, 0)
    estimate, manhattan = (
        estimate_for(h, bytes(goal), shape) for h in ("pattern-database", "manhattan")
    )
    for board, far in oracle.distances(tuple(goal), shape.columns).items():
        assert manhattan(bytes(board)) <= estimate(bytes(board)) <= far


def test_a_star_reopens_and_so_stays_shortest():
    distances, reopened = oracle.distances(), 0
    for start in Random(6).sample([*distances], 300):
        result = solve(start, heuristic="pattern-database")
        assert (result.length, result.shortest) == (distances[start], True)
        reopened += bool({*result.trace.replaces.values()} & {*result.trace.taken})
    assert reopened
    assert not solve("123867405", heuristic="pattern-database", repeats="closed").shortest


@pytest.mark.parametrize(
    ("shape", "blank"), [((4, 4), 15), ((4, 4), 7), ((4, 4), 9), ((3, 4), 5), ((4, 3), 2)]
)
def test_large_boards_with_any_goal_agree_with_manhattan(shape, blank):
    shape, random = Shape(*shape), Random(blank)
    goal = random.sample(range(1, shape.cells), shape.cells - 1)
    goal.insert(blank, 0)
    for _ in range(5):
        start = tuple(goal)
        for letter in random.choices("udlr", k=110):
            start = oracle.slide(start, shape.columns, letter) or start
        result = solve(start, goal, size=str(shape))
        assert result.length == solve(start, goal, size=str(shape), heuristic="manhattan").length
        assert reaches_goal(result)


@pytest.mark.parametrize("order", ["udlr", "rdul"])
def test_skipping_detours_keeps_the_first_shortest_path(order):
    shape = Shape(2, 5)
    table, random = AnswerTable(blank_last(shape), shape, order), Random(9)
    for _ in range(40):
        start = tuple(blank_last(shape))
        for letter in random.choices("udlr", k=300):
            start = oracle.slide(start, 5, letter) or start
        if (result := solve(start, size="2x5", order=order)).length < 32:
            assert result.moves == table.answer(bytes(start))


def test_skipped_detours_are_told_and_counted_as_duplicates():
    trace = recorded("5 1 7 3/9 2 11 4/13 0 15 8/6 14 10 12")
    timeline = Timeline(trace)
    fates = [
        child.fate for step in range(timeline.steps) for child in explain(timeline, step).successors
    ]
    assert "detour" in fates
    assert (
        fates.count("detour") + fates.count("parent")
        == timeline.duplicates[-1]
        == solve(trace.puzzle.start).trace.totals.duplicates
    )


def test_only_the_search_with_nothing_named_moves_on_to_larger_tables(monkeypatch):
    def runs():
        named = [
            {"algorithm": "greedy"},
            {"algorithm": "idastar"},
            {"heuristic": "pattern-database"},
        ]
        return [solve(start, size="3x4", **method) for method in ({}, *named)]

    start = random_board(blank_last(Shape(3, 4)), Shape(3, 4), Random(1))
    before, *named_before = runs()
    monkeypatch.setattr(usual, "_NODES_WORTH_LARGE_TABLES", 100)
    after, *named_after = runs()
    assert named_after == named_before
    assert (after.length, after.generated < before.generated) == (before.length, True)
    assert after == solve(start, size="3x4", heuristic="pattern-database-large")
    names = [result.trace.settings.heuristic for result in (before, after)]
    assert names == ["pattern-database", "pattern-database-large"]


def start_solving(cache):
    command = [sys.executable, "-m", "solver", "solve", MEDIUM, "--json"]
    environment = {**os.environ, "EIGHTFOLD_CACHE": str(cache)}
    return subprocess.Popen(command, env=environment, cwd=ROOT, stdout=subprocess.PIPE)


def answer_of(process):
    return json.loads(process.communicate()[0])


def test_a_cache_in_any_state_gives_the_same_answer(tmp_path):
    first, second = map(answer_of, [start_solving(tmp_path), start_solving(tmp_path)])
    assert first == second
    assert first["length"] == solve(MEDIUM, heuristic="manhattan").length
    files = sorted(tmp_path.iterdir())
    whole = [file.read_bytes() for file in files]
    written = [file.stat().st_mtime_ns for file in files]
    assert answer_of(start_solving(tmp_path)) == first
    assert [file.stat().st_mtime_ns for file in files] == written

    files[0].write_bytes(whole[0][:1000])
    files[1].write_bytes(whole[1][:5000] + bytes([whole[1][5000] ^ 1]) + whole[1][5001:])
    files[2].write_bytes(whole[0])
    assert answer_of(start_solving(tmp_path)) == first
    assert [file.read_bytes() for file in files] == whole
    assert answer_of(start_solving(files[0] / "cannot-be-made")) == first


@pytest.mark.skipif(not BOARDS.exists(), reason="the published boards are not beside the checkout")
def test_korfs_100_and_princetons_4x4_files(tmp_path, capsys):
    known = [
        line.rsplit(maxsplit=1) for line in (BOARDS / "korf100.txt").read_text().splitlines()[1:]
    ]
    (tmp_path / "korf.txt").write_text("\n".join(board for board, _ in known))
    assert main(["solve", str(tmp_path / "korf.txt"), "--goal", "blank-first", "--json"]) == 0
    results = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for (board, length), result in zip(known, results, strict=True):
        assert result["length"] == int(length)
        assert oracle.end_of(oracle.tiles(board.split()), result["moves"], 4) == (*range(16),)
    assert sum(result["length"] for result in results) == 5305
    assert sum(result["generated"] for result in results) <= 100 * 450_000

    for length in range(51):
        result = solve((BOARDS / f"princeton/puzzle4x4-{length:02}.txt").read_text())
        assert result.length == length
        assert reaches_goal(result)
    for length in (78, 80):
        text = (BOARDS / f"princeton/puzzle4x4-{length}.txt").read_text()
        assert solve(text, max_nodes=200_000).outcome == "node-limit"


def test_an_easy_10x10_board():
    shape = Shape(10, 10)
    [start] = islice(boards_at(blank_last(shape), shape, 30, Random(1)), 1)
    result = solve(start)
    assert (result.length, result.shortest) == (30, True)


def test_past_the_limit_the_way_that_is_offered_works(capsys):
    shape = Shape(5, 5)
    board = " ".join(map(str, random_board(blank_last(shape), shape, Random(2))))
    assert main(["solve", board, "--max-nodes", "100000"]) == 3
    assert "--weight 3" in capsys.readouterr().out
    result = solve(board, weight=3)
    assert reaches_goal(result)
    assert not result.shortest


def test_with_nothing_named_a_search_at_its_limit_goes_on_to_a_longer_path(monkeypatch, capsys):
    monkeypatch.setattr(driver, "DEEPENING_NODE_LIMIT", 20_000)
    board = " ".join(map(str, random_board(blank_last(Shape(5, 5)), Shape(5, 5), Random(2))))
    assert main(["solve", board]) == 0
    said = capsys.readouterr().out
    assert ("maybe not shortest" in said, "weight 3" in said) == (True, True)
    assert reaches_goal(solve(board))
    assert solve(board, algorithm="idastar").outcome == "node-limit"
