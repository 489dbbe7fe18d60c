"""The mentions in one line, or in one cell of a table."""

import re
from collections.abc import Iterator

from solver.puzzle.board import Board
from solver.reviewing.written.reading.labels import Label, Labels
from solver.reviewing.written.reading.mentions import Mention, Value, slot_called, values_in
from solver.reviewing.written.reading.tokens import Token, tokens_in, word_count

_NEAR = 3
"""A number that is more words than this from a board may be about something else."""
_BETWEEN_NODES = (",", ";", ">", "→")
_OPENS_A_TUPLE = re.compile(r"(?:[)\]], ?|\[)\($")
_COMPARISONS = ("<", ">", "≤", "≥")
_ANY_NODE = ("n", "x", "s")
_AROUND_A_NAME = re.compile(r"[ _]|^(?:node|[节结]点|状态)", re.IGNORECASE)


class Phrase:
    def __init__(self, text: str, line: int, boards: Iterator[Board], labels: Labels) -> None:
        self._text, self._line, self._boards, self._labels = text, line, boards, labels
        self.mentions: list[Mention] = []
        self.leading: list[Value] = []
        """The numbers that stand before any board."""
        self.has_a_step = self.has_dots = False
        self._following: list[list[Value]] = []
        """For each mention, the numbers after it."""
        self._ahead: list[Value] | None = None
        """In `(4, board), (6, board)`, the numbers for the next board."""
        self._last: Mention | None = None
        """In this sentence."""
        self._unused: tuple[Token, Label] | None = None
        """A label that no board has followed yet, and the one that held before it."""
        self._words = self._bare_numbers = 0
        """Since the last mention."""
        for token in tokens_in(text):
            self._words += token.words_before
            _READERS[token.kind](self, token)
        self._finish()

    def _written(self, token: Token) -> str:
        return self._text[token.start : token.end]

    def _board(self, token: Token) -> None:
        last = self._last
        follows_a_name = last and not last.board and not (self._words or self._unused)
        if last and follows_a_name and token.mark_before not in _BETWEEN_NODES:
            last.board, last.is_written_out = next(self._boards), True
        else:
            self._mention(next(self._boards), "")

    def _name(self, token: Token) -> None:
        name, last = _AROUND_A_NAME.sub("", self._written(token)), self._last
        if last and not last.name and token.mark_before == "(":
            last.name = name
        else:
            self._mention(b"", name)

    def _mention(self, board: Board, name: str) -> None:
        role, group = self._labels.use()
        if role == "taken" and self._last and self._last.group == group and self._words > 1:
            role = "aside"  # `take A, since it is better than B`
        self._last = Mention(board, self._line, role, group, name, is_written_out=bool(board))
        self._last.opens_step, self._labels.is_new_step = self._labels.is_new_step, False
        self.mentions.append(self._last)
        self._following.append(self._ahead or [])
        self._ahead = None
        self._unused, self._words, self._bare_numbers = None, 0, 0

    def _label(self, token: Token) -> None:
        self._words += 1
        if self._last and token.looks_back:
            self._relabel(token)
        elif self._last or self._written(token).lower() != "from":  # `From A we get` has no parent
            self._unused = token, self._labels.for_a_list
            self._labels.begin(token.role)

    def _relabel(self, label: Token) -> None:
        """For a label that comes after its board."""
        last = self._last
        if last and last.role is None and label.role in ("start", "goal", "taken", "aside"):
            last.role, last.group = label.role, -self._line

    def _step(self, token: Token) -> None:
        self._labels.is_new_step = True
        # A heading holds for a numbered list under it, but not past `Step 2`.
        self.has_a_step = self.has_a_step or bool(word_count(self._written(token)))
        if self.has_a_step and self._labels.for_a_list.role != "path":
            self._labels.for_a_list = Label()

    def _more(self, _: Token) -> None:
        self.has_dots = True

    def _stop(self, token: Token) -> None:
        if self._unused:
            self._relabel(self._unused[0])
        if self.mentions or token.end < len(self._text) - 1:
            self._labels.end()
        self._last = self._unused = None

    def _number(self, token: Token) -> None:
        """A bare one counts only right beside a board. Its slot is its mark and its place."""
        if token.mark_before in _COMPARISONS:
            return
        if _OPENS_A_TUPLE.search(self._text, max(0, token.start - 5), token.start):
            self._ahead, self._bare_numbers = [], 0
        values = values_in(f"{token.mark_before}{self._bare_numbers}", self._written(token))
        self._bare_numbers += 1
        if self._ahead is not None:
            self._ahead += values
        elif self._last and not self._words:
            self._add(values)

    def _sum(self, token: Token) -> None:
        self._add(values_in("sum", self._written(token)))

    def _value(self, token: Token) -> None:
        name = self._text[slice(*token.of)] if token.of else ""
        if name and name not in _ANY_NODE:  # `f(B) = 5`
            if not self._last or self._last.name != name:
                self._labels.begin("aside")
                self._mention(b"", name)
            self._words = 0
        self._add(values_in(slot_called(token.slot), self._written(token)))

    def _add(self, values: list[Value]) -> None:
        if self._words > _NEAR and self._last:
            values = [value._replace(is_loose=True) for value in values]
        else:
            self._words = 0
        if self._last:
            self._following[-1] += values
        elif not self.mentions:
            self.leading += values

    def _finish(self) -> None:
        if self._last and self._unused and not self._text.rstrip().endswith(":"):
            self._relabel(self._unused[0])
            self._labels.for_a_list, self._labels.for_one = self._unused[1], []
        shares = self._following
        if len(shares) == 1:
            shares = [self.leading + shares[0]]
        elif shares and self.leading and not shares[-1]:  # each board comes after its numbers
            shares = [self.leading, *shares[:-1]]
        for mention, values in zip(self.mentions, shares, strict=True):
            mention.add(values)


_READERS = {
    "board": Phrase._board,
    "name": Phrase._name,
    "label": Phrase._label,
    "step": Phrase._step,
    "more": Phrase._more,
    "stop": Phrase._stop,
    "number": Phrase._number,
    "sum": Phrase._sum,
    "value": Phrase._value,
}
