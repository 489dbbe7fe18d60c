"""Someone else's search, replayed under a rule.

Our own loop runs, with its own priorities and its own rule for repeats. Only the choice of the next
node is theirs, and each choice is checked: it must be among the first that the frontier has.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from solver.puzzle.board import Board, Puzzle
from solver.puzzle.moves import successors
from solver.search.best_first import a_star, greedy, uniform_cost
from solver.search.frontiers import QUEUE, STACK
from solver.search.settings import Settings
from solver.search.trace import NO_PARENT, Round, Trace
from solver.search.tree import Tree

LOOPS = {
    "astar": a_star,
    "bfs": uniform_cost,  # with moves that cost 1, and its ties left open
    "ucs": uniform_cost,
    "greedy": greedy,
    "dfs": uniform_cost,  # these three keep only its scores, and go by depth
    "iddfs": uniform_cost,
    "idastar": a_star,
}
IN_ROUNDS = ("iddfs", "idastar")
BY_STACK = ("dfs", *IN_ROUNDS)
_TOLERANCE = 1e-9


class Miss(NamedTuple):
    """The first board that the rule does not allow."""

    at: int
    """Its place among the boards."""
    step: int
    """How many steps the tree had by then."""
    row: int | None
    """Its node, if it was in the frontier at all."""
    better: int | None
    """A node that was among the first."""


def follow(
    puzzle: Puzzle, settings: Settings, wanted: Sequence[Board], *, insists: bool = False
) -> Follower:
    """If it `insists`, it goes on past a miss for as long as the boards are in the frontier."""
    best = Follower(puzzle, settings, wanted, insists, None)
    has_rounds = settings.algorithm == "idastar" and puzzle.start in wanted[1:]
    for stride in (1, 2) if has_rounds else ():
        if best.miss:
            other = Follower(puzzle, settings, wanted, insists, stride)
            best = other if not other.miss or other.miss.at > best.miss.at else best
    return best


class Follower(Tree):
    def __init__(
        self,
        puzzle: Puzzle,
        settings: Settings,
        wanted: Sequence[Board],
        insists: bool,
        stride: int | None,
    ) -> None:
        """`stride` is what IDA* adds to its bound, if it does not take the lowest f cut off."""
        super().__init__(puzzle, settings)
        self.wanted, self.at, self._insists = wanted, 0, insists
        self._stride = stride
        self.guide, self.skips_expanded = self._choices, True
        self.miss: Miss | None = None
        self.ends_early = False
        """Whether the boards end with a goal that was only just generated."""
        self.is_goal_next = False
        self.depths: list[int] = []
        self._overlooked: dict[int, int] = {}
        self._rounds: list[Round] = []
        self._is_stack = settings.algorithm in BY_STACK
        self._goes_by_depth = self._is_stack or settings.algorithm == "bfs"
        self._limit = inf if settings.depth_limit is None else settings.depth_limit
        self._bound = self._lowest_cut_off = inf
        self._may_repeat_start = settings.algorithm not in IN_ROUNDS
        self._next_round = True
        while self._next_round:
            self._begin_round()
            self.taken.extend(LOOPS[settings.algorithm](self))

    def _begin_round(self) -> None:
        self._next_round, algorithm = False, self.settings.algorithm
        if algorithm == "iddfs":
            self._limit = len(self._rounds)
        if algorithm == "idastar":
            start_h = self.settings.weight * self.settings.estimate(self.puzzle)(self.puzzle.start)
            raised = self._bound + self._stride if self._stride else self._lowest_cut_off
            self._bound = raised if self._rounds else start_h
            self._lowest_cut_off = inf
        if algorithm in IN_ROUNDS:
            bound = min(self._limit, self._bound)
            self._rounds.append(
                Round(len(self._rounds) + 1, bound, self.generated, len(self.taken))
            )
            self.forget_expanded()

    def skip_if_expanded(self, node: int) -> bool:
        """The loop asks this of each node that it takes, so the depth limit is applied here too."""
        if self.settings.repeats == "on-take" and super().skip_if_expanded(node):
            return True
        if self.depths[node] >= self._limit:
            self.not_expanded[node] = "at-limit"
        return node in self.not_expanded

    def _choices(self) -> Iterator[int]:
        boards, dropped, (start, goal, _) = self.boards, self.dropped, self.puzzle
        waiting: dict[Board, list[int]] = defaultdict(list)
        heap: list[tuple[float, int]] = []
        keys: dict[int, float] = {}
        """Of the nodes that have not been taken."""
        settled: set[Board] = set()
        """Boards whose other nodes would only be skipped. A log may or may not show those."""
        fresh = range(0)
        while True:
            if len(self.depths) < len(boards):
                fresh = range(len(self.depths), len(boards))
                for row in fresh:
                    keys[row] = self._admit(row)
                    waiting[boards[row]].append(row)
                    heappush(heap, (keys[row], row))
            while heap and (
                (first := heap[0][1]) not in keys or first in dropped or boards[first] in settled
            ):
                heappop(heap)
            lowest, better = heap[0] if heap else (inf, None)
            board = self.wanted[self.at] if self.at < len(self.wanted) else None
            if not heap and board == start and self._rounds and self._has_another_round():
                self._next_round = True
                return
            rows = [row for row in waiting.get(board or b"", ()) if row not in dropped]
            node = self._likeliest(rows, keys) if rows else None
            if node is None or keys[node] > lowest + _TOLERANCE:
                goals = [row for row in fresh if boards[row] == goal and row not in dropped]
                if goals and board in (None, goal, start) and not self._insists:
                    self.ends_early, self.is_goal_next = True, keys[goals[0]] <= lowest + _TOLERANCE
                    return
                if board is None:
                    self.is_goal_next = any(
                        keys[row] <= lowest + _TOLERANCE for row in waiting[goal]
                    )
                    return
                if self._is_no_step(board, waiting[board]):
                    self.at += 1
                    continue
                self.miss = self.miss or Miss(self.at, len(self.taken), node, better)
                if node is None or better is None or not self._insists:
                    return
                self._overlooked[len(self.taken) + 1] = better
            self.at, fresh = self.at + 1, range(0)
            waiting[boards[node]].remove(node)
            del keys[node]
            if self.settings.repeats == "on-take":
                if boards[node] in settled and self._limit < inf and self._leads_nowhere(node):
                    continue  # their table has the boards that were at the limit, too
                settled.add(boards[node])
            yield node

    def _admit(self, row: int) -> float:
        """A new node's place in the order. The lowest goes first."""
        parent, priority = self.parents[row], self.scores[row].priority
        self.depths.append(depth := 0 if parent == NO_PARENT else self.depths[parent] + 1)
        if priority > self._bound + _TOLERANCE:
            self.drop([row], "cut-off")
            self._lowest_cut_off = min(self._lowest_cut_off, priority)
        return -depth if self._is_stack else depth if self._goes_by_depth else priority

    def _has_another_round(self) -> bool:
        return self.settings.algorithm == "iddfs" or self._lowest_cut_off < inf

    def _likeliest(self, rows: list[int], keys: dict[int, float]) -> int:
        """Equal copies of a board differ only in the parent that they will not go back to."""
        lowest = min(map(keys.__getitem__, rows))
        equals = [row for row in rows if keys[row] == lowest]
        if len(equals) == 1 or self.settings.repeats not in ("parent", "ancestors", "copies"):
            return equals[0]

        def parent_is_next_taken_at(row: int) -> float:
            places = self._places[self.boards[self.parents[row]]]
            later = bisect_right(places, self.at)
            return places[later] if later < len(places) else inf

        return max(equals, key=parent_is_next_taken_at)

    @cached_property
    def _places(self) -> dict[Board, list[int]]:
        places = defaultdict(list)
        for at, board in enumerate(self.wanted):
            places[board].append(at)
        return places

    def _is_no_step(self, board: Board, rows: list[int]) -> bool:
        """Programs also show a node that is stale or cut off, and print the start as a heading."""
        for row in rows:
            if row in self.dropped:
                rows.remove(row)
                return True
        if board != self.puzzle.start or not self.taken:
            return False
        # Many programs forget to mark the start, and so take it once more, to no effect.
        is_forgiven, self._may_repeat_start = self._may_repeat_start, False
        return is_forgiven or self.parents[self.taken[-1]] == NO_PARENT

    def _leads_nowhere(self, node: int) -> bool:
        following = self.wanted[self.at : self.at + 1]
        return not {*following} & {*successors(self.boards[node], self.puzzle.shape).values()}

    def as_trace(self) -> Trace:
        if self._goes_by_depth:
            self.frontier_rule = STACK if self._is_stack else QUEUE
        ending = None if self.outcome == "solved" else "unfinished"
        return self.finish(ending, rounds=self._rounds, overlooked=self._overlooked)  # type: ignore[arg-type]
