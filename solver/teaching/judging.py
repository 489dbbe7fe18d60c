"""The judges' problem: the reference answer to a board, and a verdict on someone else's."""

from collections.abc import Callable
from functools import cache, lru_cache

from solver.messages import Message, OutOfReachError, quoted, say
from solver.messages.work import Work, finish
from solver.puzzle.board import BLANK, Board, Puzzle, Shape, blank_first, spell, swap_tiles
from solver.puzzle.distances import can_be_listed
from solver.puzzle.moves import LETTERS, OPPOSITE, replay
from solver.puzzle.parity import is_solvable
from solver.search.choosing import choose_settings
from solver.search.result import why_no_path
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


def fault_in(answer: str | None, puzzle: Puzzle, *, must_be_shortest: bool) -> Message | None:
    """Why an answer is wrong, or None if it is right. None for `answer` is a missing line."""
    start, goal, shape = puzzle
    if answer is None:
        return say("wrong.missing-solved" if start == goal else "wrong.missing")
    if answer == UNSOLVABLE:
        return say("wrong.is-solvable") if is_solvable(puzzle) else None
    if "\0" in answer:
        return say("wrong.nul")
    if answer.lower() == UNSOLVABLE or (answer.isupper() and not answer.lower().strip(LETTERS)):
        return say("wrong.capitals", meant=quoted(answer.lower()))
    if stray := answer.strip(LETTERS):
        return say("wrong.not-a-move", answer=quoted(answer), letter=quoted(stray[0]))
    boards = replay(start, shape, answer)
    if len(boards) <= len(answer) or boards[-1] != goal:
        return _why_not_there(answer, puzzle, boards)
    if must_be_shortest and len(answer) > len(best := shortest_path(*puzzle) or ""):
        return say("wrong.too-long", count=len(answer), shortest=len(best))
    return None


def _why_not_there(answer: str, puzzle: Puzzle, boards: list[Board]) -> Message:
    start, goal, shape = puzzle
    if not is_solvable(puzzle):
        return say("wrong.is-unsolvable")
    if not answer:
        return say("wrong.empty")
    flipped = answer.translate(OPPOSITE)
    for key, meant in (
        ("tile", flipped),
        ("backwards", answer[::-1]),
        ("from-goal", flipped[::-1]),
    ):
        if replay(start, shape, meant)[len(meant) :] == [goal]:
            return say(f"wrong.{key}", meant=quoted(meant))
    if len(boards) > len(answer):
        return say("wrong.final-board", board=spell(boards[-1], shape))
    row, column = divmod(boards[-1].index(BLANK), shape.columns)
    letter = answer[len(boards) - 1]
    return say("wrong.off-board", move=len(boards), letter=letter, row=row + 1, column=column + 1)
