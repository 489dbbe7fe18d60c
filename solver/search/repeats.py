"""What becomes of a board that a search meets again. docs/definitions.md defines each rule.

A search skips a successor that is `in reached`. Usually that is a plain set or dict. For the rules
that keep no such table, it is a stand-in that answers by the rule.
"""

from collections.abc import Callable

from solver.puzzle.board import Board
from solver.puzzle.moves import MOVE_COSTS, Move
from solver.puzzle.ranks import RankArray
from solver.search.frontiers import PriorityFrontier
from solver.search.trace import NO_PARENT
from solver.search.tree import Tree

TABLE_RULES = ("reopen", "closed", "first")
IsCheaperPath = Callable[[Board, int, Move], bool]


class _Nothing:
    """No board counts as reached. The move table says whether the move back is tried."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree

    def __contains__(self, board: Board) -> bool:
        return False

    def add(self, board: Board) -> None:
        pass

    def __setitem__(self, board: Board, node: int) -> None:
        pass


class _Expanded(_Nothing):
    def __init__(self, tree: Tree) -> None:
        super().__init__(tree)
        tree.not_added = "closed"

    def __contains__(self, board: Board) -> bool:
        return self._tree.was_expanded(board)


class _Ancestors(_Nothing):
    """The boards on the path down to the node that is being expanded."""

    def __init__(self, tree: Tree) -> None:
        super().__init__(tree)
        tree.not_added = "on-path"
        self._path: dict[int, Board] = {}
        self._boards: set[Board] = set()

    def __contains__(self, board: Board) -> bool:
        # One path is mostly the one before, and a depth-first path is too long to walk each time.
        tree, path = self._tree, self._path
        node, new = tree.taken[-1], []
        while node != NO_PARENT and node not in path:
            new.append(node)
            node = tree.parents[node]
        while path and next(reversed(path)) != node:
            self._boards.remove(path.popitem()[1])
        for node in reversed(new):
            path[node] = tree.boards[node]
            self._boards.add(path[node])
        return board in self._boards


def _stand_in(tree: Tree) -> _Nothing:
    return {"ancestors": _Ancestors, "copies": _Expanded}.get(tree.settings.repeats, _Nothing)(tree)


def node_table(tree: Tree) -> dict[Board, int] | RankArray:
    return RankArray(tree.puzzle.shape) if tree.settings.visited == "cantor" else {}


def reached_boards(tree: Tree) -> set[Board] | RankArray | _Nothing:
    """For a search that has no use for a second path to a board."""
    if tree.settings.repeats not in TABLE_RULES:
        return _stand_in(tree)
    return RankArray(tree.puzzle.shape) if tree.settings.visited == "cantor" else set()


def reached_nodes(
    tree: Tree, frontier: PriorityFrontier
) -> tuple[dict[Board, int] | RankArray | _Nothing, IsCheaperPath]:
    """The node for each board, and the test of whether a new path to a board should replace it."""
    rule = tree.settings.repeats
    if rule not in TABLE_RULES:
        return _stand_in(tree), lambda *_: False
    reached = node_table(tree)
    if rule == "first" or not frontier.minds_cost:  # to greedy search, a cheaper path is no better
        return reached, lambda *_: False
    scores, costs = tree.scores, MOVE_COSTS[tree.settings.cost]

    def is_cheaper_path(board: Board, parent: int, move: Move) -> bool:
        rival = reached[board]
        if scores[parent].g + costs[board[move.source]] >= scores[rival].g:
            return False
        if rule == "closed" and tree.was_expanded(board):
            return False
        tree.replaces[len(scores)] = rival
        if not tree.was_taken(rival):
            tree.dropped[rival] = len(tree.taken), "replaced"
        return True

    return reached, is_cheaper_path
