"""A search up to one step: what every handout is made from."""

from collections.abc import Callable
from functools import cached_property
from typing import Literal

from solver.messages import InputError, Message, catalogue, say
from solver.puzzle.board import spell
from solver.replay import timeline as timelines
from solver.replay.timeline import Timeline
from solver.search.algorithms import formula, repeats_rule, stated
from solver.search.detours import skips_detours
from solver.search.settings import CHOICES, order_in_words
from solver.search.trace import NO_PARENT

Status = timelines.Status | Literal["path"]


def node_name(row: int) -> str:
    return say("node.name", row=str(row)).render()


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
        return "path" if row in self.path else self.timeline.status(row, self.step)

    def number(self, row: int) -> int | None:
        """Which expansion a row's was, if it has had one of its own."""
        return (
            self.timeline.left[row] <= self.step and self.timeline.expansion_number(row)
        ) or None

    def move(self, row: int) -> str:
        """What an edge is labelled with: its letter, and its cost if moves differ in that."""
        letter = self.trace.moves[row].letter
        return (
            letter if self.trace.settings.cost == "unit" else f"{letter} +{self.trace.cost_of(row)}"
        )

    def parent(self, row: int) -> int | None:
        return None if self.trace.parents[row] == NO_PARENT else self.trace.parents[row]

    def board(self, row: int) -> str:
        return spell(self.trace.boards[row], self.trace.puzzle.shape)

    def values(self, row: int) -> dict[str, float]:
        """g, and h and f where the search has them."""
        trace = self.trace
        values: dict[str, float] = {"g": trace.g[row]}
        if trace.h:
            values |= {"h": trace.h[row], "f": trace.priorities[row]}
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
        timeline, trace = self.timeline, self.trace
        this_round = timeline.round_of(timeline.focus[step])
        taken = trace.taken[: timeline.takes[step]]
        first = this_round.root if this_round else 0
        return [row for row in taken if row >= first and timeline.fates.get(row) != "skipped"]

    @cached_property
    def _queue(self) -> list[int]:
        return [row for row in self.timeline.queue if row in self.rows]

    @property
    def settings(self) -> dict[str, object]:
        """The algorithm and each option that applies, under the names of the flags."""
        return stated(self.trace.settings)

    def caption(self) -> list[str]:
        """The puzzle, the counts, and every convention that they depend on."""
        start, goal, shape = self.trace.puzzle
        ends = {"start": start, "goal": goal}
        boards = [self.words(f"sheet.{name}", board=spell(ends[name], shape)) for name in ends]
        return [*boards, *self.conventions(), *self.outcome()]

    def outcome(self) -> list[str]:
        timeline, step = self.timeline, self.step
        counts = {"expanded": timeline.expanded[step], "generated": timeline.generated[step]}
        lines = [self.words("sheet.counts", step=step, **counts)]
        if self.path and self.trace.solution is not None:
            moves = self.trace.solution
            lines.append(self.words("sheet.solution", moves=moves, count=len(moves)))
            lines += [self.words("end.cost", cost=self.trace.cost)] * ("cost" in self.settings)
        return lines

    def conventions(self) -> list[str]:
        settings = self.trace.settings
        shown = self.settings | (
            {"repeats": repeats_rule(settings)} if "repeats" in self.settings else {}
        )
        lines = [
            self.words("sheet.setting", name=say(name), value=_in_words(name, value))
            for name, value in shown.items()
            if name not in ("visited", "max-nodes")  # which change no step
        ]
        rules = [settings.algorithm, *["costs"] * ("cost" in shown)]
        rules += ["detours"] * (
            bool(self.trace.rounds) and skips_detours(settings, self.trace.puzzle.shape)
        )
        lines += [
            self.words(key) for rule in rules if (key := f"sheet.rules.{rule}") in catalogue("en")
        ]
        return [" ".join(lines), self.words("sheet.meanings")]


def _in_words(name: str, value: object) -> object:
    if name == "order":
        return order_in_words(str(value))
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
