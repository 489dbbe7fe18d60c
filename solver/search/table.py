"""The answer table: one breadth-first search from the goal, after which every query is a walk."""

from array import array
from collections.abc import Iterable, Iterator
from math import factorial
from typing import Any

from solver.messages import InputError, say
from solver.puzzle.board import BLANK, Board, Shape
from solver.puzzle.moves import (
    BOARD_ORDERS,
    LETTERS,
    OPPOSITE,
    SWAP,
    Move,
    moves_by_letter,
    openings,
)
from solver.puzzle.ranks import ranker
from solver.search.trace import NO_PARENT, Outcome, SummaryStep, Trace
from solver.search.tree import Pauses, Tree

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


class TableTree(Tree):
    """A step takes a whole layer. Once the table is full, each step is one move of the walk."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._steps: list[SummaryStep] = []

    def add_layer(self, layer: Layer, parents: Iterable[int]) -> None:
        first, last = len(self.taken), len(self.boards)
        self.taken += range(first, last)
        self.parents += parents
        self.boards += [board for board, _ in layer]
        self.moves += [move for _, move in layer]
        took = say("table.layer", count=last - first, depth=len(self._steps))
        added = say("table.added", count=len(layer)) if layer else say("table.full", count=last)
        lines = {"layers": 1, "successors": last - first, "note": len(layer)}
        self._steps.append(SummaryStep(last, first, [took, added], lines))

    def walk(self, node: int) -> None:
        self.ends, self.outcome, letters = (node,), "solved", []
        while (closer := self.parents[node]) != NO_PARENT:
            letters.append((self.moves[node].letter.translate(OPPOSITE), closer))
            node = closer
        for done, (letter, node) in enumerate(letters, 1):
            sentence = say("table.walk", letter=letter, count=len(letters) - done)
            self._steps.append(
                SummaryStep(len(self.taken), node, [sentence], {"walk": 1, "follow": 1})
            )

    def advance(self, steps: Iterator[Any], count: int) -> bool:
        return next(steps, self) is not self

    def finish(self, stopped: Outcome | None = None, **more: Any) -> Trace:
        return super().finish(stopped, single_steps=0, summaries=self._steps)


def table_search(tree: TableTree) -> Pauses:
    """Fills the whole table, as a contest program would, and then looks the start up."""
    start, goal, shape = tree.puzzle
    if tree.settings.order in BOARD_ORDERS:
        raise InputError(say("table.needs-letters"), "order")
    table = AnswerTable(goal, shape, tree.settings.order)
    tree.add_root(goal)
    for layer in table.layers:
        yield
        tree.add_layer(layer, table.closer[len(tree.boards) :])
    if start in tree.boards:
        tree.walk(tree.boards.index(start))
