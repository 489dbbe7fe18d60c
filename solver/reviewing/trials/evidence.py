"""All that the trials show of one search in a program. Each fact holds across all of them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice, pairwise
from statistics import median
from typing import Any, Literal

from solver.puzzle.board import Board, Puzzle
from solver.reviewing.running.events import Site
from solver.reviewing.trials.lengths import Lengths
from solver.reviewing.trials.numbers import (
    KNOWN_HEURISTICS,
    Column,
    OwnG,
    OwnH,
    columns_in,
    own_g,
    possible_hs,
)
from solver.reviewing.trials.orders import (
    OutOfTurn,
    Priority,
    Turn,
    first_leap,
    out_of_turn,
    rounds_of,
    turns_of,
)
from solver.reviewing.trials.searches import Search
from solver.reviewing.trials.starts import Distances
from solver.reviewing.verdict import Brief
from solver.search.algorithms import ALGORITHMS
from solver.search.driver import run
from solver.search.promises import promises_best_path
from solver.search.settings import Settings

Order = Literal["lowest-g", "lowest-h", "lowest-f", "highest-f"]
_TURNS_BEFORE_A_REPEAT = 10
_FARTHEST_CHECKED = 24
_LIKE_AN_H = re.compile(
    r"heur|estim|manhat|misplac|hamming|euclid|(?:^|_)h\d?(?:$|_)", re.IGNORECASE
)
_NEAREST_BEYOND_A_LIMIT = 10
"""In moves. A limit that keeps it from nearer starts is a mistake."""
_MOSTLY_KNOWN = 0.8
_REPEATS_THAT_SHOW_ROUNDS = 8


class Evidence:
    def __init__(
        self,
        searches: Sequence[Search],
        distances: Distances,
        brief: Brief,
        columns: Sequence[Column] | None = None,
    ) -> None:
        """`searches` has one for each trial, the easiest first. h is sought among `columns`."""
        self.searches = searches
        self.begun = [search for search in searches if search.times]
        self.solved = [search for search in searches if search.is_solved]
        self.distances, self.goal, self.shape = distances, distances.goal, distances.shape
        self.brief = brief
        self.named: Any = brief.named
        self._columns = columns_in(self.begun) if columns is None else columns
        self._fitting_hs: dict[Order, OwnH | None] = {}

    @property
    def site(self) -> Site | None:
        """Where it takes its boards."""
        return self.begun[0].takes[0].stream.site if self.begun else None

    # The right answers.

    def distance(self, search: Search) -> int:
        return self.distances.of(search.start) or 0

    def least(self, board: Board) -> int:
        """What the best path from a board costs."""
        if self.cost == "unit":
            return self.distances.of(board) or 0
        best = Settings("astar", "manhattan", cost=self.cost)
        return run(Puzzle(board, self.goal, self.shape), best).cost or 0

    # Its own numbers.

    @cached_property
    def g(self) -> OwnG | None:
        return own_g(self.begun)

    @cached_property
    def cost(self) -> str:
        return str(self.named.get("cost") or (self.g.cost if self.g else "unit"))

    @cached_property
    def lengths(self) -> Lengths:
        return Lengths(self.solved, self.g, self.cost, self.distances)

    @cached_property
    def possible_hs(self) -> list[OwnH]:
        """Each once. Of two that fit, either may be it, so one that overestimates comes last."""
        found: list[OwnH] = []
        for h in possible_hs(self.begun, self._columns, self.cost) if self.begun else ():
            is_new = not any(h.agrees_with(other) for other in found)
            if is_new and self._is_mostly_known(h):
                found.append(h)
        return sorted(found, key=lambda h: (h.is_a_difference, any(self.overestimated_by(h))))

    @cached_property
    def h(self) -> OwnH | None:
        """The number that orders its frontier. Failing that, one that is plainly a heuristic."""
        with_formula = [h for h in self.possible_hs if h.formula]
        functions = [h for h in self.possible_hs if h.is_a_function]
        if not self._has_no_frontier:
            fitting = [h for h in (self.h_that_fits("lowest-f"), self.h_that_fits("lowest-h")) if h]
            if fitting:
                return next((h for h in fitting if h.column), fitting[0])
            functions = [*filter(self._is_like_an_h, functions)]
        if with_formula:
            return with_formula[0]
        # Where one adds up the others, that is the last to return.
        return max(functions, key=self._columns_place) if functions else None

    def _is_like_an_h(self, h: OwnH) -> bool:
        """By its name, and by being low near the goal. A score would be high there."""
        near = [h.values[board] for board in self.distances.layer(1) if board in h.values]
        is_low = bool(near) and min(near) <= median(h.values.values())
        return is_low and bool(h.place and _LIKE_AN_H.search(h.place.function))

    def _columns_place(self, h: OwnH) -> int:
        return self._columns.index(h.column)

    def overestimated_by(self, h: OwnH) -> Iterator[Board]:
        """The boards for which the program gave more than the best path costs, the lowest first."""
        too_high = [board for board, value in h.values.items() if self._is_nearer(board, value)]
        for board in sorted(too_high, key=lambda board: (h.values[board], board)):
            if h.values[board] > self.least(board):
                yield board

    def _is_nearer(self, board: Board, value: float) -> bool:
        """In moves. With costs, that only says that the board is worth a closer look."""
        return self.distances.within(board, min(value - 0.001, _FARTHEST_CHECKED)) is not None

    def stand_in(self, name: str) -> OwnH:
        return OwnH(None, {}, self.goal, self.shape, self.cost, name)

    def _is_mostly_known(self, h: OwnH) -> bool:
        """The program gave it for the boards that it took, and we know it for the others."""
        turns = [*islice(chain.from_iterable(each[1:-1] for each in self.turns.values()), 500)]
        known = [turn.board in h.values for turn in turns]
        if not self._has_no_frontier and sum(known) >= _MOSTLY_KNOWN * len(known):
            known = [h(board) is not None for turn in turns for board, _ in turn.added]
        return sum(known) >= _MOSTLY_KNOWN * len(known)

    # The order of its steps.

    @cached_property
    def turns(self) -> dict[Search, list[Turn]]:
        """Without the searches that may have met a limit of their own, which bends the order."""
        within = (search for search in self.begun if not self.may_be_beyond_a_limit(search))
        return {search: turns_of(search, self.cost) for search in within}

    def may_be_beyond_a_limit(self, search: Search) -> bool:
        has_given_up = not search.is_solved and not search.is_cut_short
        return has_given_up and self.distance(search) >= _NEAREST_BEYOND_A_LIMIT

    def breaks(self, order: Order, h: OwnH | None = None) -> Iterator[tuple[Search, OutOfTurn]]:
        priority = _priority(order, h, self.named.get("weight", 1))
        for search, turns in self.turns.items():
            # Of several copies it would take the one with the highest g, which we do not know.
            known = turns[:_TURNS_BEFORE_A_REPEAT] if order == "highest-f" else turns
            if found := out_of_turn(known, priority, self.goal):
                yield search, found

    def h_that_fits(self, order: Order) -> OwnH | None:
        """One under which every trial keeps that order. Ours stand in if none of its own does."""
        if order not in self._fitting_hs:
            hs = [*self.possible_hs, *map(self.stand_in, KNOWN_HEURISTICS)]
            fitting = (h for h in hs if not any(self.breaks(order, h)))
            self._fitting_hs[order] = next(fitting, None)
        return self._fitting_hs[order]

    @cached_property
    def is_depth_first(self) -> bool:
        return not any(map(first_leap, self.begun))

    @cached_property
    def goes_in_rounds(self) -> bool:
        """A search that merely steps back onto its start does not then go the same way again."""
        again = 0
        for search in self.solved:
            for earlier, later in pairwise(rounds_of(search)):
                again += len({*earlier} & {*later}) - 1
        return self.is_depth_first and again >= _REPEATS_THAT_SHOW_ROUNDS

    @property
    def _has_no_frontier(self) -> bool:
        """IDA* has none, and may need just one round on every easy start."""
        is_meant_to = self.named.get("algorithm") == "idastar"
        return self.goes_in_rounds or (is_meant_to and self.is_depth_first)

    @cached_property
    def fits(self) -> list[str]:
        """The algorithms that every trial fits, those that promise least first."""
        if self.goes_in_rounds:
            if not any(self.breaks("lowest-g")):
                return ["iddfs"]
            return ["idastar"] if self.h and self.h.formula else ["iddfs", "idastar"]
        if not any(self.breaks("lowest-g")):
            return ["bfs", "ucs"] if self.cost == "unit" else ["ucs"]
        tests = {
            "greedy": self.h_that_fits("lowest-h"),
            "astar": self.h_that_fits("lowest-f"),
            "idastar": self.is_depth_first and self.h_that_fits("lowest-f"),
            "dfs": self.is_depth_first and not self.h_that_fits("lowest-f"),
        }
        return [algorithm for algorithm, is_met in tests.items() if is_met]

    # What it is held to.

    @cached_property
    def algorithm(self) -> str | None:
        """The one that was named, or else the one that it is."""
        return self.named.get("algorithm") or next(iter(self.fits), None)

    @cached_property
    def settings(self) -> Settings:
        algorithm = self.algorithm or "dfs"
        options = ALGORITHMS[algorithm].options
        named = {n.replace("-", "_"): value for n, value in self.named.items() if n in options}
        formula = self.h and self.h.formula
        heuristic = formula.name if formula else self.named.get("heuristic", "manhattan")
        settings = replace(Settings(algorithm, cost=self.cost), **named)
        return replace(settings, heuristic=heuristic if "heuristic" in options else None)

    @property
    def promises_best_path(self) -> bool:
        return promises_best_path(self.settings)


def _priority(order: Order, h: OwnH | None, weight: float) -> Priority:
    def priority(g: int, board: Board) -> float | None:
        if order == "lowest-g":
            return g
        if h is None or (estimate := h(board)) is None:
            return None
        if order == "lowest-h":
            return estimate
        f = g + weight * estimate
        return f if order == "lowest-f" else -f

    return priority
