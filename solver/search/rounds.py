"""The counts and the record of a search in depth-first rounds.

Such a search needs no tree to run, and may make far more nodes than would fit in one. So only its
first nodes are recorded, and one last step stands for the rest.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from itertools import islice
from typing import Any
from weakref import proxy

from solver.heuristics.estimate import Estimate, Weighted
from solver.messages import Message, say
from solver.puzzle.board import BLANK, Puzzle
from solver.puzzle.distances import can_be_listed
from solver.puzzle.moves import BOARD_ORDERS, Move, in_order, slide
from solver.search.detours import openings_without_detours, skips_detours
from solver.search.frontiers import STACK
from solver.search.settings import Settings
from solver.search.trace import Outcome, Round, SummaryStep, Totals, Trace
from solver.search.tree import Tree

RECORDED_NODES = 1_000_000
RECORDED_NODES_IF_LARGE = 4_000
"""On a large board the answer matters more, and recording is slower than searching."""

Waiting = tuple[Any, Move, int, *tuple[Any, ...]]
"""On the search's stack: a board, the move that made it, its depth, and whatever else it needs."""
Expand = Callable[[Sequence[int], Move, int], Sequence[Move]]
StackSizes = Generator[int, None, None]
"""Before each step, a search in rounds yields how many nodes are on its stack."""


