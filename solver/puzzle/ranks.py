"""Cantor ranks: a board's place, from 0, among all arrangements in dictionary order."""

from array import array
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, permutations
from math import factorial

from solver.messages import InputError, say
from solver.puzzle.board import Board, Shape

MAX_RANKED_CELLS = 10
"""An array by rank has a slot for every arrangement: 3,628,800 at this size."""


def digits(values: Sequence[int]) -> list[int]:
    """For each position, how many smaller values stand to its right."""
    return [sum(later < value for later in values[at + 1 :]) for at, value in enumerate(values)]


def rank(values: Sequence[int]) -> int:
    return sum(digit * factorial(places) for places, digit in enumerate(reversed(digits(values))))


def unrank(number: int, cells: int) -> Board:
    unused, tiles = [*range(cells)], []
    for places in reversed(range(cells)):
        digit, number = divmod(number, factorial(places))
        tiles.append(unused.pop(digit))
    return bytes(tiles)


@cache
def ranker(shape: Shape) -> Callable[[Board], int]:
    """`rank` as two look-ups: the first cells and the last each fix their share of the sum."""
    if shape.cells > MAX_RANKED_CELLS:
        raise InputError(say("ranks.too-large", size=str(shape), most=MAX_RANKED_CELLS))
    tiles, half = range(shape.cells), shape.cells // 2
    rest = shape.cells - half
    # `permutations` counts in dictionary order, so a share is just a place in that count.
    heads = {bytes(head): at * factorial(rest) for at, head in enumerate(permutations(tiles, half))}
    tails = {
        bytes(tail): at
        for chosen in combinations(tiles, rest)
        for at, tail in enumerate(permutations(chosen))
    }
    front, back = slice(half), slice(half, None)
    return lambda board: heads[board[front]] + tails[board[back]]


class RankArray:
    """A set of boards, or a dict from boards to rows, as a flat array indexed by rank."""

    _ABSENT = -1

    def __init__(self, shape: Shape) -> None:
        self._rank = ranker(shape)
        self._rows = array("i", [self._ABSENT]) * factorial(shape.cells)

    def __contains__(self, board: Board) -> bool:
        return self._rows[self._rank(board)] != self._ABSENT

    def __getitem__(self, board: Board) -> int:
        return self._rows[self._rank(board)]

    def add(self, board: Board) -> None:
        self[board] = 0

    def __setitem__(self, board: Board, row: int) -> None:
        self._rows[self._rank(board)] = row
