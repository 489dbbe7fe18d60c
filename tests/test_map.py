import pytest

from solver import InputError
from solver.puzzle.reading import read_puzzle
from solver.puzzle.space import space_of
from solver.replay.map import map_of
from tests import oracle

PUZZLES = [
    ("234150768", None),
    ("283164705", "snail"),
    ("4 1 2 / 5 0 3", None),
    ("123456780", None),
]


@pytest.fixture(params=PUZZLES, ids=str)
def drawn(request):
    puzzle = read_puzzle(*request.param)
    found, boards = map_of(puzzle), space_of(puzzle.goal, puzzle.shape).boards
    return puzzle, dict(
        zip(map(tuple, boards), zip(found.progress, found.detour, strict=True), strict=True)
    )


def test_every_move_is_one_cell(drawn):
    puzzle, cells = drawn
    assert cells.keys() == oracle.distances(tuple(puzzle.goal), puzzle.shape.columns).keys()
    for board, (x, y) in cells.items():
        for letter in "dr":
            if after := oracle.slide(board, puzzle.shape.columns, letter):
                assert abs(cells[after][0] - x) + abs(cells[after][1] - y) == 1


def test_the_floor_holds_exactly_the_boards_on_shortest_paths(drawn):
    (start, goal, shape), cells = drawn
    to_goal = oracle.distances(tuple(goal), shape.columns)
    on_paths = [tuple(start)]
    for board in on_paths:
        nearby = (oracle.slide(board, shape.columns, letter) for letter in "udlr")
        on_paths += [b for b in nearby if b and to_goal[b] < to_goal[board] and b not in on_paths]
    assert {board for board, (_, detour) in cells.items() if detour == 0} == set(on_paths)
    assert (cells[tuple(start)], cells[tuple(goal)]) == ((0, 0), (to_goal[tuple(start)], 0))


@pytest.mark.parametrize(
    ("board", "why"), [("123456870", "cannot reach"), ("1 2 3 4 5 / 6 7 8 9 0", "too many boards")]
)
def test_a_puzzle_without_a_map_says_why(board, why):
    with pytest.raises(InputError, match=why):
        map_of(read_puzzle(board))
