"""A finished trace, indexed by step, so that any moment of the search can be read off."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate

from solver.puzzle.moves import successors
from solver.search.trace import NO_PARENT, Trace

NEVER = 2**31 - 1


def integers(values: Iterable[int]) -> "array[int]":
    return array("i", [*values])


class Timeline:
    """Step 0 shows the start alone, and step k takes the row `trace.taken[k - 1]`.

    The frontier after step k is the rows with `added <= k`, `taken > k` and `dropped > k`.
    """

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.steps = len(trace.taken)

    @cached_property
    def taken(self) -> "array[int]":
        steps = array("i", [NEVER]) * len(self.trace.boards)
        for step, row in enumerate(self.trace.taken, 1):
            steps[row] = step
        return steps

    @cached_property
    def added(self) -> "array[int]":
        taken = self.taken
        return integers([0 if row == NO_PARENT else taken[row] for row in self.trace.parents])

    @cached_property
    def dropped(self) -> "array[int]":
        """When a row left the frontier without being taken."""
        steps = array("i", [NEVER]) * len(self.trace.boards)
        for old, new in self.trace.replaced_by.items():
            if self.taken[old] == NEVER:
                steps[old] = self.added[new]
        return steps

    @cached_property
    def g(self) -> "array[int]":
        depths: list[int] = []
        for parent in self.trace.parents:
            depths.append(0 if parent == NO_PARENT else depths[parent] + 1)
        return integers(depths)

    @cached_property
    def h(self) -> "array[float]":
        return array("d", self.trace.estimates)

    @cached_property
    def f(self) -> "array[float]":
        return array("d", [entry[0] for entry in self.trace.entries])

    @cached_property
    def queue(self) -> "array[int]":
        """All rows, ordered so that those in any step's frontier stand next first."""
        rows, entries = range(len(self.trace.boards)), self.trace.entries
        return integers(sorted(rows, key=entries.__getitem__) if entries else rows)

    @cached_property
    def expanded(self) -> "array[int]":
        """The count after each step, as are `generated` and `duplicates`."""
        unexpanded = self.trace.unexpanded
        return integers(accumulate([row not in unexpanded for row in self.trace.taken], initial=0))

    @cached_property
    def generated(self) -> "array[int]":
        per_step = [0] * (self.steps + 1)
        for step in self.added:
            per_step[step] += 1
        return integers(accumulate(per_step))

    @cached_property
    def duplicates(self) -> "array[int]":
        trace, generated = self.trace, self.generated
        # `onward` leaves out the way back to the parent, which is a duplicate too.
        produced = [
            0 if row in trace.unexpanded else len(move.onward) + (move.letter != "")
            for row, move in zip(
                trace.taken, map(trace.moves.__getitem__, trace.taken), strict=True
            )
        ]
        if self.letters_skipped(self.steps):
            produced[-1] -= len(self.letters_skipped(self.steps))
        totals = accumulate(produced, initial=generated[0])
        return integers(map(int.__sub__, totals, generated))

    def rows_added(self, step: int) -> range:
        return range(bisect_left(self.added, step), bisect_right(self.added, step))

    def found_on_generate(self, step: int) -> bool:
        """Whether this step ended the search by generating a node, rather than by taking one."""
        trace = self.trace
        is_last = step == self.steps > 0
        return is_last and trace.solution is not None and trace.taken[-1] not in trace.unexpanded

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

    @cached_property
    def replaces(self) -> dict[int, int]:
        """For a row that reached its board more cheaply, the older row."""
        return {new: old for old, new in self.trace.replaced_by.items()}
