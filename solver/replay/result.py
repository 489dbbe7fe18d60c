"""What a search came to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from solver.messages import Message, say
from solver.puzzle.board import Board
from solver.puzzle.moves import replay
from solver.puzzle.parity import is_solvable
from solver.replay.timeline import Timeline
from solver.search.frontiers import QUEUE
from solver.search.promises import promises_best_path
from solver.search.trace import Outcome, Trace


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    solvable: bool
    moves: str | None
    """The path, or None if none was found. A solved board's is the empty string."""
    shortest: bool
    """Whether the path is sure to be a shortest one or, where moves have costs, a cheapest one."""
    expanded: int
    generated: int
    trace: Trace = field(repr=False, compare=False)

    @property
    def length(self) -> int | None:
        return None if self.moves is None else len(self.moves)

    @property
    def cost(self) -> int | None:
        return self.trace.cost

    @property
    def boards(self) -> list[Board]:
        """The boards along the path, from the start to the goal."""
        start, _, shape = self.trace.puzzle
        return [] if self.moves is None else replay(start, shape, self.moves)

    @property
    def taken(self) -> int:
        return self.trace.totals.taken if self.trace.totals else len(self.trace.taken)

    @cached_property
    def largest_frontier(self) -> int:
        trace = self.trace
        if self._goes_row_by_row:  # the frontier is the rows from a node's parent to that node
            return _widest_span(trace.parents)
        return (
            trace.totals.largest_frontier if trace.totals else max(Timeline(trace).frontier_sizes)
        )

    @cached_property
    def deepest(self) -> int:
        trace = self.trace
        if self._goes_row_by_row:
            return len(trace.lineage(len(trace.boards) - 1)) - 1
        return trace.totals.deepest if trace.totals else max(trace.depths, default=0)

    @property
    def _goes_row_by_row(self) -> bool:
        """As BFS does. Its traces are the largest, and slow to go over again."""
        trace = self.trace
        return trace.frontier is QUEUE and trace.overlooked is None

    def headline(self, fewest_moves: int | None = None) -> Message:
        """The path in a few words. `fewest_moves` is the true shortest length, if that is known."""
        if self.trace.settings.cost != "unit":
            key = "path.cheapest" if self.shortest else "path.costs"
        elif self.shortest or self.length == fewest_moves:
            key = "path.shortest"
        else:
            key = "path.found" if fewest_moves is None else "path.longer"
        return say(key, count=self.length, cost=self.cost, shortest=fewest_moves)


def _widest_span(parents: Sequence[int]) -> int:
    """The most rows from a node's parent to that node. Parents never go down from row to row, so
    the span grows by at most one a row, and rows that cannot catch up need no look."""
    widest, row = len(parents) - 1 - parents[-1], 0
    while row < len(parents):
        span = row - parents[row]
        widest = max(widest, span)
        row += widest - span + 1
    return widest


def result_of(trace: Trace) -> Result:
    return Result(
        outcome=trace.outcome,
        solvable=trace.solution is not None or is_solvable(trace.puzzle),
        moves=trace.solution,
        shortest=trace.solution is not None
        and not (trace.overlooked or trace.is_observed)
        and promises_best_path(trace.settings),
        expanded=trace.expanded,
        generated=trace.generated,
        trace=trace,
    )
