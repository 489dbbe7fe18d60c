"""Heuristics that add up a cost for each tile on its own. The blank is not a tile."""

from abc import abstractmethod
from functools import cached_property
from operator import getitem, sub

from solver.heuristics.estimate import Estimate, Part, part
from solver.heuristics.lookups import Sum, Term
from solver.puzzle.board import BLANK, Board, Shape
from solver.puzzle.moves import Move, openings


class TileCosts(Estimate):
    term: str

    def __init__(self, goal: Board, shape: Shape) -> None:
        super().__init__(goal, shape)
        cells = range(shape.cells)
        self.costs: list[list[int]] = [
            [0 if tile == BLANK else self.cost(cell, goal.index(tile)) for tile in cells]
            for cell in cells
        ]
        """By cell, and then by tile."""
        self.changes: list[dict[int, list[int]]] = [
            {move.cell: [*map(sub, costs, self.costs[move.cell])] for move in at.onward}
            for costs, at in zip(self.costs, openings(shape), strict=True)
        ]
        """What a tile adds to h by coming to a cell from a neighbour: all that a move changes."""

    @abstractmethod
    def cost(self, cell: int, home: int) -> int:
        """The cost of a tile that stands on `cell` and belongs on `home`."""

    def __call__(self, board: Board) -> float:
        total: int = sum(map(getitem, self.costs, board))
        return total

    def after(self, move: Move, board: Board, h: float) -> float:
        return h + self.changes[move.source][move.cell][board[move.source]]

    @cached_property
    def sums(self) -> list[Sum]:
        # The index is h itself, so the table has nothing to do.
        weights = {
            tile: [*by_cell] for tile, by_cell in enumerate(zip(*self.costs, strict=True)) if tile
        }
        return [(Term([*range(1 + sum(map(max, weights.values())))], weights),)]

    def parts(self, board: Board) -> list[Part]:
        return [part(self.term, {tile: self.costs[cell][tile] for cell, tile in enumerate(board)})]


class Misplaced(TileCosts):
    """The number of tiles that are not at home."""

    term = "misplaced"

    def cost(self, cell: int, home: int) -> int:
        return int(cell != home)


class Manhattan(TileCosts):
    """The moves that each tile would need on an otherwise empty board."""

    term = "distances"

    def cost(self, cell: int, home: int) -> int:
        return self.shape.distance(cell, home)
