"""Heuristics that add up a value for each tile on its own. The blank is not a tile."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from math import gcd, hypot
from operator import getitem, sub

from solver.heuristics.estimate import Estimate, Part, part
from solver.heuristics.in_bulk import cell_sums
from solver.puzzle.board import BLANK, Board, Shape
from solver.puzzle.moves import LETTERS, MOVE_COSTS, Move, openings


class TileSum(Estimate):
    term: str
    weighs_by_cost = True

    def __init__(self, goal: Board, shape: Shape) -> None:
        super().__init__(goal, shape)
        self._tabulate("unit")

    def for_cost(self, cost: str) -> Estimate:
        if self.weighs_by_cost and cost != "unit":
            self._tabulate(cost)
        return super().for_cost(cost)

    def _tabulate(self, cost: str) -> None:
        cells, weights = range(self.shape.cells), MOVE_COSTS[cost]
        homes = [self.goal.index(tile) for tile in cells]
        self.values: list[list[float]] = [
            [
                0 if tile == BLANK else weights[tile] * self.value(cell, homes[tile])
                for tile in cells
            ]
            for cell in cells
        ]
        """By cell, and then by tile."""
        self.changes: list[list[float]] = [[]] * (len(LETTERS) * len(cells))
        """By move, and then by the tile that it slides: what that adds to h."""
        for at in openings(self.shape):
            for move in at.onward:
                after, before = self.values[move.source], self.values[move.cell]
                self.changes[move.number] = [*map(sub, after, before)]

    @abstractmethod
    def value(self, cell: int, home: int) -> float:
        """For a tile that stands on `cell` and belongs on `home`."""

    def __call__(self, board: Board) -> float:
        total: float = sum(map(getitem, self.values, board))
        return total

    def after(self, move: Move, board: Board, h: float) -> float:
        return h + self.changes[move.number][board[move.source]]

    def on_each(self, boards: Sequence[Board]) -> Iterable[float]:
        return cell_sums(self.values, boards)

    def parts(self, board: Board) -> list[Part]:
        return [part(self.term, {tile: self.values[cell][tile] for cell, tile in enumerate(board)})]


class Misplaced(TileSum):
    """The number of tiles that are not at home."""

    term = "misplaced"

    def value(self, cell: int, home: int) -> float:
        return int(cell != home)


class Manhattan(TileSum):
    """The moves that each tile would need on an otherwise empty board."""

    term = "distances"

    def value(self, cell: int, home: int) -> float:
        return self.shape.distance(cell, home)


class Euclidean(TileSum):
    """Each tile's distance from home in a straight line."""

    term = "straight"
    weighs_by_cost = False
    on_each = Estimate.on_each  # its values are not whole numbers

    def value(self, cell: int, home: int) -> float:
        row, column = divmod(cell, self.shape.columns)
        home_row, home_column = divmod(home, self.shape.columns)
        down, across = row - home_row, column - home_column
        # Cut to 36 binary places, lengths add up with no rounding errors, and so equal sums tie.
        # For that, two diagonal steps must be exactly twice one.
        times = gcd(down, across) or 1
        return times * (hypot(down / times, across / times) * 2**36 // 1 / 2**36)
