"""The right timeline for a trace. Two kinds of search do not go one node to a step."""

from array import array
from collections.abc import Sequence
from copy import copy
from functools import cached_property

from solver.puzzle.moves import SWAP, moves_by_letter
from solver.search import ALGORITHMS
from solver.search.trace import Trace
from solver.teaching.timeline import NEVER, Timeline, integers


def timeline_of(trace: Trace) -> Timeline:
    if ALGORITHMS[trace.settings.algorithm].family == "table":
        return TableTimeline(trace)
    return OverflowTimeline(trace) if trace.outran_record else Timeline(trace)


class TableTimeline(Timeline):
    """A step takes a whole layer. Once the table is full, each step is one move of the walk."""

    def __init__(self, trace: Trace) -> None:
        super().__init__(trace)
        self.layers = self.g[trace.taken[-1]] + 1 if trace.taken else 0
        self.steps = self.layers + len(trace.solution or "")

    @cached_property
    def taken(self) -> "array[int]":
        return integers(depth + 1 if depth < self.layers else NEVER for depth in self.g)

    @cached_property
    def focus(self) -> "array[int]":
        """The first row of each layer, and then the rows of the walk."""
        return integers([0, 0, *self.rows[: self.layers - 1], *self.trace.path[1:]])

    def _takes(self) -> Sequence[int]:
        return [0, *self.rows[:-1]]

    def _by_step(self, per_take: list[int], initial: int = 0) -> list[int]:
        totals = super()._by_step(per_take, initial)
        return [totals[takes] for takes in self._takes()]

    def found_on_generate(self, step: int) -> bool:
        return False


class OverflowTimeline(Timeline):
    """For a search that went on past its record: one last step stands for all the rest."""

    def __init__(self, trace: Trace) -> None:
        super().__init__(trace)
        recorded = Timeline(copy(trace))
        recorded.trace.solution = None
        self.steps += 1
        self.unrecorded = trace.generated - len(trace.boards)
        for name, total in zip(
            ("expanded", "generated", "duplicates"), trace.totals or (), strict=True
        ):
            setattr(self, name, getattr(recorded, name) + array("d", [total]))

        self.widest = recorded.widest + recorded.widest[-1:]
        added, taken, dropped = recorded.added, recorded.taken, recorded.dropped
        first_new = len(trace.boards)
        self._add_path_as_a_round()
        last_round = array("i", [self.steps]) * (len(trace.boards) - first_new)
        self.added, self.taken = added + last_round, taken + last_round
        self.dropped = integers(
            min(left, self.steps) if took == NEVER else NEVER
            for took, left in zip(self.taken, dropped + last_round, strict=True)
        )
        self.focus = recorded.focus + array("i", [len(trace.boards) - 1])
        self.roots = [*recorded.roots, first_new]

    def _add_path_as_a_round(self) -> None:
        """The record has no rows for the path, and the page needs some to draw."""
        trace = self.trace
        board, _, shape = trace.puzzle
        trace.path = [trace.add_root(board)]
        for letter in trace.solution or "":
            move = moves_by_letter(shape)[trace.moves[-1].cell][letter]
            board = board.translate(SWAP[board[move.cell]])
            trace.path.append(trace.add(board, trace.path[-1], move))
        if "heuristic" in self.algorithm.options:
            estimate = trace.settings.estimate(trace.puzzle)
            trace.estimates += [estimate(trace.boards[row]) for row in trace.path]

    def found_on_generate(self, step: int) -> bool:
        return False
