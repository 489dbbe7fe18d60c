"""The Python interface."""

from collections.abc import Sequence

from solver.messages import InputError, say
from solver.puzzle.reading import read_puzzle
from solver.search import ALGORITHMS
from solver.search.driver import drive
from solver.search.result import Result, result_of
from solver.search.settings import Settings, one_of, read_settings
from solver.search.trace import Trace

BoardLike = str | Sequence[int | None] | Sequence[Sequence[int | None]]


def solve(
    board: BoardLike,
    goal: BoardLike | None = None,
    *,
    size: str | None = None,
    algorithm: str | None = None,
    heuristic: str | None = None,
    order: str | None = None,
    ties: str | None = None,
    goal_test: str | None = None,
    max_nodes: int | None = None,
) -> Result:
    """Searches for a path from `board` to `goal`. Raises InputError for what it cannot use."""
    puzzle = read_puzzle(_as_text(board), None if goal is None else _as_text(goal), size)
    options = {
        "heuristic": heuristic,
        "order": order,
        "ties": ties,
        "goal-test": goal_test,
        "max-nodes": max_nodes,
    }
    algorithm = one_of("algorithm", algorithm or Settings.algorithm, tuple(ALGORITHMS))
    settings = read_settings(algorithm, {k: v for k, v in options.items() if v is not None})
    for name in options.keys() - ALGORITHMS[algorithm].options:
        if settings.option(name) != Settings().option(name):
            raise InputError(say("setting.not-for", name=name, algorithm=algorithm), name)
    trace = Trace(puzzle, settings)
    for _ in drive(trace):
        pass
    return result_of(trace)


def _as_text(board: BoardLike) -> str:
    """Lists and tuples print in a form that the reader takes."""
    return str([*board]) if isinstance(board, bytes | range) else str(board)
