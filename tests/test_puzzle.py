from collections import Counter
from itertools import islice, permutations
from random import Random

import pytest

from solver import InputError
from solver.puzzle.board import THREE_BY_THREE, Puzzle, Shape, blank_last, snail, swap_tiles
from solver.puzzle.distances import layers
from solver.puzzle.moves import successors
from solver.puzzle.parity import is_solvable
from solver.puzzle.ranks import rank, ranker, unrank
from solver.random_boards import boards_at, random_board
from solver.replay.unsolvable import best_swap, reachable_goal
from tests import oracle

GOAL = bytes(oracle.GOAL)
OEIS_A089473 = (
    "1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 16993 17110 "
    "23952 20224 24047 15578 14560 6274 3910 760 221 2"
)


def test_parity_agrees_with_the_oracle_on_every_arrangement():
    reachable = oracle.distances()
    verdicts = Counter(
        (is_solvable(Puzzle(bytes(board), GOAL, THREE_BY_THREE)), board in reachable)
        for board in permutations(range(9))
    )
    assert verdicts == {(True, True): 181_440, (False, False): 181_440}


@pytest.mark.parametrize("shape", [Shape(2, 2), Shape(2, 3), Shape(3, 2), Shape(2, 4), Shape(4, 2)])
def test_parity_for_any_goal_on_odd_and_even_widths(shape):
    goal = tuple(Random(7).sample(range(shape.cells), shape.cells))
    reachable = oracle.distances(goal, shape.columns)
    for board in permutations(goal):
        assert is_solvable(Puzzle(bytes(board), bytes(goal), shape)) == (board in reachable)


def test_a_move_does_not_wrap_around_a_row():
    assert [*successors(bytes(oracle.tiles("120345678")), THREE_BY_THREE)] == ["d", "l"]


def test_the_snail_goal():
    assert tuple(snail(THREE_BY_THREE)) == oracle.SNAIL
    assert [*snail(Shape(3, 4))] == [1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6]


def test_layers_hold_the_whole_space():
    found = [*layers(GOAL, THREE_BY_THREE)]
    assert [len(layer) for layer in found] == [*map(int, OEIS_A089473.split())]
    assert sum(distance * len(layer) for distance, layer in enumerate(found)) == 3_986_672
    assert {tuple(b): d for d, layer in enumerate(found) for b in layer} == oracle.distances()
    assert {*map(tuple, found[31])} == {oracle.tiles("867254301"), oracle.tiles("647850321")}


def test_the_farthest_boards_from_the_snail():
    *nearer, farthest = layers(bytes(oracle.SNAIL), THREE_BY_THREE)
    assert (len(nearer), len(farthest)) == (30, 148)


@pytest.mark.parametrize(
    ("shape", "boards", "longest"),
    [((2, 2), 12, 6), ((2, 3), 360, 21), ((2, 4), 20_160, 36), ((2, 5), 1_814_400, 55)],
)
def test_sizes_of_the_smaller_puzzles(shape, boards, longest):
    sizes = [*map(len, layers(blank_last(Shape(*shape)), Shape(*shape)))]
    assert (sum(sizes), len(sizes) - 1) == (boards, longest)


@pytest.mark.parametrize("goal", [oracle.GOAL, oracle.SNAIL])
def test_shuffles_are_solvable(goal):
    random = Random(1)
    boards = {tuple(random_board(bytes(goal), THREE_BY_THREE, random)) for _ in range(500)}
    assert len(boards) > 490
    assert boards <= oracle.distances(goal).keys()


@pytest.mark.parametrize("distance", [0, 1, 12, 31])
def test_shuffles_at_a_distance_are_exactly_that_far(distance):
    boards = islice(boards_at(GOAL, THREE_BY_THREE, distance, Random(2)), 30)
    assert {oracle.distances()[tuple(board)] for board in boards} == {distance}


def test_a_distance_past_the_farthest_board_is_refused():
    with pytest.raises(InputError, match="farthest are 31"):
        next(boards_at(GOAL, THREE_BY_THREE, 32, Random(2)))


def test_the_offered_fixes_make_a_board_solvable():
    random = Random(3)
    for _ in range(50):
        board = random_board(GOAL, THREE_BY_THREE, random, solvable=False)
        puzzle = Puzzle(board, GOAL, THREE_BY_THREE)
        assert tuple(board) not in oracle.distances()
        assert tuple(swap_tiles(board, *best_swap(puzzle))) in oracle.distances()
        assert reachable_goal(puzzle) == "snail"


def test_ranks_count_arrangements_in_dictionary_order():
    quick_rank = ranker(THREE_BY_THREE)
    for place, board in enumerate(map(bytes, permutations(range(9)))):
        assert quick_rank(board) == place
        if place % 97 == 0:
            assert (rank(board), unrank(place, 9)) == (place, board)
