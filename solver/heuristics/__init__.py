"""The table of heuristics. Menus, help and tests are made from it."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from solver.heuristics.conflicts import LinearConflict
from solver.heuristics.estimate import Estimate, NoEstimate
from solver.heuristics.gaschnig import Gaschnig
from solver.heuristics.nilsson import SequenceScore
from solver.heuristics.patterns import PatternDatabase
from solver.heuristics.patterns.partitions import has_large_tables
from solver.heuristics.tiles import Euclidean, Manhattan, Misplaced
from solver.heuristics.user_code import Function, FunctionEstimate
from solver.puzzle.board import Board, Shape


class Heuristic(NamedTuple):
    prepare: Callable[[Board, Shape], Estimate]
    admissible: bool = True
    """Whether it is known never to overestimate."""
    consistent: bool = True
    for_speed: bool = False
    """Whether its counts on a large board match no sheet anyway, so a search may cut corners."""
    by_hand: bool = True
    """Whether a worksheet can define it, and a student work it out."""
    suits: Callable[[Shape], bool] = lambda _: True
    """Where it is worth offering. Elsewhere it is the same as another."""


HEURISTICS = {
    "misplaced": Heuristic(Misplaced),
    "manhattan": Heuristic(Manhattan),
    "euclidean": Heuristic(Euclidean),
    "linear-conflict": Heuristic(LinearConflict),
    "gaschnig": Heuristic(Gaschnig),
    "pattern-database": Heuristic(PatternDatabase, consistent=False, for_speed=True, by_hand=False),
    "pattern-database-large": Heuristic(
        partial(PatternDatabase, is_large=True),
        consistent=False,
        for_speed=True,
        by_hand=False,
        suits=has_large_tables,
    ),
    "nilsson": Heuristic(SequenceScore, admissible=False),
}


OWN = "own"
"""The name that stands for the user's own heuristic."""


def from_function(function: Function) -> Heuristic:
    return Heuristic(partial(FunctionEstimate, function), admissible=False, by_hand=False)


@lru_cache(maxsize=16)
def estimate_for(name: str | None, goal: Board, shape: Shape, cost: str = "unit") -> Estimate:
    return (HEURISTICS[name].prepare if name else NoEstimate)(goal, shape).for_cost(cost)
