"""The table of algorithms. Menus, help and tests are made from it."""

from collections.abc import Callable
from typing import NamedTuple

from solver.search.best_first import a_star
from solver.search.breadth_first import breadth_first
from solver.search.trace import Search, Trace


class Algorithm(NamedTuple):
    search: Callable[[Trace], Search]
    options: tuple[str, ...]
    """The settings that apply to it."""
    shortest: bool = True
    """Whether its paths are shortest, given an admissible heuristic."""


_ALWAYS = ("order", "max-nodes")

ALGORITHMS = {
    "bfs": Algorithm(breadth_first, (*_ALWAYS, "goal-test")),
    "astar": Algorithm(a_star, (*_ALWAYS, "heuristic", "ties", "goal-test")),
}
