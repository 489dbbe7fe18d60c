"""A text as a queue of pieces: cells that stand together on a line, and the label before them."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from solver.messages import InputError, quoted, say
from solver.puzzle.board import BLANK, NAMED_GOALS, Board
from solver.puzzle.reading.cells import Row, names_each_tile_once, rows_in, values_in
from solver.puzzle.reading.labels import (
    GOAL_NAME,
    Label,
    Role,
    describes_a_goal,
    joined,
    label_of,
)
from solver.puzzle.reading.layouts import Layouts, NumberedLine
from solver.puzzle.reading.lines import Line, Part, divide

MAX_LINE_LENGTH = 10_000
_MOST_LINES_IN_A_LAYOUT = 8


class Piece(NamedTuple):
    line: int
    label: Label
    after_gap: bool
    text: str
    rows: list[Row]
    """Empty for a goal that is given by its name, which is then the `text`."""
    values: list[int | str]


def unplaced(line: int, text: str) -> InputError:
    return InputError(say("read.unplaced", line=line, text=quoted(text.strip())))


class Scanner:
    """Reads a line only when it is asked for, so that a stream is answered as it arrives."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = enumerate(lines, 1)
        self._put_back: list[NumberedLine] = []
        self._layouts = Layouts()
        self._scanned_lately: deque[str] = deque(maxlen=_MOST_LINES_IN_A_LAYOUT)
        self._width_above = 0
        self._after_gap = False
        self.pieces: deque[Piece] = deque()
        self.label = Label()
        """The words since the last piece."""
        self.mentions: dict[str | Board, tuple[int, str]] = {}
        """Goals' names and boards that stand in a title or a comment, with the line of each."""

    def peek(self, index: int = 0) -> Piece | None:
        while len(self.pieces) <= index:
            if not self._next_line():
                return None
            self._scan(*self._put_back.pop(0))
        return self.pieces[index]

    def boards_laid_out_like(self, last: Board) -> Iterator[Board]:
        """The run of boards that need no scan, if nothing else is waiting."""
        if not self.pieces and not self.label.line:
            self._layouts.learn(self._scanned_lately, last)
            waiting, self._put_back = iter(self._put_back), []
            yield from self._layouts.boards(chain(waiting, self._lines), self._put_back)
            self._put_back += waiting
        self._scanned_lately.clear()

    def _next_line(self) -> str | None:
        if not self._put_back and (following := next(self._lines, None)):
            self._put_back.append(following)
        return self._put_back[0][1] or " " if self._put_back else None

    def _is_row(self, width: int) -> bool:
        if width == self._width_above:
            return True
        below = (self._next_line() or "")[:MAX_LINE_LENGTH]
        return width == divide(below).width

    def _scan(self, number: int, raw: str) -> None:
        self._scanned_lately.append(raw)
        raw = raw.rstrip("\r\n")
        if len(raw) > MAX_LINE_LENGTH:
            raise InputError(say("read.long-line", line=number, limit=MAX_LINE_LENGTH))
        if "\0" in raw:
            raise InputError(say("read.not-text"))
        line = divide(raw, self._is_row)
        line = _with_labels_as_heading(line)
        for index, (is_cells, text) in enumerate(line.parts):
            if is_cells:
                self._add(number, text, rows_in(text))
            else:
                self._take_words(number, text, line, index)
        self._take_comment(number, line)
        self._after_gap |= not line.parts and not line.comment
        self._width_above = line.width

    def _add(self, number: int, text: str, rows: list[Row]) -> None:
        self.pieces.append(Piece(number, self.label, self._after_gap, text, rows, values_in(rows)))
        self.label, self._after_gap = Label(), False

    def _take_words(self, number: int, text: str, line: Line, index: int) -> None:
        if name := GOAL_NAME.search(text):
            before = label_of(text[: name.start()], number, is_before_board=True)
            if before.role is Role.GOAL or (self.label.role is Role.GOAL and not before.text):
                self._label_next(before._replace(role=Role.GOAL))
                self._add(number, spelled_out(name[0]), [])
                if (rest := text[name.end() :]).strip(" .,;)]}"):
                    self._take_words(number, rest, line, index)
                return
            self._note_mentions(number, text)
        is_before_board = index + 1 < len(line.parts)
        if not is_before_board and not name and describes_a_goal(text):
            message = say(
                "read.unknown-goal", line=number, text=quoted(text.strip()), names=[*NAMED_GOALS]
            )
            raise InputError(message)
        label = label_of(text, number, is_before_board=is_before_board)
        ends_line = not is_before_board and not text.endswith((":", "=", "→", "is"))
        if index and (ends_line or text.startswith("is ")):  # as in `283164705 is the start`
            self._label_last(label)
        else:
            self._label_next(label)

    def _take_comment(self, number: int, line: Line) -> None:
        text = line.comment.strip("# ")
        self._note_mentions(number, text)
        if self.label.role is Role.GOAL and divide(text).width:
            raise unplaced(number, text)  # the goal itself is commented out
        label = label_of(text, number, is_before_board=False)
        if label.role in (Role.START, Role.GOAL) and not label.is_title and not divide(text).width:
            (self._label_last if line.width else self._label_next)(label)

    def _label_last(self, label: Label) -> None:
        """Words after a board on its line are about that board, if about any."""
        last = self.pieces[-1]
        if label.role is Role.GOAL and last.label.role is Role.START:
            raise unplaced(label.line, label.text)
        if label.role in (Role.START, Role.GOAL) and not label.is_title:
            self.pieces[-1] = last._replace(label=label)
        elif label.role is Role.UNSURE:
            self._label_next(label._replace(is_title=True))

    def _label_next(self, label: Label) -> None:
        earlier = self.label
        if {earlier.role, label.role} == {Role.START, Role.GOAL} and not earlier.is_title:
            raise unplaced(earlier.line, earlier.text)
        self.label = joined(earlier, label)

    def _note_mentions(self, number: int, text: str) -> None:
        for name in GOAL_NAME.findall(text):
            self.mentions.setdefault(spelled_out(name), (number, text))
        parts = divide(text).parts if text else []
        for is_cells, part in parts if len(parts) > 1 else ():  # a board alone is commented out
            values = values_in(rows_in(part)) if is_cells else []
            if len(values) >= 9 and BLANK in values and names_each_tile_once(values):
                self.mentions.setdefault(bytes(map(int, values)), (number, text))


def _with_labels_as_heading(line: Line) -> Line:
    """`Start: 2 8 3  Goal: 1 2 3` is a heading, and the first row of two grids side by side."""
    if [part.is_cells for part in line.parts] != [False, True, False, True]:
        return line
    first, left, second, right = (part.text for part in line.parts)
    if len(rows_in(left)) > 1 or len(values_in(rows_in(left))) > 5:
        return line
    return line._replace(
        parts=[Part(False, f"{first} {second}"), Part(True, left + right[len(left) :])]
    )


def spelled_out(name: str) -> str:
    letters = re.sub("[^a-z]", "", name.lower())
    return next(known for known in NAMED_GOALS if known.replace("-", "") == letters)
