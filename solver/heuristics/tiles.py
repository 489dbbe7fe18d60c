"""Heuristics that add up a cost for each tile on its own. The blank is not a tile."""

from abc import abstractmethod

from solver.heuristics.estimate import Estimate
from solver.puzzle.board import BLANK, Board, Shape
from solver.puzzle.moves import Move


class TileCosts(Estimate):
    def __init__(self, goal: Board, shape: Shape) -> None:
        super().__init__(goal, shape)
        cells = range(shape.cells)
        self.costs = [
            [0 if tile == BLANK else self.cost(cell, goal.index(tile)) for cell in cells]
            for tile in cells
        ]

    @abstractmethod
    def cost(self, cell: int, home: int) -> int:
        """The cost of a tile that stands on `cell` and belongs on `home`."""

    def __call__(self, board: Board) -> float:
        return sum(self.costs[tile][cell] for cell, tile in enumerate(board))

    def after(self, move: Move, board: Board, h: float) -> float:
        # One tile moved, the opposite way to the blank, so only its cost changes.
        cost = self.costs[board[move.source]]
        return h + cost[move.source] - cost[move.cell]


class Misplaced(TileCosts):
    """The number of tiles that are not at home."""

    def cost(self, cell: int, home: int) -> int:
        return int(cell != home)


class Manhattan(TileCosts):
    """The moves that each tile would need on an otherwise empty board."""

    def cost(self, cell: int, home: int) -> int:
        return self.shape.distance(cell, home)
