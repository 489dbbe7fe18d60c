"""Gaschnig's heuristic."""

from collections import Counter

from solver.heuristics.estimate import Estimate, Part, part
from solver.puzzle.board import BLANK, Board
from solver.puzzle.moves import SWAP


class Gaschnig(Estimate):
    """The moves it would take if any tile could jump into the blank."""

    def __call__(self, board: Board) -> float:
        return len(self.jumps(board))

    def parts(self, board: Board) -> list[Part]:
        return [part("jumps", Counter(self.jumps(board)))]

    def jumps(self, board: Board) -> list[int]:
        goal, tiles, cell = self.goal, [], 0
        while board != goal:
            tile = goal[board.index(BLANK)]
            if tile == BLANK:  # the blank is home too early, so a stray tile takes its place
                while board[cell] == goal[cell]:
                    cell += 1
                tile = board[cell]
            board = board.translate(SWAP[tile])
            tiles.append(tile)
        return tiles
