"""Heuristics as sums of table look-ups, of which a move changes just one.

Misplaced tiles, Manhattan and pattern databases are of this kind, and any other can be dressed as
one. So a search that is written for it serves them all, and those three with no call per node.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Protocol

from solver.puzzle.board import BLANK, Board, Shape

_MOST_REMEMBERED = 2**16


class Table(Protocol):
    def __getitem__(self, index: int, /) -> float: ...


@dataclass(frozen=True, eq=False)
class Term:
    """`table[index]`, where each of some tiles adds to the index by where it stands."""

    table: Table
    weights: Mapping[int, list[int]]
    """By tile, and then by cell."""

    def index_of(self, board: Board) -> int:
        index = 0
        for tile, by_cell in self.weights.items():
            index += by_cell[board.index(tile)]
        return index


Sum = tuple[Term, ...]
"""Every tile is in exactly one of its terms."""


def total(terms: Sum, board: Board) -> float:
    h: float = 0
    for term in terms:
        h += term.table[term.index_of(board)]
    return h


@cache
def constant(shape: Shape) -> Sum:
    return (Term([0], {tile: [0] * shape.cells for tile in _tiles(shape)}),)


def computed(h: Callable[[Board], float], shape: Shape) -> Sum:
    """One term, whose index is the whole board and whose table is filled in as it is read."""

    class Values(dict[int, float]):
        def __missing__(self, index: int) -> float:
            if len(self) > _MOST_REMEMBERED:
                self.clear()
            self[index] = value = h(index.to_bytes(shape.cells, "little"))
            return value

    weights = {tile: [tile << 8 * cell for cell in range(shape.cells)] for tile in _tiles(shape)}
    return (Term(Values(), weights),)


def _tiles(shape: Shape) -> list[int]:
    return [tile for tile in range(shape.cells) if tile != BLANK]
