"""A finished trace, indexed by step, so that any moment of the search can be read off."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from operator import add, sub

from solver.puzzle.moves import openings, successors
from solver.search import ALGORITHMS
from solver.search.trace import NO_PARENT, Trace

NEVER = 2**31 - 1


def integers(values: Iterable[int]) -> "array[int]":
    return array("i", values if isinstance(values, list) else [*values])  # a list is the quickest


class Timeline:
    """Step 0 shows the start alone, and step k takes the row `trace.taken[k - 1]`.

    The frontier after step k is the rows with `added <= k`, `taken > k` and `dropped > k`.
    """

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.algorithm = ALGORITHMS[trace.settings.algorithm]
        self.steps = len(trace.taken)

    # Columns with a value for each row.

    @cached_property
    def taken(self) -> "array[int]":
        steps = array("i", [NEVER]) * len(self.trace.boards)
        for step, row in enumerate(self.trace.taken, 1):
            steps[row] = step
        return steps

    @cached_property
    def added(self) -> "array[int]":
        taken = self.taken
        steps = integers([0 if row == NO_PARENT else taken[row] for row in self.trace.parents])
        for root in self.roots[1:]:  # a round begins with the step that ends the one before
            steps[root] = min(taken[root] - 1, len(self.trace.taken))
        return steps

    @cached_property
    def dropped(self) -> "array[int]":
        """When a row left the frontier without being taken, or was turned away from it."""
        steps = array("i", [NEVER]) * len(self.trace.boards)
        for old, new in self.trace.replaced_by.items():
            if self.taken[old] == NEVER:
                steps[old] = self.added[new]
        for row in self.trace.cut_off:
            steps[row] = self.added[row]
        return steps

    @cached_property
    def g(self) -> "array[int]":
        depths: list[int] = []
        for parent in self.trace.parents:
            depths.append(0 if parent == NO_PARENT else depths[parent] + 1)
        return integers(depths)

    @cached_property
    def h(self) -> "array[float]":
        if "heuristic" not in self.algorithm.options:
            return array("d")
        return array("d", self.trace.estimates or [score.h for score in self.trace.scores])

    @cached_property
    def f(self) -> "array[float]":
        if self.trace.scores and self.h:
            return array("d", [score.key[0] for score in self.trace.scores])
        return array("d", [*map(add, self.g, self.h)])

    @cached_property
    def side(self) -> "array[int]":
        """For a search from both ends, 0 in the start's tree and 1 in the goal's."""
        sides = array("B")
        if self.algorithm.family == "two-sided":
            for row, parent in enumerate(self.trace.parents):
                sides.append(row if parent == NO_PARENT else sides[parent])
        return sides

    @cached_property
    def queue(self) -> "array[int]":
        """All rows, ordered so that those in any step's frontier stand next first."""
        rows = range(len(self.trace.boards))
        match self.algorithm.family:
            case "priority":
                by_age = reversed(rows) if self.trace.settings.ties == "newest" else rows
                keys = [score.key for score in self.trace.scores]
                return integers(sorted(by_age, key=keys.__getitem__))
            case "stack" | "rounds":  # the sort is stable, so elder siblings stay first
                return integers(sorted(rows, key=self.added.__getitem__, reverse=True))
            case "two-sided":
                last = self.focus[-1]
                layer = (self.side[last], self.g[last])
                return integers(
                    sorted(rows, key=lambda r: (self.taken[r], (self.side[r], self.g[r]) != layer))
                )
        return integers(rows)

    # Columns with a value for each step.

    @cached_property
    def focus(self) -> "array[int]":
        """The row that a step is about."""
        return integers([0, *self.trace.taken])

    @cached_property
    def rows(self) -> "array[int]":
        """How many rows there are."""
        per_step = [0] * (self.steps + 1)
        for step in self.added:
            per_step[step] += 1
        return integers(accumulate(per_step))

    @cached_property
    def generated(self) -> "array[float]":
        return array("d", self.rows.tolist())

    @cached_property
    def expanded(self) -> "array[float]":
        return array("d", self._by_step(self._if_expanded([1] * len(self.trace.taken))))

    @cached_property
    def duplicates(self) -> "array[float]":
        """The roots and the successors, less those that became rows."""
        trace, moves = self.trace, self.trace.moves
        legal = [len(at.onward) for at in openings(trace.puzzle.shape)]
        made = self._if_expanded([legal[moves[row].cell] for row in trace.taken])
        for root in self.roots[1:]:
            made[self.added[root] - 1] += 1
        if skipped := self.letters_skipped(self.steps):
            made[-1] -= len(skipped)
        return array("d", [*map(sub, self._by_step(made, self.rows[0]), self.rows)])

    @cached_property
    def widest(self) -> "array[int]":
        """The largest that the frontier has been."""
        gone = [0] * (self.steps + 1)
        for row in (*self.trace.replaced_by, *self.trace.cut_off):
            if self.dropped[row] != NEVER:
                gone[self.dropped[row]] += 1
        sizes = map(sub, self.rows, map(add, accumulate(gone), self._takes()))
        widest = 0
        return integers([widest := (size if size > widest else widest) for size in sizes])

    def _takes(self) -> Sequence[int]:
        """How many rows have been taken, after each step."""
        return range(self.steps + 1)

    def _if_expanded(self, per_take: list[int]) -> list[int]:
        for row in self.trace.unexpanded:
            per_take[self.taken[row] - 1] = 0
        return per_take

    def _by_step(self, per_take: list[int], initial: int = 0) -> list[int]:
        """Running totals, from an amount for each row that was taken."""
        return [*accumulate(per_take, initial=initial)]

    # The rest.

    @cached_property
    def roots(self) -> list[int]:
        """The first row of each recorded round."""
        return [root for _, root in self.trace.rounds if root is not None]

    @cached_property
    def replaces(self) -> dict[int, int]:
        """For a row that reached its board more cheaply, the older row."""
        return {new: old for old, new in self.trace.replaced_by.items()}

    def round_of(self, row: int) -> int:
        return bisect_right(self.roots, row) - 1

    def rows_added(self, step: int) -> range:
        return range(self.rows[step - 1], self.rows[step])

    def found_on_generate(self, step: int) -> bool:
        """Whether this step ended the search by generating a node, rather than by taking one."""
        trace = self.trace
        ends_it = step == self.steps > 0 and trace.solution is not None
        return ends_it and trace.taken[-1] not in trace.unexpanded

    def letters_skipped(self, step: int) -> list[str]:
        """The moves that a step never tried, because an earlier one ended the search."""
        if not self.found_on_generate(step):
            return []
        trace = self.trace
        board = trace.boards[trace.taken[-1]]
        legal = [*successors(board, trace.puzzle.shape, trace.settings.order)]
        return legal[legal.index(trace.moves[-1].letter) + 1 :]

    def is_waiting(self, row: int, step: int) -> bool:
        """Whether a row is in the frontier after a step."""
        return self.added[row] <= step < min(self.taken[row], self.dropped[row])
