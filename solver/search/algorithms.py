"""The table of algorithms. Menus, help and tests are made from it."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from solver.search import pseudocode
from solver.search.beam import beam
from solver.search.best_first import a_star, greedy, uniform_cost
from solver.search.bidirectional import bidirectional
from solver.search.breadth_first import breadth_first, reverse_breadth_first
from solver.search.deepening import iterative_deepening
from solver.search.depth_first import depth_first
from solver.search.hill_climbing import hill_climbing
from solver.search.ida_star import ida_star
from solver.search.rounds import Rounds
from solver.search.settings import Settings
from solver.search.table import TableTree, table_search
from solver.search.tree import Tree


class Algorithm(NamedTuple):
    search: Callable[[Any], Iterator[Any]]
    options: tuple[str, ...]
    """The settings that apply to it."""
    outline: pseudocode.Outline = pseudocode.frontier_loop
    finds: Literal["fewest-moves", "lowest-cost", "any"] = "fewest-moves"
    """What path it promises, as long as its settings do not spoil that."""
    formula: Literal["g", "h", "g+h"] = "g"
    """What its nodes are labelled with."""
    tree: type[Tree] = Tree
    """What it writes in."""


_ALWAYS = ("order", "cost", "max-nodes")
_GRAPH = ("order", "goal-test", "repeats", "cost", "visited", "max-nodes")
_INFORMED = ("heuristic", "ties", *_GRAPH)

ALGORITHMS = {
    "bfs": Algorithm(breadth_first, _GRAPH),
    "reverse-bfs": Algorithm(reverse_breadth_first, _GRAPH, pseudocode.backward_loop),
    "table": Algorithm(table_search, _ALWAYS, pseudocode.table, tree=TableTree),
    "bidirectional": Algorithm(
        bidirectional, ("order", "cost", "visited", "max-nodes"), pseudocode.two_sided
    ),
    "dfs": Algorithm(depth_first, ("depth-limit", *_GRAPH), finds="any"),
    "iddfs": Algorithm(iterative_deepening, _ALWAYS, pseudocode.deepening, tree=Rounds),
    "ucs": Algorithm(uniform_cost, ("ties", *_GRAPH), finds="lowest-cost"),
    "greedy": Algorithm(greedy, _INFORMED, finds="any", formula="h"),
    "astar": Algorithm(
        a_star, ("heuristic", "weight", "ties", *_GRAPH), finds="lowest-cost", formula="g+h"
    ),
    "idastar": Algorithm(
        ida_star,
        ("heuristic", "weight", *_ALWAYS),
        pseudocode.ida_star,
        "lowest-cost",
        "g+h",
        Rounds,
    ),
    "hill-climbing": Algorithm(
        hill_climbing, ("heuristic", *_ALWAYS), pseudocode.hill_climbing, "any", "h"
    ),
    "beam": Algorithm(beam, ("heuristic", "width", *_ALWAYS), pseudocode.beam, "any", "h"),
}


def formula(settings: Settings) -> str:
    """What a node's priority is made of, as a name in the catalogue."""
    plain = ALGORITHMS[settings.algorithm].formula
    if plain == "g" and settings.cost != "unit":
        return "cost"
    return plain if settings.weight == 1 else "g+wh"


def repeats_rule(settings: Settings) -> str:
    """What `repeats` comes to: a search that does not go by cost always keeps the first path."""
    minds_cost = ALGORITHMS[settings.algorithm].finds == "lowest-cost"
    return (
        settings.repeats if minds_cost or settings.repeats not in ("reopen", "closed") else "first"
    )


def stated(settings: Settings) -> dict[str, object]:
    """The algorithm and each option that has an effect, under the names of the flags."""
    names = ("algorithm", *ALGORITHMS[settings.algorithm].options)
    values = {name: settings.option(name) for name in names}
    plain = (("weight", 1), ("cost", "unit"))
    return {
        name: value
        for name, value in values.items()
        if value is not None and (name, value) not in plain
    }
