"""Frontiers: which waiting node goes next, ties included."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from heapq import heappop, heappush
from typing import Protocol

from solver.puzzle.board import Board
from solver.puzzle.moves import MOVE_COSTS, Move
from solver.search.trace import Frontier, Score, Trace
from solver.search.tree import AddChild, Tree, sorting_moves

Priority = Callable[[int, float], float]
"""From g and h. The lowest goes first."""


def _oldest_first(trace: Trace) -> Iterable[int]:
    return range(len(trace.boards))


def _newest_family_first(trace: Trace) -> Iterable[int]:
    taken_at = [*trace.taken_at, 0]  # the last is for NO_PARENT
    born_at = [taken_at[parent] for parent in trace.parents]
    return sorted(
        _oldest_first(trace), key=born_at.__getitem__, reverse=True
    )  # siblings keep order


def _open_layer_first(trace: Trace) -> Iterable[int]:
    layers = [*zip(trace.sides, trace.depths, strict=True)]
    last = layers[trace.taken[-1] if trace.taken else 0]
    return sorted(_oldest_first(trace), key=lambda row: (trace.taken_at[row], layers[row] != last))


def _by_depth_then_h(trace: Trace) -> Iterable[int]:
    return sorted(_oldest_first(trace), key=lambda row: (trace.depths[row], trace.h[row]))


def _by_priority(trace: Trace, ties: str) -> Iterable[int]:
    rows = [*_oldest_first(trace)]
    if ties == "newest":
        rows.reverse()
    if ties == "board":
        rows.sort(key=trace.boards.__getitem__)
    keys = [(score.priority, score.tie_break) for score in trace.scores]
    return sorted(rows, key=keys.__getitem__)


QUEUE = Frontier("queue", _oldest_first)
STACK = Frontier("stack", _newest_family_first)
TWO_QUEUES = Frontier("two-queues", _open_layer_first)
BY_H_IN_LAYERS = Frontier("layers", _by_depth_then_h, "oldest")


def by_priority(ties: str) -> Frontier:
    return Frontier("priority", partial(_by_priority, ties=ties), ties)


class _Tied(Protocol):
    """Nodes that wait with the same priority and the same tie-break."""

    def append(self, node: int, /) -> None: ...
    def popleft(self) -> int: ...
    def __len__(self) -> int: ...


class _NewestFirst(list[int]):
    popleft = list[int].pop


class _SmallestBoardFirst:
    def __init__(self, boards: list[Board]) -> None:
        self._boards = boards
        self._heap: list[tuple[Board, int]] = []

    def append(self, node: int) -> None:
        heappush(self._heap, (self._boards[node], node))

    def popleft(self) -> int:
        return heappop(self._heap)[1]

    def __len__(self) -> int:
        return len(self._heap)


_Entry = tuple[float, float, _Tied]
"""On the heap: a priority, a tie-break, and the nodes that wait with those."""


class PriorityFrontier:
    """Thousands of nodes share a few dozen priorities, so the heap holds groups of tied nodes."""

    def __init__(self, tree: Tree, priority: Priority) -> None:
        tree.frontier_rule = by_priority(tree.settings.ties)
        self.minds_cost = priority(0, 0) < priority(1, 0)
        self._tree = tree
        self._heap: list[_Entry] = []
        self.add_root, self.add = _adders(tree, priority, self._heap)

    def __iter__(self) -> Iterator[int]:
        return self._tree.guide() if self._tree.guide else self._lowest_first()

    def _lowest_first(self) -> Iterator[int]:
        heap, replaced = self._heap, self._tree.dropped
        while heap:
            tied = heap[0][2]
            node = tied.popleft()
            if not tied:
                heappop(heap)
            if node not in replaced:  # skipping it now is cheaper than removing it earlier
                yield node


def _adders(
    tree: Tree, priority: Priority, heap: list[_Entry]
) -> tuple[Callable[[Board], int], AddChild]:
    """Adding runs for every node, and plain functions are quicker than methods."""
    ties, costs = tree.settings.ties, MOVE_COSTS[tree.settings.cost]
    estimate = tree.settings.estimate(tree.puzzle)
    boards, parents, moves, scores = tree.boards, tree.parents, tree.moves, tree.scores
    h_after = estimate.after
    known: dict[int, dict[float, tuple[Score, _Entry, _Tied]]] = defaultdict(dict)
    groups: dict[tuple[float, float], _Tied] = defaultdict(
        partial(_SmallestBoardFirst, tree.boards)
        if ties == "board"
        else _NewestFirst
        if ties == "newest"
        else deque
    )

    def place_for(g: int, h: float) -> tuple[Score, _Entry, _Tied]:
        key = priority(g, h), h if ties == "low-h" else g if ties == "low-g" else 0
        tied = groups[key]
        place = known[g][h] = Score(g, h, *key), (*key, tied), tied
        return place

    def add_root(board: Board) -> int:
        score, entry, tied = place_for(0, estimate(board))
        heappush(heap, entry)
        tied.append(node := tree.add_root(board))
        scores.append(score)
        return node

    def add(board: Board, parent: int, move: Move) -> int:
        before = scores[parent]
        g, h = before.g + costs[board[move.source]], h_after(move, board, before.h)
        try:
            score, entry, tied = known[g][h]
        except KeyError:
            score, entry, tied = place_for(g, h)
        if not tied:
            heappush(heap, entry)
        node = len(boards)
        boards.append(board)  # as `tree.add_child` does, without the cost of that call
        parents.append(parent)
        moves.append(move)
        scores.append(score)
        tied.append(node)
        return node

    return add_root, sorting_moves(add, tree.settings.order)
