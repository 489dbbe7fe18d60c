"""When a search's path is sure to be the best: the shortest or, with costs, the cheapest."""

from solver.search.algorithms import ALGORITHMS
from solver.search.settings import Settings


def promises_best_path(settings: Settings) -> bool:
    finds, heuristic = ALGORITHMS[settings.algorithm].finds, settings.heuristic_row
    has_costs = settings.cost != "unit"
    if finds == "any" or (finds == "fewest-moves" and has_costs):
        return False
    if heuristic is None and not has_costs:
        return True  # it goes level by level, so the first path to any board is a shortest one
    if settings.repeats == "first":
        return False
    # Testing on generate is safe if h is at least the last move's cost, one move from the goal.
    # With moves that cost 1, that holds for every admissible built-in, unless a weight shrinks it.
    if settings.goal_test == "generate" and (has_costs or settings.weight != 1):
        return False
    if heuristic is None:
        return True
    never_reopens = settings.repeats in ("closed", "copies", "on-take")
    return (
        heuristic.admissible
        and settings.weight <= 1
        and (heuristic.consistent or not never_reopens)
    )
