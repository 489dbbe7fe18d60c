"""Checking a heuristic on every board, and the user's own in searches."""

from fractions import Fraction

import pytest

from solver import InputError, check_heuristic, solve
from solver.cli import main
from solver.heuristics import HEURISTICS, estimate_for
from solver.heuristics.audit import RIVALS, built_in_values
from solver.messages.work import finish
from solver.puzzle.board import THREE_BY_THREE, Shape
from solver.puzzle.space import Space
from tests import oracle
from tests.test_facts import corners, manhattan
from tests.test_heuristics import ADMISSIBLE

SMALL_GOAL = (1, 2, 3, 4, 5, 0)


@pytest.mark.parametrize("name", ADMISSIBLE)
def test_the_built_ins_pass(name):
    report = check_heuristic(name)
    assert report.boards == 181_440
    assert report.admissible.holds
    assert report.zero_at_goal.holds
    assert report.dominates["misplaced"].holds


def test_counts_and_examples_match_a_plain_count():
    def erratic(board, goal):
        return sum(tile * cell for cell, tile in enumerate(board)) % 11 / 2

    distances = oracle.distances(SMALL_GOAL)
    h = {board: erratic(board, SMALL_GOAL) for board in distances}
    over = [board for board, far in distances.items() if h[board] > far]
    moves = [(b, oracle.slide(b, 3, letter)) for b in distances for letter in "udlr"]
    steep = [(b, after) for b, after in moves if after and h[b] > h[after] + 1]

    report = check_heuristic(erratic, size="2x3")
    assert (report.admissible.failures, report.consistent.failures) == (len(over), len(steep))
    assert report.admissible.example[0].distance == min(map(distances.get, over))
    assert tuple(tuple(witness.board) for witness in report.consistent.example) in steep
    assert not report.zero_at_goal.holds
    assert report.dominates["manhattan"].failures == sum(h[b] < manhattan(b, SMALL_GOAL) for b in h)


def test_admissible_but_not_consistent():
    report = check_heuristic(corners)
    assert (report.admissible.holds, report.consistent.holds) == (True, False)


def test_rounding_is_no_counterexample():
    report = check_heuristic(
        lambda board, goal: sum([0.1] * 10 * manhattan(board, goal)), size="2x3"
    )
    assert report.consistent.holds
    assert report.dominates["manhattan"].holds


@pytest.mark.parametrize("name", HEURISTICS)
def test_the_parts_of_a_built_in_add_up_to_it(name):
    estimate = estimate_for(name, bytes(oracle.SNAIL), THREE_BY_THREE)
    for board in map(bytes, [*oracle.distances(oracle.SNAIL)][::101]):
        assert sum(part.total for part in estimate.parts(board)) == estimate(board)


@pytest.mark.parametrize("algorithm", ["astar", "idastar"])
def test_a_function_searches_like_the_built_in(algorithm):
    ours, theirs = (
        solve("234150768", algorithm=algorithm, heuristic=h) for h in ("manhattan", manhattan)
    )
    assert (theirs.moves, theirs.expanded, theirs.shortest) == (ours.moves, ours.expanded, False)


def test_fractions_are_fine():
    assert solve("123867405", heuristic=lambda b, g: Fraction(manhattan(b, g), 3)).length == 11


@pytest.mark.parametrize("value", [None, "3", [1], float("nan"), float("inf"), 10**400, 1j])
def test_a_result_that_is_no_number_names_the_board(value):
    with pytest.raises(InputError, match="on the board 1 2 3 / 4 5 6 / 7 x 8"):
        solve("123456708", heuristic=lambda board, goal: value)


@pytest.mark.parametrize(
    ("code", "command", "status", "words"),
    [
        ("def h(b, g): return 0", "solve 123405786 --heuristic {}", 0, "moves   rd"),
        ("def h(b, g): return 0", "compare 123405786 --methods astar:{}", 0, "Mine.py"),
        (
            "\ufeffdef h(b, g):\r\n  return 1",
            "heuristic {} --size 2x3",
            1,
            "overestimates on 1 board",
        ),
        (
            "def h(b, g):\n  return 1 / b[7]",
            "solve 123456708 --heuristic {}",
            2,
            "Line 2: on the board",
        ),
        ("x = 1\ndef h(:", "heuristic {}", 2, "Line 2: SyntaxError"),
        ("def g(): pass", "heuristic {}", 2, "no function h"),
        ("def h(b, g): return h(b, g)", "heuristic {}", 2, "recursion went too deep"),
    ],
)
def test_the_command_line_takes_a_file(tmp_path, monkeypatch, capsys, code, command, status, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Mine.py").write_bytes(code.encode())
    assert main(command.format("Mine.py").split()) == status
    assert words in "".join(capsys.readouterr())


@pytest.mark.parametrize("name", RIVALS)
def test_two_jobs_can_take_turns_at_the_same_values(name):
    space = Space(bytes([1, 2, 3, 4, 5, 0]), Shape(2, 3))
    paused = built_in_values(name, space)
    next(paused)
    values = [*finish(built_in_values(name, space))]
    assert [*finish(paused)] == values
    assert len(values) == 360
