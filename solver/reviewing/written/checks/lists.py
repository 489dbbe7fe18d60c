"""The OPEN and CLOSED lists of a written search.

Courses differ on repeats, and on whether a list is shown before its step or after. So a list is
wrong only if no such habit gives it.
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from math import inf
from typing import NamedTuple

from solver.messages import say
from solver.puzzle.board import Board
from solver.reviewing.verdict import Exhibit
from solver.reviewing.written.checks.faults import Fault, Search
from solver.reviewing.written.reading.mentions import Mention

_Listed = Sequence[Mention]


class _Stay(NamedTuple):
    """The steps at which each board joins a list, leaves it, and may join it again."""

    joins: Mapping[Board, int]
    leaves: Mapping[Board, int]
    rejoins: Mapping[Board, int]


class _Habit:
    """A way to keep a list, and to place it among the steps."""

    def __init__(
        self, search: Search, stay: _Stay, ahead: int, is_before_children: bool = False
    ) -> None:
        self._search, self._stay, self._ahead, self._lag = (
            search,
            stay,
            ahead,
            int(is_before_children),
        )
        self._joined, self._left = sorted(stay.joins.values()), sorted(stay.leaves.values())

    def step_of(self, listed: _Listed) -> int:
        return self._search.steps_before[listed[0]] + self._ahead

    def _is_due(self, board: Board, step: int) -> bool:
        joins, leaves, _ = self._stay
        return joins.get(board, inf) <= step - self._lag and leaves.get(board, inf) > step

    def extra(self, listed: _Listed) -> Board | None:
        step, goal = self.step_of(listed), self._search.puzzle.goal
        for each in listed:
            may_be_back = self._stay.rejoins.get(each.board, inf) <= step - self._lag
            if not (self._is_due(each.board, step) or may_be_back or each.board == goal):
                return each.board
        return None

    def is_short(self, listed: _Listed) -> bool:
        """Counted, since a long search has too many boards to go through for each list."""
        step, boards = self.step_of(listed), {each.board for each in listed}
        due = bisect_right(self._joined, step - self._lag) - bisect_right(self._left, step)
        present = sum(self._is_due(board, step) for board in boards | self._excused(step))
        return present < due

    def _excused(self, step: int) -> set[Board]:
        """A search may stop half way through the step that makes the goal."""
        search = self._search
        last = search.next_to(search.boards[step - 1]) if 0 < step <= len(search.boards) else []
        return {*last} if search.puzzle.goal in last else {search.puzzle.goal}

    def missing(self, listed: _Listed) -> Board:
        step = self.step_of(listed)
        boards = {each.board for each in listed} | self._excused(step)
        return next(b for b in self._stay.joins if self._is_due(b, step) and b not in boards)

    def gives(self, listed: _Listed) -> bool:
        return not self.extra(listed) and not self.is_short(listed)

    def is_on_time(self, listed: _Listed) -> bool:
        """Even a short list shows when it was written: its newest board has just joined."""
        newest = max(self._stay.joins.get(each.board, 0) for each in listed)
        return newest == self.step_of(listed) - self._lag


def wrong_open(search: Search, lists: Sequence[_Listed]) -> Iterator[Fault]:
    """It has each board that was made and not yet taken. One made again may be back."""
    is_one_at_a_time = all(len(each) == 1 for each in lists)
    if is_one_at_a_time or all(_has_only_children(search, each) for each in lists[1:]):
        return
    made = {search.puzzle.start: 0}
    made_again: dict[Board, int] = {}
    for step, board in enumerate(search.boards, 1):
        for new in search.next_to(board):
            (made_again if new in made else made).setdefault(new, step)
    stay = _Stay(made, search.first_taken_at, made_again)
    habits = [_Habit(search, stay, ahead, lag) for lag in (False, True) for ahead in (0, 1, -1)]
    yield from _first_wrong(search, "open", lists, habits)


def _has_only_children(search: Search, listed: _Listed) -> bool:
    step = max(1, search.steps_before[listed[0]])
    return {each.board for each in listed} <= {*search.next_to(search.boards[step - 1])}


def wrong_closed(search: Search, lists: Sequence[_Listed]) -> Iterator[Fault]:
    """It has all that was taken, or only the newest of those, or else all that was reached."""
    if all(len(each) == 1 for each in lists):
        return
    reached = search.made_at | {search.puzzle.start: 0}
    stays = _Stay(search.first_taken_at, {}, {}), _Stay(reached, {}, {})
    habits = [_Habit(search, stay, ahead) for stay in stays for ahead in (0, -1, 1)]
    yield from _first_wrong(search, "closed", lists, habits)


def _first_wrong(
    search: Search, name: str, lists: Sequence[_Listed], habits: list[_Habit]
) -> Iterator[Fault]:
    wrong = [each for each in lists if not any(habit.gives(each) for habit in habits)]
    if not wrong:
        return
    own = max(
        habits, key=lambda habit: (sum(map(habit.gives, lists)), sum(map(habit.is_on_time, lists)))
    )
    shows_only_the_head = len(wrong) > 1 and {*map(len, wrong)} == {max(map(len, lists))}
    for listed in wrong:
        is_cut_short = shows_only_the_head or any(each.is_cut_short for each in listed)
        extra = own.extra(listed)
        if extra or not is_cut_short:
            how, board = ("has", extra) if extra else ("lacks", own.missing(listed))
            step = min(max(1, own.step_of(listed)), len(search.boards))
            facts = {"step": step, "line": listed[0].line, "board": search.spelt(board)}
            caption = say(f"review.shown.{how}", list=say(f"sheet.{name}"))
            exhibits = [Exhibit("waiting", board, caption)]
            yield Fault(step, say(f"review.{name}.{how}", **facts), exhibits=exhibits)
            return
