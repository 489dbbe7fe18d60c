"""A text as a row of mentions: each board, with its label, its name and its numbers."""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from solver.judging.finding import lines_in
from solver.judging.finding.runs import MARK, Line
from solver.puzzle.board import Board, Shape
from solver.reviewing.written.reading.mentions import Mention, Value, slot_called, values_in
from solver.reviewing.written.reading.tables import Column, Table, table_under
from solver.reviewing.written.reading.tokens import Role, Token, tokens_in, word_count

_FOR_ONE_BOARD = ("start", "goal", "parent", "aside", "owner")
_INDENT = re.compile(r"[^\w\ue000(\[{]*", re.UNICODE)
_LEAD = re.compile(r"[^\W\d_]{2,}")
_IS_A_RULE = re.compile(r"[\W_]*")
_NEAR = 3
"""A number or a label this many words from a board may still be about it."""
_SHORT_HEADING = 4


class Passage(NamedTuple):
    """A line, or a table's row with its headings written in."""

    line: int
    text: str
    mentions: list[Mention]


class _Label(NamedTuple):
    role: Role | None = None
    group: int = 0


class _Unattached(NamedTuple):
    """A line of names or numbers, for the boards above or below it."""

    names: list[Mention]
    values: list[list[Value]]


def passages_in(text: str, shape: Shape) -> Iterator[Passage]:
    reader = _Reader()
    for line in lines_in(text, shape):
        if passage := reader.read(line):
            yield passage


