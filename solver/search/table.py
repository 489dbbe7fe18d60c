"""The answer table: one breadth-first search from the goal, after which every query is a walk."""

from array import array
from collections.abc import Iterator
from math import factorial

from solver.puzzle.board import BLANK, Board, Shape
from solver.puzzle.moves import LETTERS, OPPOSITE, SWAP, Move, moves_by_letter, openings
from solver.puzzle.ranks import ranker
from solver.search.trace import NO_PARENT, Search, Trace

_UNKNOWN = -1
_SPELLED_OUT = 55_000
"""Every walk ends among the rows nearest the goal, so their paths are kept whole."""

Layer = list[tuple[Board, Move]]
"""Boards, each with the move out to it."""


class AnswerTable:
    """A row a board: the first letter in `order` that gets closer, and the row it leads to."""

    def __init__(self, goal: Board, shape: Shape, order: str = LETTERS) -> None:
        self.goal = goal
        self._rank = ranker(shape)
        self._row_by_rank = array("i", [_UNKNOWN]) * factorial(shape.cells)
        self._row_by_rank[self._rank(goal)] = 0
        self.letters = [""]
        self.closer = array("i", [NO_PARENT])
        self._paths = [""]
        self.layers = self._fill(goal, shape, order)
        """The table grows by a layer each time that one is asked for."""

    def answer(self, board: Board) -> str | None:
        """The first shortest path in `order`, or None if there is no path."""
        rank = self._rank(board)
        while (row := self._row_by_rank[rank]) == _UNKNOWN:
            if not next(self.layers, None):
                return None
        path = ""
        while row >= _SPELLED_OUT:
            path += self.letters[row]
            row = self.closer[row]
        return path + self._paths[row]

    def _fill(self, goal: Board, shape: Shape, order: str) -> Iterator[Layer]:
        rank_of, row_by_rank = self._rank, self._row_by_rank
        letters, closer, paths = self.letters, self.closer, self._paths
        layer = [(goal, openings(shape)[goal.index(BLANK)])]
        while layer:
            first, following = len(letters) - len(layer), []
            for letter in order:  # a letter at a time, so that the first one to get closer wins
                away = [legal.get(letter.translate(OPPOSITE)) for legal in moves_by_letter(shape)]
                for row, (board, arrival) in enumerate(layer, first):
                    move = away[arrival.cell]
                    if move is None or move.cell == arrival.source:
                        continue
                    child = board.translate(SWAP[board[move.cell]])
                    rank = rank_of(child)
                    if row_by_rank[rank] == _UNKNOWN:
                        row_by_rank[rank] = len(letters)
                        letters.append(letter)
                        closer.append(row)
                        following.append((child, move))
            for row in range(len(paths), min(len(letters), _SPELLED_OUT)):
                paths.append(letters[row] + paths[closer[row]])
            layer = following
            yield layer


def table_search(trace: Trace) -> Search:
    """Fills the whole table, as a contest program would, and then looks the start up."""
    start, goal, shape = trace.puzzle
    table = AnswerTable(goal, shape, trace.settings.order)
    trace.add_root(goal)
    for layer in table.layers:
        if len(trace.boards) > trace.pause_at:
            yield
        trace.taken += range(len(trace.taken), len(trace.boards))
        trace.parents += table.closer[len(trace.boards) :]
        trace.boards += [board for board, _ in layer]
        trace.moves += [move for _, move in layer]
    if start in trace.boards:
        trace.finish(trace.boards.index(start))
        trace.unexpanded.clear()  # the table expands every board, the start too
