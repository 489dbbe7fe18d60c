"""The textbook experiment: each method on the same seeded boards, depth by depth."""

import csv
from collections.abc import Generator, Iterable, Mapping, Sequence
from io import StringIO
from itertools import islice
from random import Random
from typing import NamedTuple

from solver.messages import Message, say
from solver.puzzle.board import Board, Puzzle, Shape
from solver.puzzle.distances import can_be_listed
from solver.puzzle.space import space_of
from solver.search.driver import drive
from solver.search.settings import Settings, whole_number
from solver.search.trace import Trace
from solver.teaching.comparing import Run, Summary, run_of, summarise
from solver.teaching.dealing import MAX_SEED, deal_at

PLAN_DEFAULTS = {"max-depth": 20, "count": 20, "seed": 1}
_PLAN_RANGES = {"max-depth": (2, 100), "count": (1, 1000), "seed": (0, MAX_SEED)}
COLUMNS = ("depth", "method", *Summary._fields)


class Plan(NamedTuple):
    depths: range
    boards: int
    seed: int


class Point(NamedTuple):
    depth: int
    method: str
    summary: Summary

    @property
    def row(self) -> list[object]:
        return [self.depth, self.method, *self.summary]


def read_plan(options: Mapping[str, str | None], goal: Board, shape: Shape) -> Plan:
    deepest, boards, seed = (
        whole_number(name, options.get(name) or str(PLAN_DEFAULTS[name]), *limits)
        for name, limits in _PLAN_RANGES.items()
    )
    if can_be_listed(shape):
        deepest = min(deepest, space_of(goal, shape).distances[-1])
    return Plan(range(2, deepest + 1, 2), boards, seed)


def experiment(
    plan: Plan, methods: Mapping[str, Settings], goal: Board, shape: Shape
) -> Generator[Point | Message, None, None]:
    """Yields each point when it is known, and its progress in between."""
    for depth in plan.depths:
        starts = [*islice(deal_at(goal, shape, depth, Random(plan.seed)), plan.boards)]
        runs: dict[str, list[Run]] = {method: [] for method in methods}
        for method, settings in methods.items():
            for number, start in enumerate(starts, 1):
                place = say("experiment.progress", depth=depth, number=number, count=len(starts))
                yield place
                trace = Trace(Puzzle(start, goal, shape), settings, record=0)
                yield from (place for _ in drive(trace))
                runs[method].append(run_of(trace))
        for method, summary in summarise(runs, [depth] * len(starts)).items():
            yield Point(depth, method, summary)


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    text = StringIO()
    rounded = ([round(v, 3) if isinstance(v, float) else v for v in row] for row in rows)
    csv.writer(text, lineterminator="\n").writerows(rounded)
    return text.getvalue()
