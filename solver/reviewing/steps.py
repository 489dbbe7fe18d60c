"""The boards of a search as one number each, which is how the page keeps a student's."""

from collections.abc import Sequence

from solver.puzzle.board import Board, Puzzle, Shape
from solver.puzzle.moves import LETTERS, successors

_START = -1


def as_numbers(boards: Sequence[Board], shape: Shape) -> list[float]:
    """Each board but the start is one move from an earlier one: the number names both."""
    known: dict[Board, float] = dict.fromkeys(boards[:1], _START)
    for at, board in enumerate(boards):
        for letter, new in successors(board, shape).items():
            known.setdefault(new, at * len(LETTERS) + LETTERS.index(letter))
    return [known[board] for board in boards]


def as_boards(numbers: Sequence[float], puzzle: Puzzle) -> list[Board]:
    boards: list[Board] = []
    for number in numbers:
        at, letter = divmod(int(number), len(LETTERS))
        is_start = number == _START
        boards.append(
            puzzle.start if is_start else successors(boards[at], puzzle.shape)[LETTERS[letter]]
        )
    return boards
