"""The boards that stand in one line."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from solver.judging.finding.runs import (
    FILL,
    MARK,
    MOST_TILES_RUN_TOGETHER,
    Line,
    Span,
    board_or_miscopy,
    by_pattern,
    characters,
    is_whole,
    runs_in,
)
from solver.puzzle.board import BLANK, Board, Shape
from solver.puzzle.reading.cells import value_of

_WIDTHS = {",": 2, "/": 4, ";": 4, "|": 30, "\t": 30, "'": 0, '"': 0} | dict.fromkeys("[](){}", 8)
"""How firmly each mark parts two cells. Any other counts as 1."""
_END_OF_RUN = 100
_EMPTY_CELL = re.compile(r"""\t *\t|, *,|\| +\||' ?'|" ?"|(?<=[^\s,|]) {3}(?=\S)""")
_EMPTY_FIRST, _EMPTY_LAST = ("\t", "[,", "' ', '", "'', '"), ("\t", ",]", ", ]", "', ' '", "', ''")


class _Window(NamedTuple):
    """Cells that may be a board."""

    cells: list[Span]
    """An empty span is an empty cell."""
    is_regular: bool
    """Whether its rows are all parted alike."""
    edge: int
    """How much more firmly it is parted from its neighbours than within."""
    place: int
    """How far from the end of its run it begins."""

    @property
    def has_empty_cell(self) -> bool:
        return any(start == end for start, end in self.cells)


def marked(number: int, text: str, shape: Shape, usual_places: Counter[int]) -> Line:
    """A step's number may be a tile's too. The other lines show which column a board begins in."""
    found = [*_found_in(text, shape)]
    if not found:
        return Line(number, text, ())
    if len(found) > 1:

        def merit(each: tuple[_Window, Board]) -> tuple[int, ...]:
            window, board = each
            is_plain = is_whole(board, shape) and not window.has_empty_cell
            has_zero = any(text[start:end] == "0" for start, end in window.cells)
            return is_plain, window.is_regular, window.edge, usual_places[window.place], has_zero

        found = _without_overlaps(sorted(found, key=merit, reverse=True))
    pieces, done = [], 0
    for window, _ in found:
        start, end = window.cells[0][0], window.cells[-1][1]
        pieces += [text[done:start], MARK.ljust(end - start, FILL)]
        done = end
    return Line(number, "".join(pieces) + text[done:], [board for _, board in found])


def places_in(text: str, shape: Shape) -> list[int]:
    return [window.place for window, board in _found_in(text, shape) if is_whole(board, shape)]


def _found_in(text: str, shape: Shape) -> Iterator[tuple[_Window, Board]]:
    for window in _windows(text, shape):
        values = [value_of(text[start:end] or "0") for start, end in window.cells]
        if len(values) < shape.cells:
            if {*values} == {*range(1, shape.cells)}:  # a spreadsheet drops a leading 0
                yield window, bytes(map(int, values))
        elif board := board_or_miscopy(values):
            stands_apart = window.is_regular and window.edge > 0 and not window.has_empty_cell
            if is_whole(board, shape) or (stands_apart and BLANK in board):
                yield window, board


def _without_overlaps(found: list[tuple[_Window, Board]]) -> list[tuple[_Window, Board]]:
    """From left to right. Of two that overlap, the earlier in the list stays."""
    used: set[Span] = set()
    kept = []
    for window, board in found:
        if used.isdisjoint(window.cells):
            used.update(window.cells)
            kept.append((window, board))
    return sorted(kept, key=lambda each: each[0].cells[0])


@by_pattern
def _windows(text: str, shape: Shape) -> list[_Window]:
    windows = []
    for run in runs_in(text):
        gaps = [text[end:start] for (_, end), (start, _) in pairwise(run)]
        widths = [sum(_WIDTHS.get(mark, 1) for mark in gap) for gap in gaps]
        widths = [_END_OF_RUN, *widths, _END_OF_RUN]
        for at in range(len(run)):
            for count, cells in _cells_from(at, run, text, shape):
                inner = widths[at + 1 : at + count] or [0]
                outer = widths[at], widths[at + count]
                edge = min(outer) - max(inner)
                if {*outer}.isdisjoint(inner):
                    edge = max(edge, 1)
                between_rows = (
                    inner if count == shape.rows else inner[shape.columns - 1 :: shape.columns]
                )
                is_regular = len({*between_rows}) <= 1
                windows.append(_Window(cells, is_regular, edge, (len(run) - at) % shape.cells))
    return windows


def _cells_from(
    at: int, run: list[Span], text: str, shape: Shape
) -> Iterator[tuple[int, list[Span]]]:
    """Each way to begin a board here: how much of the run it takes, and its cells."""
    size, spans = shape.cells, run[at : at + shape.cells]
    lengths = [end - start for start, end in spans]
    if size <= MOST_TILES_RUN_TOGETHER:
        if lengths[0] in (size, size - 1):
            yield 1, characters(spans[:1])
        if lengths[: shape.rows] == [shape.columns] * shape.rows:
            yield shape.rows, characters(spans[: shape.rows])
    if len(spans) == size:
        yield size, spans
    if len(spans) >= size - 1:
        for cells in _with_an_empty_cell(spans[: size - 1], text):
            yield size - 1, cells


def _with_an_empty_cell(spans: list[Span], text: str) -> Iterator[list[Span]]:
    first, last = spans[0][0], spans[-1][1]
    inner = [
        at
        for at, ((_, end), (start, _)) in enumerate(pairwise(spans), 1)
        if _EMPTY_CELL.search(text, end - 1, start + 1)
    ]
    if len(inner) == 1:
        at = inner[0]
        yield [*spans[:at], (spans[at][0], spans[at][0]), *spans[at:]]
    elif text.startswith(_EMPTY_LAST, last) and not text.endswith("\t\t", 0, first):
        yield [*spans, (last, last)]
    elif text.endswith(_EMPTY_FIRST, 0, first):
        yield [(first, first), *spans]
