"""Boards, their shapes and the usual goals."""

from collections.abc import Callable
from math import isqrt
from typing import NamedTuple

Board = bytes
"""The tiles row by row, with the blank as 0."""

BLANK = 0
MIN_SIDE = 2
MAX_SIDE = 10


class Shape(NamedTuple):
    rows: int
    columns: int

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    def distance(self, cell: int, other: int) -> int:
        """Rows plus columns between two cells."""
        row, column = divmod(cell, self.columns)
        other_row, other_column = divmod(other, self.columns)
        return abs(row - other_row) + abs(column - other_column)

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"


THREE_BY_THREE = Shape(3, 3)
USUAL_SHAPES = (THREE_BY_THREE, Shape(4, 4), Shape(5, 5))
"""Those that are looked for in a program or a log."""


class Puzzle(NamedTuple):
    start: Board
    goal: Board
    shape: Shape


def blank_last(shape: Shape) -> Board:
    return bytes([*range(1, shape.cells), BLANK])


def blank_first(shape: Shape) -> Board:
    return bytes(range(shape.cells))


def snail(shape: Shape) -> Board:
    """The tiles in a clockwise spiral, with the blank at its end."""
    unvisited = rows_of(bytes(range(shape.cells)), shape)
    spiral: list[int] = []
    while unvisited:
        spiral += unvisited.pop(0)
        unvisited = [bytes(column) for column in zip(*unvisited, strict=True)][::-1]
    return bytes((spiral.index(cell) + 1) % shape.cells for cell in range(shape.cells))


NAMED_GOALS: dict[str, Callable[[Shape], Board]] = {
    "blank-last": blank_last,
    "blank-first": blank_first,
    "snail": snail,
}


def rows_of(board: Board, shape: Shape) -> list[bytes]:
    return [board[cell : cell + shape.columns] for cell in range(0, shape.cells, shape.columns)]


def transposed(square: Board) -> Board:
    """With its columns as its rows."""
    side = isqrt(len(square))
    return b"".join(square[column::side] for column in range(side))


def swap_tiles(board: Board, tile: int, other: int) -> Board:
    return board.translate(bytes.maketrans(bytes([tile, other]), bytes([other, tile])))


def spell(board: Board, shape: Shape) -> str:
    """The board as a person would type it: `2 8 3 / 1 6 4 / 7 x 5`."""
    return " / ".join(" ".join(str(tile or "x") for tile in row) for row in rows_of(board, shape))


def spell_compactly(board: Board, shape: Shape) -> str:
    """The board without spaces, for addresses and tables: `283164705`, or `4,1,2/5,0,3`."""
    if shape == THREE_BY_THREE:
        return "".join(map(str, board))
    return "/".join(",".join(map(str, row)) for row in rows_of(board, shape))
