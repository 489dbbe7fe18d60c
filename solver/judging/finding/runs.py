"""The runs of cells in a line, and the line that is left when its boards are marked."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, wraps
from typing import NamedTuple

from solver.puzzle.board import BLANK, Board, Shape
from solver.puzzle.moves import successors
from solver.puzzle.reading.cells import BLANK_NAMES, board_of

Span = tuple[int, int]

MARK, FILL = "\ue000", "\ue001"
"""In a marked line a board's first character is MARK and the rest are FILL, so columns stay."""
MOST_TILES_RUN_TOGETHER = 10

_DIGITS_AS_ZERO = str.maketrans("123456789", "0" * 9)
_LONGEST_REMEMBERED = 500
_BLANK_WORDS = "|".join(sorted(name for name in BLANK_NAMES if name.isalpha() and name[1:]))
_CELL = re.compile(
    r"(?<![\w+])(?<!\d\.)(?:"
    rf"{_BLANK_WORDS}"
    r"|(?<!-)-\d(?:\.\d)?"  # -1, for the blank
    r"|[\dxb_*#□空]++(?:\.\d++(?:e\+?\d+)?)?"
    r"|(?<!-)[-–—.](?![-–—.>])"
    r")(?![\w+%])",
    re.ASCII | re.IGNORECASE,
)
_BETWEEN_CELLS = re.compile(r"-|\.?[\s,;/|'\"&\\\[\](){}]+")


class Line(NamedTuple):
    number: int
    text: str
    boards: Sequence[Board]
    """One for each MARK. A miscopied one is among them: `is_whole` tells."""


def is_whole(board: Board, shape: Shape) -> bool:
    return len({*board}) == shape.cells and BLANK in board


def next_to(board: Board, shape: Shape) -> list[Board]:
    """A board's successors. A miscopied one has none."""
    return [*successors(board, shape).values()] if is_whole(board, shape) else []


def board_or_miscopy(values: Sequence[int | str]) -> bytes | None:
    """Cells that would be a board but for one are given too."""
    if board := board_of(values):
        return board
    tiles = [value for value in values if isinstance(value, int) and value < len(values)]
    return bytes(tiles) if len(tiles) == len(values) == len({*tiles}) + 1 else None


def by_pattern[T, U](work_out: Callable[[str, T], U]) -> Callable[[str, T], U]:
    """For what depends on where a line has digits, but not on which they are.

    The lines of a log differ only in their digits, so it is worked out once for them all.
    """
    remembered = lru_cache(maxsize=512)(work_out)

    @wraps(work_out)
    def recall(text: str, given: T) -> U:
        pattern = text.translate(_DIGITS_AS_ZERO)
        return (remembered if len(text) <= _LONGEST_REMEMBERED else work_out)(pattern, given)

    return recall


def runs_in(text: str) -> Iterator[list[Span]]:
    """Cells with nothing but punctuation between them."""
    run: list[Span] = []
    for cell in _CELL.finditer(text):
        if run and not _BETWEEN_CELLS.fullmatch(text, run[-1][1], cell.start()):
            yield run
            run = []
        run.append(cell.span())
    if run:
        yield run


def characters(spans: Sequence[Span]) -> list[Span]:
    """Cells that were run together, as in `283`."""
    return [(at, at + 1) for start, end in spans for at in range(start, end)]