class Rounds(Tree):
    def __init__(self, puzzle: Puzzle, settings: Settings, record: int | None = None) -> None:
        super().__init__(puzzle, settings)
        if skips_detours(settings, puzzle.shape):
            self.openings = openings_without_detours(puzzle.shape, settings.order)
        self.no_move = self.openings[puzzle.start.index(BLANK)]
        self.frontier_rule, self.not_added = STACK, "detour"
        usual = RECORDED_NODES if can_be_listed(puzzle.shape) else RECORDED_NODES_IF_LARGE
        self._record = usual if record is None else record
        self._is_recording = self._goes_on = True
        self._stack: Sequence[Waiting] = ()
        self._bounds: list[float] = []
        self._rounds: list[Round] = []
        self._path: dict[int, Move] = {}
        """The last move made at each depth. Down to the node in hand, that is its path."""
        self._rows: dict[tuple[int, Move], int] = {}
        """The newest row that a move made at a depth. No older one can still be waiting."""
        self._goal_depth: int | None = None
        self._steps = self._at_bound = self._tallest = self._deepest = 0
        self.expand, self._successor_counts = self._expander()
        """Counts a node as expanded, and gives the moves to try: last first, as a stack needs."""

    @property
    def heuristic(self) -> Estimate:
        estimate, weight = self.settings.estimate(self.puzzle), self.settings.weight
        return estimate if weight == 1 else Weighted(estimate, weight)

    # What a search calls. Each step ends in `expand`, `leave_at_bound` or `reach_goal`.

    def begin(self, bound: float, stack: Sequence[Waiting]) -> None:
        self._stack = stack
        self._bounds.append(round(bound - 1e-9, 9) + 0 if isinstance(bound, float) else bound)
        if self._is_recording:
            self._add_round(len(self.taken))

    def _expander(self) -> tuple[Expand, Callable[[], tuple[int, int]]]:
        """`expand` runs for every node, so it is a plain function with counts of its own."""
        path, me = self._path, proxy(self)  # a weak link, or the record would outlive the search
        made = left_out = 0
        is_plain = False

        def expand(board: Sequence[int], last_move: Move, depth: int) -> Sequence[Move]:
            nonlocal made, left_out, is_plain
            path[depth] = last_move
            if not is_plain:
                last_move, is_plain = me._record_and_sort(board, last_move, depth)
            made += last_move.tried
            left_out += last_move.left_out
            return last_move.onward_reversed

        return expand, lambda: (made, left_out)

    def _record_and_sort(self, board: Sequence[int], move: Move, depth: int) -> tuple[Move, bool]:
        """The move, with those after it in order, and whether later steps can do without this."""
        if self._is_recording and (row := self._take(move, depth)) is not None:
            for then in self.moves[row].onward:
                self._rows[depth + 1, then] = self.add_child(
                    slide(self.boards[row], then), row, then
                )
        if self.settings.order in BOARD_ORDERS:
            return in_order(
                move, bytes(board[: self.puzzle.shape.cells]), self.settings.order
            ), False
        return move, not self._is_recording

    def leave_at_bound(self, last_move: Move, depth: int) -> None:
        self._at_bound += 1
        if self._is_recording and (row := self._take(last_move, depth)) is not None:
            self.not_expanded[row] = "at-limit"

    def reach_goal(self, last_move: Move, depth: int) -> None:
        self._deepest = len(self._path)
        self._path[depth], self._goal_depth, self.outcome = last_move, depth, "solved"
        if self._is_recording and (row := self._take(last_move, depth)) is not None:
            self.found(row)

    # The record.

    def _add_round(self, step: int) -> None:
        self._rows[0, self.no_move] = root = self.add_root(self.puzzle.start)
        self._rounds.append(Round(len(self._bounds), self._bounds[-1], root, step))

    def _take(self, last_move: Move, depth: int) -> int | None:
        row = self._rows[depth, last_move]
        if len(self.boards) > self._record:
            self._is_recording = False
            step = len(self.taken) + 1
            self.dropped = dict.fromkeys([row, *self._waiting()], (step, "unrecorded"))
            return None
        self.taken.append(row)
        return row

    def _waiting(self) -> list[int]:
        return [self._rows[depth, move] for _, move, depth, *_ in self._stack]

    # What the driver calls.

    @property
    def generated(self) -> int:
        return len(self._bounds) + self._successor_counts()[0]

    def progress(self) -> Message:
        return say("search.progress-in-round", count=self.generated, bound=self._bounds[-1])

    def advance(self, steps: Iterator[Any], count: int) -> bool:
        sizes = [*islice(steps, count)]
        self._steps += len(sizes)
        self._tallest = max(self._tallest, max(sizes, default=0))
        self._goes_on = len(sizes) == count
        return self._goes_on

    def finish(self, stopped: Outcome | None = None, **more: Any) -> Trace:
        # A node that was never taken, and is not on the stack, was never pushed.
        step_of = dict(zip(self.taken, range(1, len(self.taken) + 1), strict=True))
        accounted = {*step_of, *(self._waiting() if self._is_recording else self.dropped)}
        for row in sorted({*range(len(self.boards))} - accounted):
            self.dropped[row] = step_of[self.parents[row]], "cut-off"
        if not self._is_recording:
            more = self._sum_up()
        if self.settings.heuristic_row:
            weight = self.settings.weight
            self.score_new_nodes(lambda g, h: g + h if weight == 1 else round(g + weight * h, 9))
        return super().finish(stopped, rounds=self._rounds, **more)

    def _sum_up(self) -> dict[str, Any]:
        """The last step. The record has no rows for the path, so it gets a round to itself."""
        steps, first = len(self.taken), len(self.boards)
        self._add_round(steps + 1)
        for depth in range(1, (self._goal_depth or 0) + 1):
            move = self._path[depth]
            self.add_child(slide(self.boards[-1], move), len(self.boards) - 1, move)
        self.taken += range(first, len(self.boards))
        is_solved = self._goal_depth is not None
        self.ends = (len(self.boards) - 1,) * is_solved
        sentence = say("step.unrecorded", count=self.generated - first)
        taken = self._steps - self._goes_on  # a search that is stopped has only begun its last step
        totals = Totals(
            taken=taken,
            expanded=taken - self._at_bound - is_solved,
            generated=self.generated,
            duplicates=self._successor_counts()[1],
            largest_frontier=self._tallest,
            deepest=self._deepest if is_solved else len(self._path),
        )
        summary = SummaryStep(len(self.taken), len(self.boards) - 1, [sentence], {})
        return {"single_steps": steps, "summaries": [summary], "totals": totals}
