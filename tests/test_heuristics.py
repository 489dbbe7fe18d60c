from random import Random

import pytest

from solver.heuristics import HEURISTICS, estimate_for
from solver.puzzle.board import THREE_BY_THREE
from solver.puzzle.moves import SWAP, openings
from tests import oracle

ADMISSIBLE = [name for name, heuristic in HEURISTICS.items() if heuristic.admissible]


def h(name, board, goal="123456780"):
    return estimate_for(name, bytes(oracle.tiles(goal)), THREE_BY_THREE)(bytes(oracle.tiles(board)))


@pytest.mark.parametrize("goal", [oracle.GOAL, oracle.SNAIL])
@pytest.mark.parametrize("name", ADMISSIBLE)
def test_never_overestimates(name, goal):
    estimate = estimate_for(name, bytes(goal), THREE_BY_THREE)
    distances = oracle.distances(goal).items()
    assert [board for board, far in distances if not 0 <= estimate(bytes(board)) <= far] == []


@pytest.mark.parametrize(
    ("name", "board", "value"),
    [
        ("misplaced", "724506831", 8),
        ("manhattan", "724506831", 18),
        ("misplaced", "102345678", 1),
        ("manhattan", "102345678", 1),
    ],
)
def test_textbook_values_leave_the_blank_out(name, board, value):
    assert h(name, board, "012345678") == value


@pytest.mark.parametrize("name", HEURISTICS)
def test_updating_after_a_move_equals_counting_afresh(name):
    random, board = Random(5), bytes(oracle.SNAIL)
    estimate = estimate_for(name, board, THREE_BY_THREE)
    value = estimate(board)
    for _ in range(2000):
        move = random.choice(openings(THREE_BY_THREE)[board.index(0)].onward)
        board = board.translate(SWAP[board[move.cell]])
        value = estimate.after(move, board, value)
        assert value == estimate(board)
