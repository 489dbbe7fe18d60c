"""One breadth-first search for many boards.

BFS never looks at the tiles' numbers, except to ask whether it has the goal. So all starts with the
blank in one cell grow the same tree, with the tiles renamed, and differ only in where they stop.
"""

from bisect import bisect_left

from solver.messages.work import Work
from solver.puzzle.board import BLANK, Puzzle, Shape
from solver.puzzle.distances import can_be_listed
from solver.puzzle.moves import BOARD_ORDERS
from solver.puzzle.parity import is_solvable
from solver.search.breadth_first import breadth_first
from solver.search.driver import STEPS_BETWEEN_PAUSES, drive
from solver.search.settings import OPTIONS, Settings
from solver.search.trace import Trace
from solver.search.tree import Steps, Tree

_PLAIN = Settings()


class SharedSearches:
    def __init__(self) -> None:
        self._paused: dict[tuple[Shape, int, str], tuple[Tree, Steps]] = {}

    def trace_of(self, puzzle: Puzzle, settings: Settings) -> Work[Trace]:
        """As `drive` gives it, but the tiles may have other numbers than the puzzle's."""
        start, goal, shape = puzzle
        if not _can_share(puzzle, settings):
            return (yield from drive(puzzle, settings, record=0))
        key = shape, start.index(BLANK), settings.order
        if key not in self._paused:
            endless = Tree(puzzle._replace(goal=b""), settings)
            self._paused[key] = endless, breadth_first(endless)
        tree, steps = self._paused[key]
        goal, looked_at = goal.translate(bytes.maketrans(start, tree.puzzle.start)), 0
        while goal not in tree.boards[looked_at : len(tree.taken)]:  # BFS takes its rows in order
            looked_at = len(tree.taken)
            tree.advance(steps, STEPS_BETWEEN_PAUSES)
            yield tree.progress()
        return _stopped_at(tree.boards.index(goal, looked_at), tree)


def _can_share(puzzle: Puzzle, settings: Settings) -> bool:
    is_plain = settings.algorithm == "bfs" and settings.order not in BOARD_ORDERS
    is_plain = is_plain and all(
        settings.option(name) == _PLAIN.option(name) for name in OPTIONS if name != "order"
    )
    is_small = can_be_listed(puzzle.shape)
    return is_plain and is_small and is_solvable(puzzle)


def _stopped_at(row: int, tree: Tree) -> Trace:
    rows = bisect_left(tree.parents, row)
    return Trace(
        tree.puzzle._replace(goal=tree.boards[row]),
        tree.settings,
        "solved",
        tree.frontier_rule,
        tree.boards[:rows],
        tree.parents[:rows],
        tree.moves[:rows],
        scores=(),
        taken=range(row + 1),
        ends=(row,),
        not_expanded={row: "goal"},
        single_steps=row + 1,
    )
