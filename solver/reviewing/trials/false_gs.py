"""Two things that programs mistake for g, as the numbers in their frontier show them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import product
from math import isclose

from solver.puzzle.board import Board
from solver.reviewing.trials.numbers import Column, OwnH
from solver.reviewing.trials.searches import Search, neighbours

Rule = Callable[[Board, Board, int, float], float]
"""A board's priority, from that board and its parent's board, step and priority."""


def has_a_sum_of(h: OwnH, searches: Sequence[Search]) -> bool:
    """It takes the popped f for g, so that each h on the way stays in the priority."""

    def rule(is_of_the_child: bool, more: int) -> Rule:
        return lambda new, old, _, f: f + more + (h(new if is_of_the_child else old) or 0)

    return _holds([rule(*each) for each in product((True, False), (0, 1))], searches)


def has_a_counter_beside(h: OwnH, searches: Sequence[Search]) -> bool:
    """It takes the number of boards that it has expanded for g."""

    def rule(more: int) -> Rule:
        return lambda new, _, step, __: step + more + (h(new) or 0)

    return _holds([rule(more) for more in (-1, 0, 1)], searches)


def _holds(rules: list[Rule], searches: Sequence[Search]) -> bool:
    """Whether one of them gives one of the numbers, at every step of every search."""
    last = searches[-1].takes[-1]
    columns = [Column(last.stream, place) for place in range(len(last.numbers))]
    return any(
        all(_gives(rule, column, search) for search in searches)
        for rule, column in product(rules, columns)
    )


def _gives(rule: Rule, column: Column, search: Search) -> bool:
    earlier: dict[Board, list[tuple[int, float]]] = defaultdict(list)
    for step, take in enumerate(search.takes, 1):
        value, near = column.value(take) or 0, neighbours(take.board, search.trial.puzzle.shape)
        offers = (rule(take.board, old, *each) for old in near for each in earlier[old])
        is_exempt = search.start in (take.board, *near)  # the start's own is often set by hand
        if not is_exempt and not any(isclose(value, each, abs_tol=1e-3) for each in offers):
            return False
        earlier[take.board].append((step, value))
    return True
