"""What a search needs of a heuristic."""

from abc import ABC, abstractmethod

from solver.puzzle.board import Board, Shape
from solver.puzzle.moves import Move


class Estimate(ABC):
    """A heuristic that has been set up for one goal. Call it on a board for h."""

    def __init__(self, goal: Board, shape: Shape) -> None:
        self.goal = goal
        self.shape = shape

    @abstractmethod
    def __call__(self, board: Board) -> float: ...

    def after(self, move: Move, board: Board, h: float) -> float:
        """h for the `board` that `move` made from one worth `h`. Override where that is quicker."""
        return self(board)


class NoEstimate(Estimate):
    """h = 0, which turns an informed search into its blind relative."""

    def __call__(self, board: Board) -> float:
        return 0

    def after(self, move: Move, board: Board, h: float) -> float:
        return 0
