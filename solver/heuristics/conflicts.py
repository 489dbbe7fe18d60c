"""Linear conflict."""

from bisect import bisect_left
from collections import Counter
from functools import cached_property, lru_cache
from typing import NamedTuple

from solver.heuristics.estimate import Part, part
from solver.heuristics.lookups import Sum, computed
from solver.heuristics.tiles import Manhattan
from solver.puzzle.board import BLANK, Board, Shape
from solver.puzzle.moves import SWAP, Move


class Line(NamedTuple):
    """A row or a column."""

    cells: slice
    places: bytes
    """Translates each tile that belongs in the line to its place there."""
    strangers: bytes

    def must_leave(self, board: Board) -> int:
        return _out_of_order(board[self.cells].translate(self.places, self.strangers))

    def leavers(self, board: Board) -> list[int]:
        """One smallest set of tiles whose leaving puts the rest in order."""
        tiles = []
        for tile in board[self.cells]:
            without = board.replace(bytes([tile]), bytes([BLANK]))
            if self.must_leave(without) < self.must_leave(board):
                board = without
                tiles.append(tile)
        return tiles


class LinearConflict(Manhattan):
    """Manhattan, plus 2 for each tile that must step out of its line to let others pass.

    Adding 2 for each pair in conflict would overestimate: one tile's detour can settle several.
    """

    def __init__(self, goal: Board, shape: Shape) -> None:
        super().__init__(goal, shape)
        width = shape.columns
        self.rows = [self._line(slice(at, at + width)) for at in range(0, shape.cells, width)]
        self.columns = [self._line(slice(at, None, width)) for at in range(width)]
        self.lines = self.rows + self.columns

    def _line(self, cells: slice) -> Line:
        own = self.goal[cells]
        strangers = bytes(tile for tile in self.goal if tile not in own or tile == BLANK)
        return Line(cells, bytes.maketrans(own, bytes(range(len(own)))), strangers)

    def __call__(self, board: Board) -> float:
        detours = 0
        for line in self.lines:
            detours += line.must_leave(board)
        return Manhattan.__call__(self, board) + 2 * detours

    @cached_property
    def sums(self) -> list[Sum]:
        return [computed(self, self.shape)]

    def parts(self, board: Board) -> list[Part]:
        leavers = Counter(tile for line in self.lines for tile in line.leavers(board))
        return [*super().parts(board), part("conflicts", {t: 2 * n for t, n in leavers.items()})]

    def after(self, move: Move, board: Board, h: float) -> float:
        # Only the line that the tile belongs in, across its way, can change.
        tile = board[move.source]
        row, column = divmod(self.goal.index(tile), self.shape.columns)
        line = self.rows[row] if move.letter in "ud" else self.columns[column]
        change = line.must_leave(board) - line.must_leave(board.translate(SWAP[tile]))
        return Manhattan.after(self, move, board, h) + 2 * change


@lru_cache(maxsize=2**16)
def _out_of_order(places: bytes) -> int:
    """How many must go for the rest to be in order: all but a longest increasing run."""
    run_ends: list[int] = []
    for place in places:
        length = bisect_left(run_ends, place)
        run_ends[length : length + 1] = [place]
    return len(places) - len(run_ends)