class _Reader:
    def __init__(self) -> None:
        self._groups = count(1)
        self._table: Table | None = None
        self._lists: dict[tuple[str, Role | None], int] = {}
        self._label = _Label()
        """The one that holds for the next board, and may carry over to the next line."""
        self._list_indent: int | None = None
        """Of a line that has both a label and boards. Only deeper lines go on with its list."""
        self._for_one: list[Role] = []
        self._is_new_step = False
        self._above: list[Mention] = []
        """The mentions of the last line that had any, until a gap or a new step."""
        self._waiting = _Unattached([], [])

    def read(self, line: Line) -> Passage | None:
        text = line.text
        if not line.boards and _IS_A_RULE.fullmatch(text) and not {*text} & {*"↑↓←→."}:
            if not text.strip():
                self._above = []
            return None
        boards = iter(line.boards)
        if not line.boards and (table := table_under(text)):
            self._table, self._label = table, _Label()
            return Passage(line.number, text, [])
        if self._table and (cells := self._table.cells_in(text)):
            return self._row(line, cells, boards)
        self._table = None
        return Passage(line.number, text, self._prose(line, boards))

    def _row(self, line: Line, cells: list[tuple[Column, str]], boards: Iterator[Board]) -> Passage:
        mentions: list[Mention] = []
        values: list[Value] = []
        self._is_new_step = True
        for column, cell in cells:
            if column.slot and MARK not in cell:
                for token in tokens_in(f" {cell}")[:1]:
                    if token.kind in ("number", "sum", "value"):
                        values += values_in(column.slot, f" {cell}"[token.start : token.end])
                continue
            # A cell may hold just a label, for the cells after it.
            if column.role or mentions:
                self._label = _Label(column.role, next(self._groups))
            self._for_one = []
            mentions += self._mentions(f" {cell}", line.number, boards, is_a_cell=True)[0]
        self._label, self._for_one = _Label(), []
        if not any(column.role for column, _ in cells):  # a row for each entry of each step's list
            for each in mentions:
                each.group = self._lists.setdefault((cells[0][1], each.role), each.group)
        own = [each for each in mentions if each.role != "parent"]
        plain = [each for each in mentions if each.role not in ("parent", "child")]
        if len(plain) == 2 and not plain[0].board and plain[1].board and not plain[1].name:
            if plain[1].role in (None, plain[0].role):  # a column of names and one of boards
                _merge(plain[0], plain[1])
                mentions.remove(plain[1])
        if own:
            own[0].opens_line = True
            next((each for each in own if each.role == "taken"), own[0]).add(values)
        text = ", ".join(f"{column.heading}: {cell}" for column, cell in cells if cell.strip())
        return Passage(line.number, line.text if line.boards else text, mentions)

    def _prose(self, line: Line, boards: Iterator[Board]) -> list[Mention]:
        text = line.text
        indent = len(_INDENT.match(text)[0].expandtabs(4))  # type: ignore[index]
        if self._list_indent is not None and indent <= self._list_indent:
            self._label, self._list_indent = _Label(), None
        before = self._label
        mentions, values = self._mentions(text, line.number, boards)
        is_heading = text.rstrip().endswith((":", "...")) or word_count(text) <= _SHORT_HEADING
        if self._label != before:
            is_used = any(each.group == self._label.group for each in mentions)
            goes_on = text.rstrip().endswith((",", ":", "->", "→")) or self._label.role == "path"
            self._list_indent = indent if is_used and not goes_on else None
            if not (mentions or is_heading):
                self._label = _Label()
        if not is_heading or (mentions and not text.rstrip().endswith(":")):
            self._for_one = []
        if mentions:
            lead = _LEAD.search(text)
            mentions[0].opens_line = True
            for each in mentions:
                each.indent, each.lead = indent, lead[0].lower() if lead else ""
        return self._attached(mentions, values, is_heading=self._label != before)

    def _mentions(
        self, text: str, line: int, boards: Iterator[Board], *, is_a_cell: bool = False
    ) -> tuple[list[Mention], list[Value]]:
        """Those of a line or a cell, and the numbers that stand before them all."""
        mentions: list[Mention] = []
        leading: list[Value] = []
        beside: list[list[Value]] = []
        last: Mention | None = None
        """In this sentence."""
        unused: tuple[Token, _Label] | None = None
        """A label that no board has followed yet, and the one that held before it."""
        words = bare = 0
        for token in tokens_in(text):
            words += token.words_before
            written = text[token.start : token.end]
            if token.kind == "board" and last and not last.board and words == 0 and not unused:
                if _names_what_follows(text, token):
                    last.board, last.is_written_out = next(boards), True
                    continue
            if token.kind == "name" and last and last.board and token.slot == "(" and not last.name:
                last.name = _as_name(written)
            elif token.kind in ("board", "name"):
                last = self._mention(next(boards) if token.kind == "board" else b"", line)
                last.name = _as_name(written) if token.kind == "name" else ""
                mentions.append(last)
                beside.append([])
                unused, words, bare = None, 0, 0
            elif token.kind == "label":
                if last and token.looks_back:
                    _relabel(last, token)
                elif token.role in _FOR_ONE_BOARD:
                    if token.role != "parent" or written.lower() != "from" or last:
                        self._for_one.append(token.role)
                    unused = unused or (token, self._label)
                else:
                    unused, self._for_one = (token, self._label), []
                    self._label = _Label(token.role, next(self._groups))
                words += 1
            elif token.kind == "step":
                self._is_new_step, self._above = True, []
                if (
                    self._label.role != "path"
                    and not is_a_cell
                    and not self._is_a_list(token, text)
                ):
                    self._label, self._list_indent = _Label(), None
            elif token.kind == "more":
                for each in mentions[-1:] or self._above[-1:]:
                    each.is_cut_short = True
            elif token.kind == "stop":
                if last and unused:
                    _relabel(last, unused[0])
                if text[token.end :].strip() or mentions:
                    self._label, self._for_one = _Label(), []
                last = unused = None
            elif token.kind != "number" or (last and words == 0):
                slot = slot_called(token.slot) if token.kind == "value" else f"{token.slot}{bare}"
                bare += token.kind == "number"
                values = values_in("sum" if token.kind == "sum" else slot, written)
                if token.of and (name := text[slice(*token.of)]) not in ("n", "x", "s"):
                    if not last or last.name != name:
                        last = Mention(b"", line, "aside", 0, _as_name(name), is_written_out=False)
                        mentions.append(last)
                        beside.append([])
                elif words > _NEAR and last:
                    values = [value._replace(is_loose=True) for value in values]
                if last or not mentions:
                    (beside[-1] if last else leading).extend(values)
                words = words if words > _NEAR else 0
        if last and unused and not text.rstrip().endswith(":"):
            _relabel(last, unused[0])
            self._label, self._for_one = unused[1], []
        if mentions and leading and (len(mentions) == 1 or not beside[-1]):
            beside = [leading + beside[0]] if len(mentions) == 1 else [leading, *beside[:-1]]
        for mention, values in zip(mentions, beside, strict=True):
            for value in values:
                mention.add([value])
        return mentions, leading

    def _is_a_list(self, step: Token, text: str) -> bool:
        """A heading holds for a numbered list under it, but not past `Step 2`."""
        return self._list_indent is None and not word_count(text[step.start : step.end])

    def _mention(self, board: Board, line: int) -> Mention:
        role, group = self._label
        if self._for_one:
            own = self._for_one.pop(0 if self._for_one[:2] == ["start", "goal"] else -1)
            self._for_one = self._for_one if own == "start" else []
            # The start or the goal may be a step too, or be in a list.
            role, group = (
                (role, group) if own in ("start", "goal") and role == "taken" else (own, group)
            )
            if own == "owner":  # `successors of A` says that A is taken
                role, group = "taken", next(self._groups)
        mention = Mention(board, line, role, group, is_written_out=bool(board))
        mention.opens_step, self._is_new_step = self._is_new_step, False
        return mention

    def _attached(
        self, mentions: list[Mention], values: list[Value], is_heading: bool
    ) -> list[Mention]:
        """Names and numbers on a line of their own go with the boards above, or else below."""
        if mentions and all(each.board for each in mentions):
            names, waiting = self._waiting
            if len(waiting) == len(mentions):
                for mention, each in zip(mentions, waiting, strict=True):
                    mention.add(each)
            if len(names) == len(mentions) and not is_heading:
                for name, mention in zip(names, mentions, strict=True):
                    mention.name = mention.name or name.name
                    name.role = name.role or "aside"
            self._above, self._waiting = mentions, _Unattached([], [])
        elif mentions:
            is_caption = len(mentions) == len(self._above) and not is_heading
            if is_caption and not any(each.name for each in self._above):
                for name, mention in zip(mentions, self._above, strict=True):
                    mention.name, name.role = name.name, "aside"
                self._waiting = _Unattached([], [])
            else:
                self._above, self._waiting = mentions, _Unattached(mentions, [])
        elif values:
            shares = _shared_out(values)
            is_free = not any(
                value.slot == own.slot
                for each in self._above
                for own in each.values
                for value in values
            )
            if len(shares) == len(self._above) and is_free and not is_heading:
                for mention, each in zip(self._above, shares, strict=True):
                    mention.add(each)
            else:
                self._waiting = self._waiting._replace(values=shares)
        else:
            self._waiting = self._waiting._replace(names=[])
        return mentions


def _shared_out(values: list[Value]) -> list[list[Value]]:
    """`g=1 h=4  g=1 h=6` is for two boards."""
    shares: list[list[Value]] = []
    for value in values:
        if not shares or any(value.slot == other.slot for other in shares[-1]):
            shares.append([])
        shares[-1].append(value)
    return shares


def _names_what_follows(text: str, board: Token) -> bool:
    """`A = …` does, and `A, …` or `A → …` does not."""
    return (
        board.slot not in (",", ";", ">", "→")
        or text[: board.start].rstrip().endswith("),") is None
    )


def _as_name(written: str) -> str:
    return re.sub(r"[ _]|^(?:node|[节结]点|状态)", "", written, flags=re.IGNORECASE) or written


def _merge(name: Mention, board: Mention) -> None:
    name.board, name.is_written_out = board.board, True
    name.add([*board.values])


def _relabel(mention: Mention, label: Token) -> None:
    """For a label that comes after its board."""
    if mention.role is None and label.role in ("start", "goal", "taken"):
        mention.role, mention.group = label.role, -mention.line
