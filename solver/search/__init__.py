"""The table of algorithms. Menus, help and tests are made from it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from solver.search.best_first import a_star, greedy, uniform_cost
from solver.search.breadth_first import bidirectional, breadth_first, reverse_breadth_first
from solver.search.deepening import ida_star, iterative_deepening
from solver.search.depth_first import depth_first
from solver.search.table import table_search
from solver.search.trace import Search, Trace

Family = Literal["queue", "stack", "priority", "rounds", "two-sided", "table"]


class Algorithm(NamedTuple):
    search: Callable[[Trace], Search]
    family: Family
    """How its frontier works, which decides how it is shown and explained."""
    options: tuple[str, ...]
    """The settings that apply to it."""
    shortest: bool = True
    """Whether its paths are shortest, given an admissible heuristic and no weight."""
    formula: str = "g"
    """What its nodes are labelled with: a name in the catalogue, such as `node.g+h`."""
    reopens: bool = False
    """Whether it takes a board back when a cheaper path to it turns up."""
    backward: bool = False


_ALWAYS = ("order", "max-nodes")
_GRAPH = ("order", "goal-test", "repeats", "visited", "max-nodes")
_INFORMED = ("heuristic", "ties", *_GRAPH)

ALGORITHMS = {
    "bfs": Algorithm(breadth_first, "queue", _GRAPH),
    "reverse-bfs": Algorithm(reverse_breadth_first, "queue", _GRAPH, backward=True),
    "table": Algorithm(table_search, "table", _ALWAYS, backward=True),
    "bidirectional": Algorithm(bidirectional, "two-sided", ("order", "visited", "max-nodes")),
    "dfs": Algorithm(depth_first, "stack", ("depth-limit", *_GRAPH), shortest=False),
    "iddfs": Algorithm(iterative_deepening, "rounds", _ALWAYS),
    "ucs": Algorithm(uniform_cost, "priority", ("ties", *_GRAPH), reopens=True),
    "greedy": Algorithm(greedy, "priority", _INFORMED, shortest=False, formula="h"),
    "astar": Algorithm(
        a_star, "priority", ("heuristic", "weight", "ties", *_GRAPH), formula="g+h", reopens=True
    ),
    "idastar": Algorithm(ida_star, "rounds", ("heuristic", *_ALWAYS), formula="g+h"),
}
