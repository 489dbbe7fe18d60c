"""True distances, for puzzles small enough to list."""

from collections.abc import Iterable, Iterator
from itertools import chain

from solver.puzzle.board import BLANK, Board, Shape
from solver.puzzle.moves import Move, openings

MAX_LISTED_CELLS = 9
MOST_CELLS_FOR_SHORTEST = 16
"""On a larger board, a shortest path from a random start is out of reach."""
_BETWEEN = b"\xff"


def can_be_listed(shape: Shape) -> bool:
    return shape.cells <= MAX_LISTED_CELLS


def layers(origin: Board, shape: Shape) -> Iterator[list[Board]]:
    """The boards 0, 1, 2... moves from `origin`. A layer's own order is arbitrary."""
    previous: list[set[Board]] = [set() for _ in origin]
    by_blank = [{origin} if tile == BLANK else set() for tile in origin]
    while any(by_blank):
        yield [*chain.from_iterable(by_blank)]
        following: list[set[Board]] = [set() for _ in origin]
        for boards, opening in zip(by_blank, openings(shape), strict=True):
            for move in opening.onward if boards else ():
                following[move.cell].update(move_all(boards, move, shape))
        # A move never stays within a layer, so only the layer before can come up again.
        previous, by_blank = by_blank, [*map(set.difference, following, previous)]


def move_all(boards: Iterable[Board], move: Move, shape: Shape) -> list[Board]:
    """One move on many boards at once: laid end to end, each cell is one strided slice."""
    lot, stride = bytearray(_BETWEEN.join(boards)), shape.cells + 1
    cell, other = move.source, move.cell
    lot[cell::stride], lot[other::stride] = lot[other::stride], lot[cell::stride]
    return bytes(lot).split(_BETWEEN)
