"""Nilsson's sequence score."""

from solver.heuristics.estimate import Estimate, Part, part
from solver.heuristics.tiles import Manhattan
from solver.messages import InputError, say
from solver.puzzle.board import BLANK, THREE_BY_THREE, Board, Shape, snail

_RIM = (0, 1, 2, 5, 8, 7, 6, 3)
_CENTRE = 4


class SequenceScore(Estimate):
    """Manhattan + 3 S. It guides a search well, but it overestimates."""

    def __init__(self, goal: Board, shape: Shape) -> None:
        if goal != snail(THREE_BY_THREE):
            raise InputError(say("heuristic.needs-snail"), "heuristic")
        super().__init__(goal, shape)
        self.manhattan = Manhattan(goal, shape)

    def __call__(self, board: Board) -> float:
        return self.manhattan(board) + 3 * sum(self.scores(board).values())

    def parts(self, board: Board) -> list[Part]:
        tripled = {tile: 3 * score for tile, score in self.scores(board).items()}
        return [*self.manhattan.parts(board), part("sequence", tripled)]

    def scores(self, board: Board) -> dict[int, int]:
        """2 for each rim tile not followed clockwise by its successor, and 1 for a centre tile."""
        rim = [board[cell] for cell in _RIM if board[cell] != BLANK]
        pairs = zip(rim, [*rim[1:], rim[0]], strict=True)
        scores = {tile: 2 for tile, follower in pairs if follower != tile % 8 + 1}
        return scores if board[_CENTRE] == BLANK else scores | {board[_CENTRE]: 1}
