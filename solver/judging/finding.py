"""The boards among the other text of a log.

The reader in `puzzle.reading` accounts for every number or refuses. A log is mostly other numbers,
so here a board is any run of cells that names each tile once, and the rest is passed over.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple
from unicodedata import normalize

from solver.puzzle.board import THREE_BY_THREE, Board, Shape

_LINES_SAMPLED = 200
_MOST_STRAYS = 4
"""A run with more numbers than this beside a board is likelier a larger board."""
USUAL_SHAPES = (THREE_BY_THREE, Shape(4, 4), Shape(5, 5))
Places = Counter[int]
"""How often a board begins at each distance from the end of a run."""
Cells = Sequence[str]
"""A list of numbers, or a string of digits that were written with nothing between them."""

_VALUE = re.compile(r"\b[fgh](?:\(\w\))?\s*[=:]\s*[\d.]+(?:\s*[+=]\s*[\d.]+)*", re.IGNORECASE)
_BLANK = re.compile(
    r"""(?<![^\s\[(,|'"/])(?:None|null|[xXbB*#□.-]|_+)(?![^\s\]),|'"/])"""
    r"""|(?<=\|) +(?=\|)|(?<=['"]) ?(?=['"][,\])])"""
)
_BLANK_AMONG_DIGITS = re.compile(r"(?<=\d)[xXb_*#](?![a-z])|(?<![a-zA-Z])[xXb_*#](?=\d{2})")
_RUN = re.compile(r"""\d{1,9}(?!\d)(?:[\s,|'"/;]+\d{1,9}(?!\d))*""", re.ASCII)
_NUMBER = re.compile(r"\d+", re.ASCII)
_WORD = re.compile(r"[^\W\d]{2,}")
_NUMPY_TYPE = re.compile(r"np\.\w+\((\d+)\)")
_BARS = str.maketrans("│┃║、", "|||,")


class Found(NamedTuple):
    board: Board
    label: str
    """The words that lead up to it, in small letters."""


def boards_in(text: str, shape: Shape | None = None) -> tuple[list[Found], Shape]:
    """With no shape given, the usual one that finds the most."""
    lines = _NUMPY_TYPE.sub(r"\1", normalize("NFKC", text).translate(_BARS)).splitlines()
    best: tuple[list[Found], Shape] = [], shape or THREE_BY_THREE
    for each in [shape] if shape else USUAL_SHAPES:
        found = [*_scan(lines, each)]
        best = (found, each) if len(found) > len(best[0]) else best
        if len(found) > 1:
            break
    return best


def as_board(tiles: Sequence[int]) -> Board | None:
    """If they name each tile once. The blank is 0, or the number after the last tile."""
    ordered = sorted(tiles)
    if ordered == [*range(len(tiles))]:
        return bytes(tiles)
    if ordered == [*range(1, len(tiles) + 1)]:
        return bytes(tile % len(tiles) for tile in tiles)
    return None


def _scan(lines: list[str], shape: Shape) -> Iterator[Found]:
    label = ""
    sample = (run for line in lines[:_LINES_SAMPLED] for run in _runs_in(_tidied(line)))
    usual_places = Counter(len(run) - at for run in sample for at in _places(run, shape.cells))
    grid: list[tuple[str, list[Cells]]] = []
    """The last lines, each with the rows that it may add to boards that are written downwards."""
    for line in map(_tidied, lines):
        runs = _runs_in(line)
        words = _WORD.findall(line)
        boards, rows = _across(runs, shape, bool(words), usual_places)
        if not (grid and rows) and words:
            label = " ".join(words).lower()
        if rows and not boards:
            grid = [*grid, (line, rows)][-shape.rows :]
            boards = _downwards(grid, shape)
        if boards or (words and not rows):
            grid = []
        for board in boards:
            yield Found(board, label)


def _tidied(line: str) -> str:
    return _BLANK_AMONG_DIGITS.sub("0", _BLANK.sub("0", _VALUE.sub(":", line)))


def _runs_in(line: str) -> list[list[str]]:
    return [_NUMBER.findall(run) for run in _RUN.findall(line)]


def _places(run: list[str], size: int) -> list[int]:
    """Where in a run a board may begin."""
    strays = len(run) - size
    starts = range(strays + 1) if strays <= _MOST_STRAYS else ()
    return [at for at in starts if _whole([run[at : at + size]])]


def _within(run: list[str], size: int, usual_places: Places) -> list[Board]:
    """A step's number may be a tile's too. The other lines show which column a board begins in."""
    if len(run) % size == 0:
        return _whole([run[at : at + size] for at in range(0, len(run), size)])
    likeliest = sorted(_places(run, size), key=lambda at: (usual_places[len(run) - at], at))[-1:]
    return _whole([run[at : at + size] for at in likeliest])


def miscopied_in(text: str) -> str | None:
    """Nine digits that would be a board, but for one."""
    digits = re.findall(r"(?<![\d.])[0-8]{9}(?!\d)", text)
    return next((each for each in digits if len({*each}) == len(each) - 1), None)


def _across(
    runs: list[list[str]], shape: Shape, has_words: bool, usual_places: Places
) -> tuple[list[Board], list[Cells]]:
    """A line's whole boards, or else what may be rows."""
    size, columns = shape.cells, shape.columns
    boards: list[Board] = []
    rows: list[Cells] = []
    tight_rows: list[Cells] = []
    for run in runs:
        if size <= 10 and any(len(number) > 2 for number in run):
            boards += _whole([*run], size)
            tight_rows += [number for number in run if len(number) == columns]
            run = [number for number in run if len(number) <= 2]
        if len(run) >= size:
            boards += _within(run, size, usual_places)
        if len(run) % columns == 0 or (len(run) == columns - 1 > 1 and len(runs) == 1):
            rows += [run[at : at + columns] for at in range(0, len(run), columns)]
    if not rows and (not has_words or len(tight_rows) >= shape.rows):  # or 285 is a step's number
        rows = tight_rows
    at = 0
    while not (boards and at == 0) and at + shape.rows <= len(rows):
        joined = _whole([[*chain(*rows[at : at + shape.rows])]], size)
        boards, at = boards + joined, at + (shape.rows if joined else 1)
    return boards, rows


def _downwards(grid: list[tuple[str, list[Cells]]], shape: Shape) -> list[Board]:
    if len(grid) < shape.rows or len({type(rows[0]) for _, rows in grid}) > 1:
        return []
    full = max((line for line, _ in grid), key=lambda line: len(_NUMBER.findall(line)))
    lines = [[_with_gap(row, line, full, shape) for row in rows] for line, rows in grid]
    beside: list[Cells] = [[*chain(*column)] for column in zip(*lines, strict=False)]
    return _whole(beside, shape.cells) or _whole([[*chain(*(r[-1] for r in lines))]], shape.cells)


def _with_gap(row: Cells, line: str, full: str, shape: Shape) -> Cells:
    """A blank that was printed as a space is where a full line has a number and this has none."""
    if len(row) == shape.columns:
        return row
    ends, own = ([number.end() for number in _NUMBER.finditer(each)] for each in (full, line))
    gaps = [cell for cell, end in enumerate(ends) if end not in own]
    return [*row[: gaps[0]], "0", *row[gaps[0] :]] if len(gaps) == 1 else row


def _whole(candidates: list[Cells], size: int | None = None) -> list[Board]:
    fitting = (cells for cells in candidates if size in (None, len(cells)))
    return [board for cells in fitting if (board := as_board([*map(int, cells)]))]
