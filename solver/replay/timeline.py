"""A finished trace, indexed by step, so that any moment of the search can be read off."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from operator import sub
from typing import Literal

from solver.search.trace import NEVER, Round, Trace, WhyDropped, WhyNotExpanded

Status = Literal["frontier", "current", "expanded", "dropped"]
Fate = Literal["expanded"] | WhyNotExpanded | WhyDropped
"""What becomes of a node when it leaves the frontier."""

STATUSES: dict[Fate, tuple[Status, Status]] = {
    "expanded": ("current", "expanded"),
    "goal": ("current", "dropped"),
    "at-limit": ("current", "dropped"),
    "skipped": ("current", "dropped"),
    "cut-off": ("dropped", "dropped"),
    "replaced": ("dropped", "dropped"),
    "passed-over": ("dropped", "dropped"),
    "unrecorded": ("dropped", "dropped"),
}
"""A node's colour at the step when it leaves the frontier, and after that step."""


class Timeline:
    """The frontier after step k is the rows with `added <= k < left`."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.steps = trace.single_steps + len(trace.summaries)

    @cached_property
    def walk_from(self) -> int:
        """The step at which the path begins to show. Any later ones take no node, but walk it."""
        return self.takes.index(self.takes[-1]) if self.trace.ends else self.steps

    # Columns with a value for each row.

    @cached_property
    def added(self) -> Sequence[int]:
        taken_at = [*self.trace.taken_at, 0]  # the last is for NO_PARENT
        steps = [taken_at[parent] for parent in self.trace.parents]
        for each in self.trace.rounds:
            steps[each.root] = each.step
        return steps

    @cached_property
    def left(self) -> Sequence[int]:
        steps = [*self.trace.taken_at]
        for row, (step, _) in self.trace.dropped.items():
            steps[row] = step
        return steps

    @cached_property
    def fates(self) -> dict[int, Fate]:
        """Of the rows that leave the frontier without being expanded."""
        return {**self.trace.not_expanded, **{r: why for r, (_, why) in self.trace.dropped.items()}}

    @cached_property
    def queue(self) -> Sequence[int]:
        return [*self.trace.frontier.order(self.trace)]

    # Columns with a value for each step.

    @cached_property
    def takes(self) -> Sequence[int]:
        """How many rows have been taken."""
        return [*range(self.trace.single_steps + 1), *(s.takes for s in self.trace.summaries)]

    @cached_property
    def focus(self) -> Sequence[int]:
        """The row that a step is about."""
        trace = self.trace
        return [0, *trace.taken[: trace.single_steps], *(s.focus for s in trace.summaries)]

    @cached_property
    def rows(self) -> Sequence[int]:
        """How many rows there are."""
        per_step = [0] * (self.steps + 1)
        for step in self.added:
            per_step[step] += 1
        total = 0
        return [total := total + count for count in per_step]

    @cached_property
    def taken(self) -> Sequence[int]:
        return self._with_total("taken", self.takes)

    @cached_property
    def generated(self) -> Sequence[int]:
        return self._with_total("generated", self.rows)

    @cached_property
    def expanded(self) -> Sequence[int]:
        return self._with_total("expanded", self._sum_over_expanded([1] * len(self.trace.boards)))

    @cached_property
    def duplicates(self) -> Sequence[int]:
        """The successors that were tried, less those that became rows."""
        trace = self.trace
        left_out = [*[len(move.legal) for move in trace.moves], 0]  # the last is for NO_PARENT
        for parent in trace.parents:
            left_out[parent] -= 1
        if untried := self.letters_untried(self.steps):
            left_out[trace.taken[-1]] -= len(untried)
        return self._with_total("duplicates", self._sum_over_expanded(left_out))

    @cached_property
    def frontier_sizes(self) -> Sequence[int]:
        sizes = map(sub, self.rows, self.takes)
        if self.trace.dropped:
            gone = [0] * (self.steps + 1)
            for step, _ in self.trace.dropped.values():
                gone[step] += 1
            sizes = map(sub, sizes, accumulate(gone))
        return [*sizes]

    @cached_property
    def largest_frontier(self) -> Sequence[int]:
        most = 0
        so_far = [most := (size if size > most else most) for size in self.frontier_sizes]
        return self._with_total("largest_frontier", so_far)

    @cached_property
    def deepest(self) -> Sequence[int]:
        most = 0
        by_row = [0, *[most := (depth if depth > most else most) for depth in self.trace.depths]]
        return self._with_total("deepest", [by_row[count] for count in self.rows])

    def _sum_over_expanded(self, per_row: list[int]) -> list[int]:
        for row in self.trace.not_expanded:
            per_row[row] = 0
        total = 0
        totals = [0, *[total := total + per_row[row] for row in self.trace.taken]]
        return [totals[count] for count in self.takes] if self.trace.summaries else totals

    def _with_total(self, name: str, counts: Sequence[int]) -> Sequence[int]:
        """Where a search outran its record, the last step has the search's own count."""
        return [*counts[:-1], getattr(self.trace.totals, name)] if self.trace.totals else counts

    # Questions about one row or one step.

    def status(self, row: int, step: int) -> Status:
        if step < self.left[row]:
            return "frontier"
        return STATUSES[self.fates.get(row, "expanded")][step > self.left[row]]

    def is_waiting(self, row: int, step: int) -> bool:
        return self.added[row] <= step < self.left[row]

    def expansion_number(self, row: int) -> int:
        """Which expansion a row's was, or 0 if it had none to itself."""
        step = self.trace.taken_at[row]
        is_numbered = step <= self.trace.single_steps and row not in self.fates
        return self.expanded[step] if is_numbered else 0

    def round_of(self, row: int) -> Round | None:
        rounds = self.trace.rounds
        return rounds[bisect_right(rounds, row, key=lambda each: each.root) - 1] if rounds else None

    def rows_added(self, step: int) -> range:
        return range(self.rows[step - 1], self.rows[step])

    @cached_property
    def passed_over(self) -> Counter[int]:
        """By step, how many nodes it passed over."""
        return Counter(step for step, why in self.trace.dropped.values() if why == "passed-over")

    def was_taken(self, row: int) -> bool:
        return self.trace.taken_at[row] != NEVER

    def ends_on_generate(self, step: int) -> bool:
        """Whether this step ended the search by generating a node, rather than by taking one."""
        ends = self.trace.ends
        return step == self.steps and bool(ends) and not self.was_taken(ends[0])

    def letters_untried(self, step: int) -> list[str]:
        """The moves that a step never tried, because an earlier one ended the search."""
        if not self.ends_on_generate(step):
            return []
        trace = self.trace
        legal = [move.letter for move in trace.moves[trace.taken[-1]].legal]
        return legal[legal.index(trace.moves[trace.ends[0]].letter) + 1 :]

    @cached_property
    def first_rows(self) -> dict[bytes, int]:
        """For each board, the first row that has it."""
        boards = self.trace.boards
        return dict(zip(reversed(boards), reversed(range(len(boards))), strict=True))
