"""The textbook experiment: each method on the same seeded boards, depth by depth."""

from collections.abc import Generator, Mapping
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from solver.comparing.comparison import Comparison, run_all
from solver.comparing.sharing import SharedSearches
from solver.messages import Message, say
from solver.messages.work import retold
from solver.puzzle.board import Board, Puzzle, Shape
from solver.puzzle.distances import can_be_listed, layers
from solver.random_boards import MAX_SEED, boards_at
from solver.search.settings import Settings, whole_number

PLAN_DEFAULTS = {"max-depth": 20, "count": 20, "seed": 1}
_PLAN_RANGES = {"max-depth": (2, 100), "count": (1, 1000), "seed": (0, MAX_SEED)}


class Plan(NamedTuple):
    depths: range
    boards: int
    seed: int


def read_plan(options: Mapping[str, str | None], goal: Board, shape: Shape) -> Plan:
    deepest, boards, seed = (
        whole_number(name, options.get(name) or str(PLAN_DEFAULTS[name]), *limits)
        for name, limits in _PLAN_RANGES.items()
    )
    if can_be_listed(shape):
        deepest = len([*islice(layers(goal, shape), deepest + 1)]) - 1
    return Plan(range(2, deepest + 1, 2), boards, seed)


def experiment(
    plan: Plan, methods: dict[str, Settings], goal: Board, shape: Shape
) -> Generator[tuple[int, Comparison] | Message]:
    """Yields each depth with its comparison when that is known, and its progress in between."""
    searches = SharedSearches()
    for depth in plan.depths:
        starts = islice(boards_at(goal, shape, depth, Random(plan.seed)), plan.boards)
        puzzles = [Puzzle(start, goal, shape) for start in starts]
        work = run_all(puzzles, lambda _: methods, searches)
        runs = yield from retold(work, partial(_at_depth, depth))
        yield depth, Comparison(puzzles, runs, [depth] * len(puzzles))


def _at_depth(depth: int, place: Message) -> Message:
    return say("experiment.progress", depth=depth, **place.values)
