"""The reference answer to a board."""

from collections.abc import Callable
from functools import cache, lru_cache

from solver.messages import Message, OutOfReachError
from solver.messages.work import Work, finish
from solver.puzzle.board import BLANK, Board, Puzzle, Shape, blank_first, swap_tiles
from solver.puzzle.distances import can_be_listed
from solver.replay.endings import why_no_path
from solver.search.choosing import choose_settings
from solver.search.table import AnswerTable
from solver.search.trace import Trace
from solver.search.usual import search

UNSOLVABLE = "unsolvable"


@cache
def _table(shape: Shape, blank: int) -> AnswerTable:
    """One for each cell that a goal can have its blank in, however many goals there are."""
    return AnswerTable(swap_tiles(blank_first(shape), BLANK, blank), shape)


@lru_cache(maxsize=1)
def _table_for(goal: Board, shape: Shape) -> tuple[AnswerTable, bytes] | None:
    """The table, and new numbers for the tiles that make `goal` its goal. Paths stay the same."""
    if not can_be_listed(shape):
        return None
    table = _table(shape, goal.index(BLANK))
    return table, bytes.maketrans(goal, table.goal)


def shortest_search(puzzle: Puzzle, max_nodes: int | None = None) -> Work[Trace]:
    settings = choose_settings(puzzle.shape, None, {"max-nodes": max_nodes})
    return search(puzzle, settings, record=0, accepts_longer=False)


def shortest_path(
    start: Board, goal: Board, shape: Shape, on_progress: Callable[[Message], None] | None = None
) -> str | None:
    """None if there is no path. Built to be asked often: a small puzzle's table is kept."""
    if found := _table_for(goal, shape):
        table, renumbering = found
        return table.answer(start.translate(renumbering))
    trace = finish(shortest_search(Puzzle(start, goal, shape)), on_progress)
    if trace.outcome == "node-limit":
        raise OutOfReachError(why_no_path(trace).render())
    return trace.solution
