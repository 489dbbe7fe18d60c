"""The counts and the record of a search in depth-first rounds.

Such a search needs no tree to run, and may make far more nodes than would fit in one. So only its
first nodes are recorded, and one last step stands for the rest.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator
from itertools import islice
from typing import Any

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
Taken = Generator[Waiting]
"""A search in rounds yields each node as it takes it."""


class _SortingStack(list[Waiting]):
    """For an order of successors that depends on the board: it sorts a node's next moves."""

    def __init__(self, cells: int, order: str) -> None:
        self._cells, self._order = cells, order

    def pop(self, *_: object) -> Waiting:
        board, move, depth, *rest = super().pop()
        return board, in_order(move, bytes(board[: self._cells]), self._order), depth, *rest


class Rounds(Tree):
    def __init__(self, puzzle: Puzzle, settings: Settings, record: int | None = None) -> None:
        super().__init__(puzzle, settings)
        if skips_detours(settings, puzzle.shape):
            self.openings = openings_without_detours(puzzle.shape, settings.order)
        self.no_move = self.openings[puzzle.start.index(BLANK)]
        self.frontier_rule, self.not_added = STACK, "detour"
        is_by_board = settings.order in BOARD_ORDERS
        self.stack: list[Any] = (
            _SortingStack(puzzle.shape.cells, settings.order) if is_by_board else []
        )
        usual = RECORDED_NODES if can_be_listed(puzzle.shape) else RECORDED_NODES_IF_LARGE
        self._record = usual if record is None else min(record, usual)
        self._is_recording = True
        self._rows: dict[int, dict[str, int]] = defaultdict(dict)
        """The newest row that each letter made at each depth. No older one can still be waiting."""
        self._rounds: list[Round] = []
        self._bounds: list[float] = []
        self._last: Waiting = (puzzle.start, self.no_move, 0)
        """The node in hand. If the search ends now, it was not expanded."""
        self._path: list[Move] = []
        """The last move made at each depth. Down to the node in hand, that is its path."""
        self._first_so_deep = self._last
        self._at_bound: list[Move] = []
        self._steps = self._steps_at_bound = self._tallest = self._tried = self._left_out = 0

    @property
    def heuristic(self) -> Estimate:
        estimate, weight = self.settings.estimate(self.puzzle), self.settings.weight
        return estimate if weight == 1 else Weighted(estimate, weight)

    # What a search calls. A node that it takes counts as expanded, unless it says otherwise.

    def begin(self, bound: float) -> None:
        self._bounds.append(round(bound - 1e-9, 9) + 0 if isinstance(bound, float) else bound)

    def leave_at_bound(self, last_move: Move) -> None:
        self._at_bound.append(last_move)
        if self._is_recording:
            self.not_expanded[self.taken[-1]] = "at-limit"

    def reach_goal(self) -> None:
        self.outcome = "solved"
        if self._is_recording:
            self.found(self.taken[-1])

    # What the driver calls.

    @property
    def generated(self) -> int:
        return len(self._bounds) + self._tried - self._last[1].tried

    def progress(self) -> Message:
        return say("search.progress-in-round", count=self.generated, bound=self._bounds[-1])

    def advance(self, steps: Iterator[Any], count: int) -> bool:
        stack, path, tallest, node = self.stack, self._path, self._tallest, self._last
        tried, left_out = [], []
        nodes = islice(steps, count)
        for node in self._recorded(nodes) if self._is_recording else nodes:
            move = node[1]
            try:
                path[node[2]] = move
            except IndexError:
                path.append(move)
                self._first_so_deep = node
            tried.append(move.tried)
            left_out.append(move.left_out)
            if len(stack) > tallest:
                tallest = len(stack)
        self._tallest, self._last = tallest, node
        self._steps += len(tried)
        self._steps_at_bound += len(self._at_bound)
        self._tried += sum(tried) - sum([move.tried for move in self._at_bound])
        self._left_out += sum(left_out) - sum([move.left_out for move in self._at_bound])
        self._at_bound.clear()
        return self.outcome != "solved"

    def finish(self, stopped: Outcome | None = None, **more: Any) -> Trace:
        waiting = self._waiting(self._last) if self._is_recording and stopped else []
        if waiting:
            self.taken.pop()  # the search had taken this node, but not yet looked at it
        elif self._is_recording:
            waiting = self._waiting()
        # A node that was never taken, and is not on the stack, was never pushed.
        if len(self.taken) + len(waiting) + len(self.dropped) < len(self.boards):
            step_of = dict(zip(self.taken, range(1, len(self.taken) + 1), strict=True))
            for row in sorted({*range(len(self.boards))} - {*step_of, *waiting, *self.dropped}):
                self.dropped[row] = step_of[self.parents[row]], "cut-off"
        if not self._is_recording:
            more = self._sum_up()
        if self.settings.heuristic_row:
            weight = self.settings.weight
            self.score_new_nodes(lambda g, h: g + h if weight == 1 else round(g + weight * h, 9))
        return super().finish(stopped, rounds=self._rounds, **more)

    # The record.

    def _recorded(self, nodes: Iterator[Waiting]) -> Iterator[Waiting]:
        """Passes the nodes on. Whether one was expanded is known only when the next is taken."""
        boards, moves, taken, rows = self.boards, self.moves, self.taken, self._rows
        add_child, not_expanded, depth = self.add_child, self.not_expanded, self._last[2]
        for node in nodes:
            if taken and (parent := taken[-1]) not in not_expanded:
                board, children = boards[parent], rows[depth + 1]
                for move in moves[parent].onward:
                    children[move.letter] = add_child(slide(board, move), parent, move)
            if not (depth := node[2]):
                self._add_round(len(taken))
            if len(boards) > self._record:
                self._is_recording = False
                self.dropped = dict.fromkeys(self._waiting(node), (len(taken) + 1, "unrecorded"))
                yield node
                break
            taken.append(rows[depth][node[1].letter])
            yield node
        yield from nodes

    def _add_round(self, step: int) -> None:
        self._rows[0][self.no_move.letter] = root = self.add_root(self.puzzle.start)
        self._rounds.append(Round(len(self._bounds), self._bounds[-1], root, step))

    def _waiting(self, *in_hand: Waiting) -> list[int]:
        return [self._rows[depth][move.letter] for _, move, depth, *_ in (*in_hand, *self.stack)]

    def _sum_up(self) -> dict[str, Any]:
        """The last step. The record has no rows for the path, so it gets a round to itself."""
        steps, first, is_solved = len(self.taken), len(self.boards), self.outcome == "solved"
        self._add_round(steps + 1)
        for move in self._path[1 : self._last[2] + 1] if is_solved else ():
            self.add_child(slide(self.boards[-1], move), len(self.boards) - 1, move)
        self.taken += range(first, len(self.boards))
        self.ends = (len(self.boards) - 1,) * is_solved
        sentence = say("step.unrecorded", count=self.generated - first)
        ends_in_leaves = self._steps_at_bound > 0 or self._last is self._first_so_deep
        totals = Totals(
            taken=self._steps - (not is_solved),  # one that is stopped has only begun its last step
            expanded=self._steps - self._steps_at_bound - 1,
            generated=self.generated,
            duplicates=self._left_out - self._last[1].left_out,
            largest_frontier=self._tallest + 1,  # with the node that was just taken from it
            deepest=len(self._path) - ends_in_leaves,
        )
        summary = SummaryStep(len(self.taken), len(self.boards) - 1, [sentence], {})
        return {"single_steps": steps, "summaries": [summary], "totals": totals}
