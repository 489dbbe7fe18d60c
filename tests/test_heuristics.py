from random import Random

import pytest

from solver import InputError
from solver.heuristics import HEURISTICS, estimate_for
from solver.puzzle.board import THREE_BY_THREE, Shape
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


def test_linear_conflict_counts_tiles_rather_than_pairs():
    assert h("linear-conflict", "087654321") <= 28
    assert h("linear-conflict", "870654321") <= 26
    assert h("linear-conflict", "321456780") == h("manhattan", "321456780") + 4


def test_euclidean_distances_are_straight_lines_whose_sums_tie_exactly():
    assert h("euclidean", "023456781") == pytest.approx(8**0.5)
    assert h("euclidean", "023456781") == h("euclidean", "523416780")


def test_gaschnig_counts_jumps_into_the_blank():
    assert [h("gaschnig", board) for board in ("023456781", "213456780", "231456780")] == [1, 3, 4]


def test_nilssons_score_is_for_the_snail_goal():
    assert h("nilsson", "841023765", "123804765") == 34
    with pytest.raises(InputError, match="snail goal alone"):
        h("nilsson", "841023765")


@pytest.mark.parametrize("name", [name for name in ADMISSIBLE if HEURISTICS[name].consistent])
@pytest.mark.parametrize("shape", [Shape(2, 4), Shape(4, 2)])
def test_admissible_and_consistent_on_rectangles(name, shape):
    goal = tuple(Random(4).sample(range(8), 8))
    estimate = estimate_for(name, bytes(goal), shape)
    for board, far in oracle.distances(goal, shape.columns).items():
        value = estimate(bytes(board))
        assert min(far, 1) <= value <= far
        for move in openings(shape)[board.index(0)].onward:
            after = bytes(oracle.slide(board, shape.columns, move.letter))
            assert value - 1 <= estimate.after(move, after, value) == estimate(after)


@pytest.mark.parametrize("name", ADMISSIBLE)
@pytest.mark.parametrize("shape", [THREE_BY_THREE, Shape(2, 4), Shape(4, 2), Shape(2, 2)])
def test_many_boards_at_once_get_the_values_that_each_gets_alone(name, shape):
    random = Random(4)
    goal, *boards = (bytes(random.sample(range(shape.cells), shape.cells)) for _ in range(500))
    estimate = estimate_for(name, goal, shape)
    for some in (boards, boards[:1]):
        assert [*estimate.on_each(some)] == [*map(estimate, some)]
