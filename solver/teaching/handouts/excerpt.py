"""A search up to one step: what every handout is made from."""

from collections.abc import Callable
from functools import cached_property
from typing import Literal

from solver.messages import InputError, Message, say
from solver.puzzle.board import spell
from solver.search.detours import skips_detours
from solver.search.settings import CHOICES
from solver.search.trace import NO_PARENT
from solver.teaching.pseudocode import formula, repeats_rule
from solver.teaching.timeline import Timeline

Status = Literal["current", "expanded", "frontier", "dropped", "path"]


def node_name(row: int) -> str:
    return f"S{row}"


class Excerpt:
    def __init__(self, timeline: Timeline, step: int, language: str = "en") -> None:
        self.timeline = timeline
        self.trace = timeline.trace
        self.step = min(step, timeline.steps)
        self.language = language

    def words(self, key: str, **values: object) -> str:
        return say(key, **values).render(self.language)

    @property
    def rows(self) -> range:
        return range(self.timeline.rows[self.step])

    @cached_property
    def path(self) -> set[int]:
        return set(self.trace.path if self.step == self.timeline.steps else ())

    def status(self, row: int) -> Status:
        taken = self.timeline.taken[row]
        if row in self.path:
            return "path"
        if taken <= self.step:
            return "current" if taken == self.step else "expanded"
        return "dropped" if self.timeline.dropped[row] <= self.step else "frontier"

    def number(self, row: int) -> int | None:
        """Which expansion a row's was, if it has had one of its own."""
        taken, expanded = self.timeline.taken[row], self.timeline.expanded
        is_numbered = taken <= self.step and expanded[taken] == expanded[taken - 1] + 1
        return int(expanded[taken]) if is_numbered else None

    def parent(self, row: int) -> int | None:
        return None if self.trace.parents[row] == NO_PARENT else self.trace.parents[row]

    def board(self, row: int) -> str:
        return spell(self.trace.boards[row], self.trace.puzzle.shape)

    def values(self, row: int) -> dict[str, float]:
        """g, and h and f where the search has them."""
        timeline = self.timeline
        values = {"g": timeline.g[row]} | (
            {"h": timeline.h[row], "f": timeline.f[row]} if timeline.h else {}
        )
        return {
            name: int(value) if value == int(value) else value for name, value in values.items()
        }

    def label(self, row: int) -> str:
        """The values as they are written beside a board: `f = 3 + 2 = 5`."""
        settings = self.trace.settings
        return self.words(f"sheet.{formula(settings)}", weight=settings.weight, **self.values(row))

    def frontier(self, step: int) -> list[int]:
        """Next first."""
        return [row for row in self._queue if self.timeline.is_waiting(row, step)]

    def closed(self, step: int) -> list[int]:
        """What has been taken, in order. A new round begins with none."""
        timeline = self.timeline
        first = timeline.roots[timeline.round_of(timeline.focus[step])] if timeline.roots else 0
        taken = (row for row in range(first, timeline.rows[step]) if timeline.taken[row] <= step)
        return sorted(taken, key=timeline.taken.__getitem__)

    @cached_property
    def _queue(self) -> list[int]:
        return [row for row in self.timeline.queue if row in self.rows]

    @property
    def settings(self) -> dict[str, object]:
        """The algorithm and each option that applies, under the names of the flags."""
        return self.trace.settings.stated(self.timeline.algorithm.options)

    def caption(self) -> list[str]:
        """The puzzle, the counts, and every convention that they depend on."""
        start, goal, shape = self.trace.puzzle
        puzzle = self.words("sheet.puzzle", start=spell(start, shape), goal=spell(goal, shape))
        return [puzzle, *self.conventions(), *self.outcome()]

    def outcome(self) -> list[str]:
        timeline, step = self.timeline, self.step
        counts = {"expanded": timeline.expanded[step], "generated": timeline.generated[step]}
        lines = [self.words("sheet.counts", step=step, **counts)]
        if self.path and self.trace.solution is not None:
            moves = self.trace.solution
            lines.append(self.words("sheet.solution", moves=moves, count=len(moves)))
        return lines

    def conventions(self) -> list[str]:
        settings, family = self.trace.settings, self.timeline.algorithm.family
        shown = self.settings | (
            {"repeats": repeats_rule(settings)} if "repeats" in self.settings else {}
        )
        stated = [
            self.words("sheet.setting", name=say(name), value=_in_words(name, value))
            for name, value in shown.items()
            if name not in ("visited", "max-nodes")  # which change no step
        ]
        if family not in ("queue", "priority"):
            stated.append(
                self.words(f"sheet.rules.{settings.algorithm if family == 'rounds' else family}")
            )
        if family == "rounds" and skips_detours(settings, self.trace.puzzle.shape):
            stated.append(self.words("sheet.rules.detours"))
        return [" ".join(stated), self.words("sheet.meanings")]


def _in_words(name: str, value: object) -> object:
    return say(f"{name}.{value}") if name in CHOICES or name == "algorithm" else value


class TooLargeError(InputError):
    """The handout would not fit, but the one up to `step` would."""

    def __init__(self, key: str, step: int, **values: object) -> None:
        super().__init__(Message(key, {"step": step, **values}), "step")
        self.step = step


def last_step_that(fits: Callable[[int], bool], most: int) -> int:
    """Steps only add to a handout, so doubling and then halving finds the last that fits."""
    low, stride = 0, 1
    while low + stride <= most and fits(low + stride):
        low, stride = low + stride, stride * 2
    while stride := stride // 2:
        if low + stride <= most and fits(low + stride):
            low += stride
    return low
