"""Which of a text's boards are starts and which are goals. Whatever cannot be placed is refused."""

from collections import deque
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import count
from typing import NamedTuple

from solver.messages import InputError, quoted, say
from solver.puzzle.board import NAMED_GOALS, THREE_BY_THREE, Board, Shape
from solver.puzzle.reading.grid import Grid
from solver.puzzle.reading.labels import Label, Role
from solver.puzzle.reading.runs import Runs
from solver.puzzle.reading.scanner import Scanner, unplaced


class Entry(NamedTuple):
    content: Grid | str
    """A board, or the name of a goal."""
    label: Label
    line: int
    is_listed: bool = True
    """Whether it has one line to itself, as the boards of a list do."""


class TwoBoardsError(InputError):
    """The text may be a start and its goal, or two starts."""

    def __init__(self, first: Grid, second: Grid) -> None:
        super().__init__(say("read.two-boards"))
        self.grids = first, second


class Reader:
    """`prompt` is the judges' reading: an unlabelled board is a start, and is given at once.

    `pairs` says that the boards are start, goal, start, goal (True), that those without a label
    are starts (False), or that only the text can tell (None).
    """

    def __init__(
        self,
        text: str | Iterable[str],
        shape: Shape | None = None,
        likely: Shape | None = None,
        *,
        prompt: bool = False,
        pairs: bool | None = None,
    ) -> None:
        self._scanner = Scanner(StringIO(text, newline=None) if isinstance(text, str) else text)
        self._runs = Runs(self._scanner, shape, likely, prompt)
        self._prompt, self._pairs = prompt, pairs
        self._entries: deque[Entry] = deque()
        self._columns: tuple[Role, ...] = ()
        self._last_role: Role | None = None
        """That of the last start's label, or None before the first start."""

    def starts(self) -> Iterator[tuple[Grid, Board | None]]:
        """Each start, with the goal that the text gives it, if it gives any.

        A goal holds from the start just before it or, if the text begins with one, just after it.
        """
        goal = waiting = None
        goals_lead = False
        self._refuse_two_grids()
        for starts in count():
            while (entry := self._peek()) and self._is_goal_next(after=None):
                if waiting or (starts and not goals_lead):
                    raise InputError(say("read.late-goal", line=entry.label.line))
                goal = waiting = self._entries.popleft()
                goals_lead = True
            if entry is None:
                break
            start = self._take_start()
            if self._pairs or (
                not goals_lead and self._may_wait(entry) and self._is_goal_next(entry)
            ):
                if starts and not goal:
                    raise InputError(say("read.late-goal", line=(self._peek() or entry).line))
                goal = self._take_goal(entry)
            waiting = None
            yield start, goal and _goal_for(goal, start.shape)
            if self._prompt and start.shape == THREE_BY_THREE and not self._entries and not goal:
                for board in self._scanner.boards_laid_out_like(start.board):
                    self._runs.found += 1
                    yield Grid(board, THREE_BY_THREE), None
        self._check_the_end(starts)
        if waiting and (starts or isinstance(waiting.content, str)):
            raise InputError(say("read.no-start", line=waiting.line))
        if waiting and isinstance(
            waiting.content, Grid
        ):  # whatever it is called, it is the only one
            yield waiting.content, None

    def check_mentions(self, start: Board, goal: Board, shape: Shape) -> None:
        """A title or a comment may speak of this puzzle's own start and goal, and of no other."""
        while self._scanner.mentions:
            mention, place = self._scanner.mentions.popitem()
            if (NAMED_GOALS[mention](shape) if isinstance(mention, str) else mention) not in (
                (goal,) if isinstance(mention, str) else (start, goal)
            ):
                raise unplaced(*place)

    def _peek(self, index: int = 0) -> Entry | None:
        while len(self._entries) <= index and self._scanner.peek():
            self._entries += self._read_line()
        return self._entries[index] if index < len(self._entries) else None

    def _read_line(self) -> list[Entry]:
        """The next board, and those that stand beside it."""
        entries: list[Entry] = []
        pieces, columns = self._scanner.pieces, self._columns
        last_line = pieces[0].line
        while pieces and pieces[0].line == last_line:
            if not pieces[0].rows:
                piece = pieces.popleft()
                entries.append(Entry(piece.text, piece.label, piece.line))
                continue
            run, label, used = self._runs.take()
            last_line, self._columns = used[-1].line, label.columns or self._columns
            columns = self._columns or (Role.START, Role.GOAL) * run.is_side_by_side
            is_listed = len(used[-1].values) >= run.grids[0].shape.cells and not entries
            is_listed &= len(run.grids) == 1 or len(used[-1].rows) == 1
            for grid in run.grids:
                entries.append(Entry(grid, label, last_line, is_listed))
                label = Label()
        roles = [entry.label.role for entry in entries]
        if columns and len(entries) == 2 and roles[1] not in (Role.START, Role.GOAL):
            labels = [Label(role, last_line) for role in columns]
            return [
                entry._replace(label=label) for entry, label in zip(entries, labels, strict=True)
            ]
        return entries

    def _next_label(self) -> Label | None:
        """Without reading the board itself, which may be slow to arrive."""
        waiting = self._entries[0] if self._entries else self._scanner.peek()
        return waiting.label if waiting else None

    def _may_wait(self, start: Entry) -> bool:
        return not self._prompt or start.label.role is Role.START or bool(self._entries)

    def _is_goal_next(self, after: Entry | None) -> bool:
        """A label that only speaks of a goal means it if the next board is called the start."""
        label = self._next_label()
        if label is None or label.role is not Role.UNSURE:
            return label is not None and label.role is Role.GOAL
        if label.columns and label.is_title:
            return False
        other = after or (None if self._last_role else self._peek(1))
        return other is not None and other.label.role is Role.START

    def _take_start(self) -> Grid:
        content, label, line, _ = self._entries.popleft()
        is_first = self._last_role is None
        is_alone = is_first and not label.columns and label.role is Role.UNSURE and not self._peek()
        is_unsure = label.role is Role.UNSURE and not (is_alone or (is_first and label.is_title))
        is_stray = label.role is Role.NAMED and self._last_role in (Role.UNLABELLED, Role.START)
        if (is_unsure and not self._pairs) or is_stray or isinstance(content, str):
            raise unplaced(label.line or line, label.text)
        if is_first or label.role is not Role.UNLABELLED:
            self._last_role = label.role
        return content

    def _take_goal(self, start: Entry) -> Entry:
        goal = self._peek()
        if goal is None or goal.label.role is Role.START:
            raise InputError(say("read.no-goal", line=start.line))
        return self._entries.popleft()

    def _refuse_two_grids(self) -> None:
        """Just two boards, which are no list and have nothing to tell them apart."""
        if self._prompt or self._pairs is not None or not (first := self._peek()):
            return
        if first.label.role is Role.GOAL or (first.is_listed and len(self._entries) == 1):
            return
        second = self._peek(1)
        if not second or self._runs.promised:
            return
        is_beside = second.line == first.line and first.label.role in (Role.UNLABELLED, Role.NAMED)
        is_beside &= second.label.role in (Role.NAMED, Role.START)
        if second.label.role is not Role.UNLABELLED and not is_beside:
            return
        if isinstance(first.content, Grid) and isinstance(second.content, Grid):
            is_list = first.is_listed and second.is_listed
            if not is_list and first.content.shape == second.content.shape and not self._peek(2):
                raise TwoBoardsError(first.content, second.content)

    def _check_the_end(self, starts: int) -> None:
        label, found, promised = self._scanner.label, self._runs.found, self._runs.promised
        if not found and label.role not in (Role.UNLABELLED, Role.START, Role.GOAL):
            raise InputError(say("read.not-a-tile", word=quoted(label.text.split()[0])))
        if not found and not self._prompt:  # to a judge, no boards is an input too
            raise InputError(say("read.empty"))
        is_prose = label.is_title and (label.role is Role.START or starts <= 1)
        if label.role in (Role.START, Role.GOAL, Role.UNSURE) and not is_prose:
            raise unplaced(label.line, label.text)
        if promised not in (None, found, starts):
            raise InputError(say("read.wrong-count", count=promised, found=found))


def _goal_for(goal: Entry, shape: Shape) -> Board:
    if isinstance(goal.content, str):
        return NAMED_GOALS[goal.content](shape)
    if goal.content.shape != shape:
        sizes = say("read.other-size", found=str(goal.content.shape), size=str(shape))
        raise InputError(say("read.in-goal", cause=sizes))
    return goal.content.board
