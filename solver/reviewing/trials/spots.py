"""The spots where a board is written: in a program's source, its input, arguments or data files.

A spot is a row of numbers that names each tile once, whatever stands between them. So another board
can be written there in any language or layout.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solver.puzzle.board import BLANK, THREE_BY_THREE, USUAL_SHAPES, Board, Shape
from solver.reviewing.running.events import Program

Span = tuple[int, int]

TYPED, WORDS = "<typed>", "<arguments>"
_BETWEEN_WORDS = "\0"
_NOT_A_TILE = r"[A-Za-z]{2}\w*|(?<!\w)[A-Za-z]\d\b|(?<!\d)-1\b"
"""Names such as `row1`, and a blank that is written -1."""
_DIGIT = re.compile(rf"{_NOT_A_TILE}|(\d)", re.ASCII)
_NUMBER = re.compile(rf"{_NOT_A_TILE}|(\d{{1,9}})", re.ASCII)
_BLANK = re.compile(
    r"""-1|16|25|[09]|None|(?<=['"])[^\d,](?=['"])|(?<![A-Za-z])[_*xXbB](?![A-Za-z])"""
)
_GOAL = re.compile(r"goal|target|final|solved|end|win|meta|目标", re.IGNORECASE)
_LONGEST_GAP = 120
_LONGEST_TEXT = 100_000
_NEAR = 8
_MOST_SPOTS_IN_A_TEXT = 50


class Spot(NamedTuple):
    text: str
    """The name of a file, or TYPED or WORDS."""
    spans: tuple[Span, ...]
    tiles: bytes
    """In the order written, without the blank."""
    shape: Shape


class WrittenBoard(NamedTuple):
    spot: Spot
    board: Board
    is_a_goal: bool
    """Whether it is called so."""


def tile_order(board: Board) -> bytes:
    return board.replace(bytes([BLANK]), b"")


def spots_in(program: Program) -> list[Spot]:
    texts = _texts_of(program)
    return [
        spot
        for shape in USUAL_SHAPES
        for name, text in texts.items()
        if len(text) <= _LONGEST_TEXT
        for spot, _ in zip(_spots(name, text, shape), range(_MOST_SPOTS_IN_A_TEXT), strict=False)
    ]


def with_tiles(program: Program, spot: Spot, tiles: bytes) -> Program:
    """The blank stays where it is, since programs often write its place beside the board."""
    return _rewritten(program, spot.text, [*spot.spans], [*map(str, tiles)])


def with_board(program: Program, spot: Spot, blank: int, board: Board) -> Program | None:
    """`blank` is the cell of the spot's own blank. None if that must move, and has no mark."""
    if board[blank] == BLANK:
        return with_tiles(program, spot, tile_order(board))
    mark = _blank_in(_texts_of(program)[spot.text], spot, blank)
    if not mark:
        return None
    text, (begins, ends) = mark.string, mark.span()
    if text[begins - 1] in "'\"" and text[ends] in "'\"" and not _is_in_quotes(text, spot):
        begins, ends = begins - 1, ends + 1  # among plain numbers, its quotes are part of it
    cells = [str(tile or text[begins:ends]) for tile in board]
    return _rewritten(program, spot.text, sorted([*spot.spans, (begins, ends)]), cells)


def _is_in_quotes(text: str, spot: Spot) -> bool:
    return any(text[ends : ends + 1] in ("'", '"') for _, ends in spot.spans)


def boards_written(program: Program) -> list[Board]:
    """Those that are called a goal come first."""
    written = sorted(boards_at_spots(program), key=lambda each: not each.is_a_goal)
    return [*dict.fromkeys(each.board for each in written)]


def boards_at_spots(program: Program) -> list[WrittenBoard]:
    """Those whose blank has a mark."""
    texts, boards = _texts_of(program), []
    read_up_to = dict.fromkeys(texts, 0)
    for spot in spots_in(program):
        text, begins, tiles = texts[spot.text], spot.spans[0][0], spot.tiles
        if begins < read_up_to[spot.text]:
            continue  # the end of one board and the beginning of the next
        read_up_to[spot.text] = spot.spans[-1][1]
        cells = [*range(1, len(tiles)), len(tiles), 0]  # an outer mark may be another board's
        blank = next((cell for cell in cells if _blank_in(text, spot, cell)), None)
        if blank is not None:
            board = tiles[:blank] + bytes([BLANK]) + tiles[blank:]
            label = _GOAL.search(text, max(0, begins - 6 * _NEAR), begins)
            boards.append(WrittenBoard(spot, board, is_a_goal=bool(label)))
    return boards


def _blank_in(text: str, spot: Spot, cell: int) -> re.Match[str] | None:
    """A mark for the blank between the tiles, where that cell would be."""
    begins = spot.spans[cell - 1][1] if cell else max(0, spot.spans[0][0] - _NEAR)
    ends = spot.spans[cell][0] if cell < len(spot.spans) else spot.spans[-1][1] + _NEAR
    marks = [*_BLANK.finditer(text, begins, ends)]
    return marks[0 if cell else -1] if marks else None


def _texts_of(program: Program) -> dict[str, str]:
    given = {TYPED: program.typed, WORDS: _BETWEEN_WORDS.join(program.words)}
    names = [program.main, *(name for name in program.files if name not in program.idle)]
    return given | {name: program.files[name] for name in names}


def _spots(name: str, text: str, shape: Shape) -> Iterator[Spot]:
    pattern = _DIGIT if shape == THREE_BY_THREE else _NUMBER
    wanted = {*range(1, shape.cells)}
    row: list[tuple[int, Span]] = []
    for match in pattern.finditer(text):
        if not match[1] or int(match[1]) in (BLANK, shape.cells):
            continue
        if row and match.start() - row[-1][1][1] > _LONGEST_GAP:
            row = []
        row = [*row, (int(match[1]), match.span())][-len(wanted) :]
        if {tile for tile, _ in row} == wanted:
            yield Spot(name, tuple(span for _, span in row), bytes(tile for tile, _ in row), shape)


def _rewritten(program: Program, name: str, spans: list[Span], cells: list[str]) -> Program:
    text = _texts_of(program)[name]
    for (begins, ends), cell in reversed([*zip(spans, cells, strict=True)]):
        text = text[:begins] + cell + text[ends:]
    if name == TYPED:
        return program._replace(typed=text)
    if name == WORDS:
        return program._replace(words=text.split(_BETWEEN_WORDS))
    return program._replace(files={**program.files, name: text})
