"""The one driver of searches: it runs their steps, and sees to progress, limits and cancelling."""

from solver.messages import InputError, say
from solver.messages.work import Work, finish
from solver.puzzle.board import Puzzle
from solver.puzzle.moves import LETTERS
from solver.puzzle.parity import is_solvable
from solver.search.algorithms import ALGORITHMS
from solver.search.rounds import Rounds
from solver.search.settings import Settings
from solver.search.trace import Trace
from solver.search.tree import Tree

DEEPENING_NODE_LIMIT = 50_000_000
STEPS_BETWEEN_PAUSES = 2048


def stores_nodes(settings: Settings) -> bool:
    return ALGORITHMS[settings.algorithm].tree is not Rounds


def node_limit(settings: Settings) -> int:
    return settings.max_nodes or (settings.room if stores_nodes(settings) else DEEPENING_NODE_LIMIT)


def drive(
    puzzle: Puzzle, settings: Settings, *, record: int | None = None, trust_parity: bool = True
) -> Work[Trace]:
    """Runs a search, and says how far it is at each pause. To cancel, send True.

    `record` is the most nodes to record of a search that needs no record to run.
    """
    if trust_parity and not is_solvable(puzzle):
        return Tree(puzzle, settings).finish("unsolvable")
    for news in settings.estimate(puzzle).get_ready():
        if (yield news):
            raise InputError(say("patterns.cancelled"), "heuristic")
    algorithm, limit = ALGORITHMS[settings.algorithm], node_limit(settings)
    tree = algorithm.tree(puzzle, settings, record)
    steps = algorithm.search(tree)
    while tree.advance(steps, _safe_steps(limit - tree.generated)):
        if tree.generated > limit:
            return tree.finish("node-limit")
        if (yield tree.progress()):
            return tree.finish("cancelled")
    return tree.finish()


def _safe_steps(room: int) -> int:
    """A step adds a node for each letter at most, and perhaps a root. So few cannot overshoot."""
    return max(1, min(STEPS_BETWEEN_PAUSES, room // (len(LETTERS) + 1)))


def run(puzzle: Puzzle, settings: Settings, record: int | None = None) -> Trace:
    return finish(drive(puzzle, settings, record=record))
