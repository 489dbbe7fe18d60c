"""Cells: what each one stands for, and how a stretch of text with no words comes apart into them.

`value_of` and `board_of` serve every reader: of boards, of logs, and of a program's values.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from solver.puzzle.board import BLANK, MAX_SIDE, Board

EMPTY = ""
BLANK_NAMES = {*"xb_*.-–—□#空", "__", "-1", "-1.", "-1.0", "空格", "none", "null", "nan", "blank"}
NUMBER = re.compile(r"[0-9]{1,9}(?:\.0*)?|[0-9](?:\.[0-9]+)?[eE]\+?0[0-9]")
"""NumPy and spreadsheets may write 12 as 12.0 or 1.2e+01."""
RUN_TOGETHER = re.compile(r"[xXbB_*.#-]*[0-9][0-9xXbB_*.#-]*")
_LONGEST_RUN = 12  # ten digits, and room to report a slip
_ROW_BREAK = re.compile(r'[/;|"\[({]|[\])}]\s*[,;]?')
_TOKEN = re.compile(r"[^\s,]+")


class Cell(NamedTuple):
    value: int | str
    """A tile's number, EMPTY for nothing between two delimiters, or else what was typed."""
    start: int = 0
    end: int = 0
    """Where it stands in its row's text, which shows the gaps in an aligned grid."""


class Row(NamedTuple):
    cells: list[Cell]
    text: str
    is_delimited: bool = False
    """Whether each cell has a delimiter of its own, so that an EMPTY one is no mere wider gap."""

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.value != EMPTY]


def rows_in(text: str) -> list[Row]:
    parts = _ROW_BREAK.split(text)
    texts = [part for part in parts if _TOKEN.search(part)]
    if len(texts) > 1:  # rows that share a line are not aligned, so spaces around them mean nothing
        texts = [part.strip(" ") for part in texts]
    rows = [_row(part) for part in texts]
    tokens = [str(cell.value) for row in rows for cell in row.filled]
    if _are_run_together(tokens) or (len(rows) == 2 and sorted("".join(tokens)) == [*"0123"]):
        if (
            len(rows) == 1 and len({*map(len, tokens)}) == 1 and not _lacks_blank(tokens)
        ):  # `234 15x 768`
            rows = [Row([cell], text) for cell in rows[0].filled]
        rows = [Row(_characters(row), row.text) for row in rows]
    elif {len(row.cells) for row in rows} == {1} and {*text} & {
        *"/;|"
    }:  # `1;2;3` is cells, and not rows
        rows = [Row([Cell(part.strip(" ,\t")) for part in parts], text, is_delimited=True)]
    return [
        row._replace(cells=[Cell(value_of(str(token)), *place) for token, *place in row.cells])
        for row in rows
    ]


def _row(text: str) -> Row:
    """Commas and tabs delimit cells, so nothing between two of them is an empty cell."""
    cells, start = [], 0
    fields = text.split("," if "," in text else "\t")
    for field in fields:
        found = _TOKEN.finditer(text, start, start + len(field))
        cells += [Cell(token[0], *token.span()) for token in found] or [Cell(EMPTY)]
        start += len(field) + 1
    return Row(cells, text, is_delimited=len(cells) == len(fields))


def _are_run_together(tokens: list[str]) -> bool:
    """Whether each character is a cell, as in `23415x768`, `234 15x 768` or `12/3x`."""
    joined = "".join(tokens)
    if not RUN_TOGETHER.fullmatch(joined) or 2 * sum(len(t) > 1 for t in tokens) < len(tokens):
        return False
    if len(tokens) == 1:
        return joined != "-1"
    could_be_tiles = range(len(tokens) * MAX_SIDE + 1)
    return len(joined) <= _LONGEST_RUN and any(value_of(t) not in could_be_tiles for t in tokens)


def _lacks_blank(tokens: list[str]) -> bool:
    """In `8132 4756` the space may be the blank, so it does not part two rows."""
    return "".join(tokens).strip("123456789") == ""


def _characters(row: Row) -> list[Cell]:
    return [
        Cell(character, at, at + 1)
        for token, start, _ in row.filled
        for at, character in enumerate(str(token), start)
    ]


@lru_cache(maxsize=1024)
def value_of(token: str) -> int | str:
    """A tile's number, BLANK, or else the token itself."""
    if NUMBER.fullmatch(token) and float(token).is_integer():
        return int(float(token))
    return BLANK if token.lower() in BLANK_NAMES else token


def values_in(rows: list[Row]) -> list[int | str]:
    return [cell.value for row in rows for cell in row.filled]


def names_each_tile_once(values: Sequence[int | str]) -> bool:
    """The blank may be 0 or the highest number."""
    count = len(values)
    return (
        count >= 4 and {*values} - {BLANK, count} == {*range(1, count)} and len({*values}) == count
    )


def board_of(values: Sequence[int | str]) -> Board | None:
    if not names_each_tile_once(values):
        return None
    return bytes([int(value) % len(values) for value in values])
