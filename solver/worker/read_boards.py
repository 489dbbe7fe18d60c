"""What a piece of written work was read to say, as the boards that the page shows."""

from typing import NamedTuple

from solver.messages import Message
from solver.puzzle.board import Board
from solver.reviewing.verdict import Verdict, moves_in_words

_MOST_SHOWN = 40
_AT_EACH_END, _AROUND_THE_FAULT = 9, 4
"""Of more than those, so many are shown."""


class ReadBoard(NamedTuple):
    board: Board | None
    """None for those that are left out."""
    number: int
    """Of its step, or of the move that leads to it."""
    move: Message | None = None
    is_wrong: bool = False


class Read(NamedTuple):
    start: Board
    goal: Board
    boards: list[ReadBoard]


def read_of(verdict: Verdict) -> Read | None:
    if verdict.kind == "program" or not verdict.puzzle:
        return None
    start, goal, shape = verdict.puzzle
    boards, moves = verdict.steps or verdict.path[1:], moves_in_words(verdict.moves)
    if verdict.path and len(moves) > len(boards):  # the move that cannot be made
        boards = [*boards, verdict.path[-1]]
    shown: list[ReadBoard] = []
    for number, board in enumerate(boards, 1):
        is_near_an_end = min(number, len(boards) + 1 - number) <= _AT_EACH_END
        is_near_the_fault = abs(number - (verdict.step or 0)) <= _AROUND_THE_FAULT
        is_wanted = len(boards) <= _MOST_SHOWN or is_near_an_end or is_near_the_fault
        if is_wanted and len(board) == shape.cells:
            move = moves[number - 1] if verdict.path else None
            shown.append(ReadBoard(board, number, move, number == verdict.step))
        elif not shown or shown[-1].board:
            shown.append(ReadBoard(None, number))
    return Read(start, goal, shown)
