"""Linear conflict."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import product
from operator import call, itemgetter

from solver.heuristics.estimate import Part, part
from solver.heuristics.in_bulk import cell_sums
from solver.heuristics.tiles import Manhattan
from solver.puzzle.board import BLANK, Board, Shape
from solver.puzzle.moves import SWAP, Move

_MOST_REMEMBERED = 2**14
_DETOUR = 2
"""The moves that a tile needs to step out of its line and back."""


class Line:
    """A row or a column."""

    def __init__(self, cells: slice, goal: Board) -> None:
        own = goal[cells]
        places = bytes.maketrans(own, bytes(range(len(own))))
        strangers = bytes(tile for tile in goal if tile not in own or tile == BLANK)
        self.cells, self._tiles = cells, range(len(goal))
        self.must_leave = lru_cache(_MOST_REMEMBERED)(
            lambda tiles: _out_of_order(tiles.translate(places, strangers))
        )
        """Of the tiles that stand in the line, how many of its own must step out of it."""

    def detours_on_each(self, boards: Sequence[Board]) -> Iterable[int]:
        """It reads the line's tiles as the digits of a number, and looks that up."""
        tiles = self._tiles
        worth = {cell: len(tiles) ** at for at, cell in enumerate(reversed(tiles[self.cells]))}
        weights = [[tile * worth.get(cell, 0) for tile in tiles] for cell in tiles]
        detours = self._detours
        return [detours[number] for number in cell_sums(weights, boards)]

    @cached_property
    def _detours(self) -> list[int]:
        contents = product(self._tiles, repeat=len(self._tiles[self.cells]))
        return [_DETOUR * self.must_leave(bytes(tiles)) for tiles in contents]

    def leavers(self, board: Board) -> list[int]:
        """One smallest set of tiles whose leaving puts the rest in order."""
        tiles, leavers = board[self.cells], []
        for tile in board[self.cells]:
            without = tiles.replace(bytes([tile]), b"")
            if self.must_leave(without) < self.must_leave(tiles):
                tiles = without
                leavers.append(tile)
        return leavers


class LinearConflict(Manhattan):
    """Manhattan, plus 2 for each tile that must step out of its line to let others pass.

    Adding 2 for each pair in conflict would overestimate: one tile's detour can settle several.
    """

    weighs_by_cost = False

    def __init__(self, goal: Board, shape: Shape) -> None:
        super().__init__(goal, shape)
        width = shape.columns
        self.rows = [Line(slice(at, at + width), goal) for at in range(0, shape.cells, width)]
        self.columns = [Line(slice(at, None, width), goal) for at in range(width)]
        self.lines = self.rows + self.columns
        self._cut = itemgetter(*(line.cells for line in self.lines))
        self._counts = [line.must_leave for line in self.lines]

    def __call__(self, board: Board) -> float:
        leaving: int = sum(map(call, self._counts, self._cut(board)))
        return Manhattan.__call__(self, board) + _DETOUR * leaving

    def on_each(self, boards: Sequence[Board]) -> Iterable[float]:
        detours = [line.detours_on_each(boards) for line in self.lines]
        return map(sum, zip(super().on_each(boards), *detours, strict=True))

    def parts(self, board: Board) -> list[Part]:
        leavers = Counter(tile for line in self.lines for tile in line.leavers(board))
        return [
            *super().parts(board),
            part("conflicts", {t: _DETOUR * n for t, n in leavers.items()}),
        ]

    def after(self, move: Move, board: Board, h: float) -> float:
        # Only the line that the tile belongs in, across its way, can change.
        tile = board[move.source]
        row, column = divmod(self.goal.index(tile), self.shape.columns)
        line = self.rows[row] if move.letter in "ud" else self.columns[column]
        tiles = board[line.cells]
        change = line.must_leave(tiles) - line.must_leave(tiles.translate(SWAP[tile]))
        return Manhattan.after(self, move, board, h) + _DETOUR * change


def _out_of_order(places: bytes) -> int:
    """How many must go for the rest to be in order: all but a longest increasing run."""
    run_ends: list[int] = []
    for place in places:
        length = bisect_left(run_ends, place)
        run_ends[length : length + 1] = [place]
    return len(places) - len(run_ends)
