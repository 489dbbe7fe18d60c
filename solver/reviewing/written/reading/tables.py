"""Tables: a heading says what stands in each column."""

import csv
import re
from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple
from unicodedata import east_asian_width

from solver.judging.finding.runs import MARK
from solver.reviewing.written.reading.mentions import slot_called
from solver.reviewing.written.reading.tokens import Role, tokens_in, word_count

_DELIMITERS = ("|", "\t", ";", ",")
_IN_A_CSV = (";", ",")
_FEWEST_CSV_COLUMNS = 4
"""Fewer short phrases with commas between them are likelier a sentence."""
_ALIGNED_CELL = re.compile(r"\S+(?: \S+)*")
_OF_A_VALUE = re.compile(
    r"([fgh]\d?)(?![a-z])|(depth|level|cost|priority|heuristic|manhattan|misplaced|深度|代价|估价)"
    r"|([dwp])\(",
    re.IGNORECASE,
)
_HAS_CONTENT = re.compile(r"[=:] ?(?:[\d{\[]|[A-Z]\d*\b)|(?<![a-zA-Z])\d")
_OF_AN_ORDER = re.compile(r"order|顺序|次序", re.IGNORECASE)
_OF_A_NODE = re.compile(r"node|state|board|[节结]点|状态|棋盘", re.IGNORECASE)
_OF_A_RESULT = re.compile(r"length|moves|长度|步数", re.IGNORECASE)
_MOST_WORDS_IN_A_HEADING = 6
_LONGEST_HEADING = 300


class Column(NamedTuple):
    heading: str
    role: Role | None
    slot: str | None
    """For a column of numbers."""
    start: int = 0


class Table(NamedTuple):
    columns: list[Column]
    delimiter: str | None
    """None where spaces line the columns up."""

    def cells_in(self, text: str) -> list[tuple[Column, str]] | None:
        """None if the line is no row of it."""
        if self.delimiter:
            cells = _split(text, self.delimiter)
            is_a_row = 1 < len(cells) <= len(self.columns) + 1
            if self.delimiter in _IN_A_CSV:
                is_a_row = len(cells) == len(self.columns)
            return [*zip(self.columns, cells, strict=False)] if is_a_row else None
        found = [*_ALIGNED_CELL.finditer(text)]
        if len(found) == len(self.columns):
            return [(column, cell[0]) for column, cell in zip(self.columns, found, strict=True)]
        if len(found) < 2:
            return None
        starts, places = [column.start for column in self.columns], _places(text)
        # A cell may begin a little before its heading.
        nearest = (max(0, bisect_right(starts, places[cell.start()] + 2) - 1) for cell in found)
        return [(self.columns[at], cell[0]) for at, cell in zip(nearest, found, strict=True)]


def table_under(text: str) -> Table | None:
    """The table that a line is the heading of, if it is one."""
    if len(text) > _LONGEST_HEADING or MARK in text or _HAS_CONTENT.search(text):
        return None
    delimiter = next((each for each in _DELIMITERS if each in text), None)
    if delimiter in _IN_A_CSV and len(_split(text, delimiter)) < _FEWEST_CSV_COLUMNS:
        delimiter = None
    if delimiter:
        columns = [_column(cell.strip()) for cell in _split(text, delimiter)]
    else:
        places = _places(text)
        columns = [_column(cell[0], places[cell.start()]) for cell in _ALIGNED_CELL.finditer(text)]
    named = [column for column in columns if column.heading]
    are_short = all(word_count(column.heading) <= _MOST_WORDS_IN_A_HEADING for column in named)
    is_known = any(
        column.slot
        or column.role not in (None, "start", "goal")
        or _OF_A_RESULT.search(column.heading)
        for column in named
    )
    return Table(columns, delimiter) if len(named) > 1 and are_short and is_known else None


def _split(text: str, delimiter: str) -> list[str]:
    if delimiter in _IN_A_CSV and len(text) < csv.field_size_limit():
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    return text.split(delimiter)


def _column(heading: str, start: int = 0) -> Column:
    roles = [token.role for token in tokens_in(heading) if token.role not in (None, "aside")]
    if _OF_AN_ORDER.search(heading) and "taken" in roles:
        return Column(heading, None, "order", start)
    value = _OF_A_VALUE.match(heading) if not roles and not _OF_A_NODE.search(heading) else None
    slot = slot_called(value[value.lastindex or 0].lower()) if value else None
    lists = [role for role in roles if role in ("open", "closed")]
    is_of_children = "child" in roles and not re.search("after|后的|后 ?open", heading, re.I)
    return Column(heading, "child" if is_of_children else [*lists, *roles, None][0], slot, start)


def _places(text: str) -> list[int]:
    widths = (2 if east_asian_width(character) == "W" else 1 for character in text)
    return [*accumulate(widths, initial=0)]
