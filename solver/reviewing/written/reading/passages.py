"""A text line by line, each with the boards that it mentions."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solver.judging.finding import lines_in
from solver.judging.finding.runs import MARK, Line
from solver.puzzle.board import Shape
from solver.reviewing.written.reading.captions import Captions
from solver.reviewing.written.reading.labels import Label, Labels
from solver.reviewing.written.reading.mentions import Mention, Value, values_in
from solver.reviewing.written.reading.phrases import Phrase
from solver.reviewing.written.reading.tables import Column, Table, table_under
from solver.reviewing.written.reading.tokens import Role, tokens_in, word_count

_CONTENT = re.compile(rf"[\w{MARK}(\[{{]|$")
_LEAD = re.compile(r"[^\W\d_]{2,}|$")
_SAYS_SOMETHING = re.compile(rf"[^\W_]|[{MARK}↑↓←→.]")
_ROW_OF_VALUES = re.compile(r"[ |(]*(?:([fgh])(?:\(n\))?[ \t|]++)?((?:\d{1,3}+[ \t|/,()]*+){2,})")
_SHORT_HEADING = 4


class Passage(NamedTuple):
    """A line, or a table's row with its headings written in."""

    line: int
    text: str
    mentions: list[Mention]


def passages_in(text: str, shape: Shape) -> Iterator[Passage]:
    reader = _Reader()
    for line in lines_in(text, shape):
        if _SAYS_SOMETHING.search(line.text):
            yield reader.read(line)
        elif not line.text.strip():
            reader.captions.above = []


class _Reader:
    def __init__(self) -> None:
        self.captions = Captions()
        self._labels = Labels()
        self._table: Table | None = None
        self._lists: dict[tuple[str, Role | None], int] = {}
        """For a table with a row for each entry: the group of each step's each list."""
        self._list_indent: int | None = None
        """Of a line that has both a label and boards. Only deeper lines go on with its list."""

    def read(self, line: Line) -> Passage:
        if table := table_under(line.text):
            self._table = table
            self._labels.end()
            return Passage(line.number, line.text, [])
        if self._table and (cells := self._table.cells_in(line.text)):
            mentions = self._row(line, cells)
            worded = ", ".join(
                f"{column.heading}: {cell}" for column, cell in cells if cell.strip()
            )
            # The numbers in a row with a board are that board's, and no claims of their own.
            return Passage(line.number, "" if mentions else worded, mentions)
        self._table = None
        return Passage(line.number, line.text, self._prose(line))

    def _row(self, line: Line, cells: list[tuple[Column, str]]) -> list[Mention]:
        mentions: list[Mention] = []
        values: list[Value] = []
        boards, labels = iter(line.boards), self._labels
        labels.is_new_step = True
        for column, cell in cells:
            if column.slot and MARK not in cell:
                values += _values_in_a_cell(column.slot, cell)
                continue
            # A cell may hold just a label, for the cells after it.
            if column.role or mentions:
                labels.end()
                labels.begin(column.role)
            phrase = Phrase(f" {cell}", line.number, boards, labels)
            _note_dots(phrase, phrase.mentions)
            mentions += phrase.mentions
        labels.end()
        if not any(column.role for column, _ in cells):
            for each in mentions:
                each.group = self._lists.setdefault((cells[0][1], each.role), each.group)
        _join_name_and_board(mentions)
        if own := [each for each in mentions if each.role != "parent"]:
            own[0].opens_line = True
            next((each for each in own if each.role == "taken"), own[0]).add(values)
        return mentions

    def _prose(self, line: Line) -> list[Mention]:
        text, labels = line.text.rstrip(), self._labels
        indent = len(text[: _found(_CONTENT, text).start()].expandtabs(4))
        if self._list_indent is not None and indent <= self._list_indent:
            labels.for_a_list, self._list_indent = Label(), None
        before = labels.for_a_list
        phrase = Phrase(text, line.number, iter(line.boards), labels)
        mentions, has_a_label = phrase.mentions, labels.for_a_list != before
        is_heading = not mentions and (
            text.endswith((":", "...")) or word_count(text) <= _SHORT_HEADING
        )
        if has_a_label:
            is_used = any(each.group == labels.for_a_list.group for each in mentions)
            goes_on = text.endswith((",", ":", "->", "→")) or labels.for_a_list.role == "path"
            self._list_indent = indent if is_used and not goes_on else None
            if not (mentions or is_heading):
                labels.end()
        if not (is_heading or text.endswith(":")):
            labels.for_one = []
        lead = _found(_LEAD, text)[0].lower()
        for each in mentions:
            each.indent, each.lead, each.opens_line = indent, lead, each is mentions[0]
        if phrase.has_a_step:
            self.captions.above = []
        _note_dots(phrase, mentions or self.captions.above)
        is_a_sentence = not is_heading and word_count(text) > 2 * _SHORT_HEADING
        values = _values_in_a_row(text, len(self.captions.above)) or phrase.leading
        self.captions.note(mentions, [] if is_a_sentence else values, has_a_label)
        return mentions


def _found(pattern: re.Pattern[str], text: str) -> re.Match[str]:
    """For a pattern that matches at the end, if nowhere else."""
    found = pattern.search(text)
    assert found
    return found


def _note_dots(phrase: Phrase, mentions: list[Mention]) -> None:
    if phrase.has_dots and mentions:
        mentions[-1].is_cut_short = True


def _values_in_a_row(text: str, boards_above: int) -> list[Value]:
    """`h  4  3  3` in a table that lies on its side, or `1/4/5  1/3/4` under two boards."""
    if not (row := _ROW_OF_VALUES.fullmatch(text)):
        return []
    numbers = [*map(int, re.findall(r"\d+", row[2]))]
    if row[1]:
        return [Value(row[1], number) for number in numbers]
    each, left_over = divmod(len(numbers), boards_above or len(numbers) + 1)
    return (
        [] if left_over else [Value(f"/{at % each}", number) for at, number in enumerate(numbers)]
    )


def _values_in_a_cell(slot: str, cell: str) -> list[Value]:
    text = f"= {cell}"  # or its number would pass for a step's
    numbers = [token for token in tokens_in(text)[:1] if token.kind in ("number", "sum", "value")]
    return [value for token in numbers for value in values_in(slot, text[token.start : token.end])]


def _join_name_and_board(mentions: list[Mention]) -> None:
    """A table may have a column of names, and another of their boards."""
    plain = [each for each in mentions if each.role not in ("parent", "child")]
    if len(plain) == 2:
        name, board = plain
        if not name.board and not board.name and board.role in (None, name.role):
            name.board, name.is_written_out = board.board, True
            name.add([*board.values])
            mentions.remove(board)
