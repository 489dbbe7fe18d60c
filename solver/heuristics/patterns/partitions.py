"""Which tiles share a table. A pattern is named by its tiles' home cells, so it suits any goal."""

from itertools import product
from math import ceil

from solver.heuristics.patterns.building import Cells
from solver.puzzle.board import Shape
from solver.puzzle.distances import MAX_LISTED_CELLS, MOST_CELLS_FOR_SHORTEST

MAX_PATTERN_CELLS = 25
_MOST_ENTRIES = (2**20, 2**24)
"""In one table of the small partition, and of the large one."""
_FOUR_BY_FOUR: list[list[Cells]] = [
    [(1, 2, 3, 6, 7), (4, 5, 8, 9, 12), (10, 11, 13, 14, 15)],
    [(1, 4, 5, 8, 9, 12), (2, 3, 6, 7, 10, 11), (13, 14, 15)],
]


def has_large_tables(shape: Shape) -> bool:
    return MAX_LISTED_CELLS < shape.cells <= MOST_CELLS_FOR_SHORTEST


def partitions(shape: Shape, blank: int) -> list[list[Cells]]:
    """The small partition and, where it is worth its making, the large one."""
    if shape == (4, 4):
        for_corner = _FOUR_BY_FOUR
    else:
        has_large = has_large_tables(shape)
        for_corner = [_in_strips(shape, entries) for entries in _MOST_ENTRIES[: 1 + has_large]]
    # If the blank's home is not the corner, the corner's tile takes its place in a pattern.
    return [
        [tuple(0 if cell == blank else cell for cell in homes) for homes in partition]
        for partition in for_corner
    ]


def _in_strips(shape: Shape, most_entries: int) -> list[Cells]:
    """At least two patterns of about equal size, each a compact stretch of the board."""
    is_wide = shape.columns > shape.rows
    cells = sorted(
        range(1, shape.cells), key=lambda cell: cell % shape.columns if is_wide else cell
    )
    largest = max(size for size in range(1, shape.cells) if shape.cells**size <= most_entries)
    count = max(2, ceil(len(cells) / largest))
    cuts = [len(cells) * part // count for part in range(count + 1)]
    return [tuple(cells[cuts[part] : cuts[part + 1]]) for part in range(count)]


def views(shape: Shape, blank: int) -> list[Cells]:
    """One or two ways to turn or mirror the board that take the blank's home nearest to cell 0.

    Each says where every cell goes. Goals that differ by a turn share their tables this way, and
    where there are two views, the same tables give two estimates.
    """
    rows, columns = range(shape.rows), range(shape.columns)
    turns = []
    for down, along in product((rows, rows[::-1]), (columns, columns[::-1])):
        turns.append(tuple(row * shape.columns + column for row in down for column in along))
        if shape.rows == shape.columns:
            turns.append(tuple(column * shape.columns + row for row in down for column in along))
    nearest = min(turn[blank] for turn in turns)
    return [turn for turn in turns if turn[blank] == nearest][:2]
