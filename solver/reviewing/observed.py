"""A search that was observed in a program, as the numbers that the page keeps, and as a Trace.

Our own loops cannot retrace it, since it may follow no rule. So its nodes are listed one by one.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from solver.puzzle.board import BLANK, Puzzle
from solver.puzzle.moves import LETTERS, MOVE_COSTS, moves_by_letter, slide
from solver.search.algorithms import ALGORITHMS
from solver.search.frontiers import QUEUE, STACK, by_priority
from solver.search.settings import Settings
from solver.search.trace import NO_PARENT, Round, Score, Trace
from solver.search.tree import Tree

_MARK = -2
"""The first number. The steps of a written trace begin with -1."""
_TOLERANCE = 1e-4


class Node(NamedTuple):
    parent: int
    letter: str
    h: float
    step: int
    """The one that took it, or 0."""


def as_values(nodes: Sequence[Node]) -> list[float]:
    values: list[float] = [_MARK]
    for parent, letter, h, step in nodes:
        values += [parent, LETTERS.index(letter), h, step]
    return values


def is_observed(values: Sequence[float]) -> bool:
    return values[0] == _MARK


def trace_of(values: Sequence[float], puzzle: Puzzle, settings: Settings) -> Trace:
    columns = (values[at :: len(Node._fields)] for at in range(1, len(Node._fields) + 1))
    nodes = [
        Node(int(parent), LETTERS[int(letter)], h, int(step))
        for parent, letter, h, step in zip(*columns, strict=True)
    ]
    tree = Tree(puzzle, settings)
    for node in nodes:
        _add(tree, node)
    tree.taken += [row for _, row in sorted((n.step, r) for r, n in enumerate(nodes) if n.step)]
    if tree.boards[tree.taken[-1]] == puzzle.goal:
        tree.found(tree.taken[-1])
    elif tree.parents[-1] == tree.taken[-1] and puzzle.goal in tree.boards[-len(LETTERS) :]:
        tree.found(len(tree.boards) - 1 - tree.boards[::-1].index(puzzle.goal))
    algorithm, rounds = settings.algorithm, _rounds(tree, nodes)
    is_by_priority = algorithm in ("astar", "greedy", "ucs")
    if is_by_priority:
        tree.frontier_rule = by_priority("oldest")
    else:
        tree.frontier_rule = QUEUE if algorithm == "bfs" else STACK
    overlooked = _overlooked(tree) if is_by_priority or algorithm == "bfs" else {}
    ending = None if tree.ends else "unfinished"
    return tree.finish(ending, rounds=rounds, overlooked=overlooked, is_observed=True)  # type: ignore[arg-type]


def _add(tree: Tree, node: Node) -> None:
    settings, g = tree.settings, 0
    if node.parent == NO_PARENT:
        tree.add_root(tree.puzzle.start)
    else:
        before = tree.boards[node.parent]
        move = moves_by_letter(tree.puzzle.shape)[before.index(BLANK)][node.letter]
        tree.add_child(slide(before, move), node.parent, move)
        g = tree.scores[node.parent].g + MOVE_COSTS[settings.cost][before[move.cell]]
    priorities = {"g": g, "h": node.h, "g+h": g + settings.weight * node.h}
    tree.scores.append(Score(g, node.h, priorities[ALGORITHMS[settings.algorithm].formula]))


def _rounds(tree: Tree, nodes: list[Node]) -> list[Round]:
    """Also cuts off what each round but the last left waiting."""
    if tree.settings.algorithm not in ("iddfs", "idastar"):
        return []
    roots = [row for row, node in enumerate(nodes) if node.parent == NO_PARENT]
    rounds = []
    for number, (root, end) in enumerate(zip(roots, [*roots[1:], len(nodes)], strict=True), 1):
        bound = max(tree.scores[row].priority for row in range(root, end) if nodes[row].step)
        rounds.append(Round(number, bound, root, nodes[root].step - 1))
        for row in range(root, end):
            is_beyond = end < len(nodes) or tree.scores[row].priority > bound
            if is_beyond and not nodes[row].step and row not in tree.ends:
                tree.dropped[row] = nodes[nodes[row].parent].step, "cut-off"
    return rounds


def _overlooked(tree: Tree) -> dict[int, int]:
    """For each step that took a new board out of turn, a node that came first."""
    waiting = [(tree.scores[0].priority, 0)]
    overlooked: dict[int, int] = {}
    taken: set[bytes] = set()
    added = 1
    for step, row in enumerate(tree.taken, 1):
        while waiting and tree.boards[waiting[0][1]] in taken:
            heappop(waiting)
        if waiting and tree.scores[row].priority > waiting[0][0] + _TOLERANCE:
            overlooked[step] = waiting[0][1]
        taken.add(tree.boards[row])
        while added < len(tree.boards) and tree.parents[added] == row:
            heappush(waiting, (tree.scores[added].priority, added))
            added += 1
    return overlooked
