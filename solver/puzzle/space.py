"""Every board that can reach a goal, numbered, for puzzles small enough to list."""

from array import array
from functools import cached_property, lru_cache
from itertools import count

from solver.messages import InputError, say
from solver.puzzle.board import BLANK, Board, Puzzle, Shape
from solver.puzzle.distances import MAX_LISTED_CELLS, can_be_listed, layers, move_all
from solver.puzzle.moves import openings


class Space:
    """Boards are numbered nearest first, so the first with some fault is its smallest example."""

    def __init__(self, goal: Board, shape: Shape) -> None:
        if not can_be_listed(shape):
            raise InputError(say("space.too-large", size=str(shape), most=MAX_LISTED_CELLS))
        self.goal = goal
        self.shape = shape
        self.boards: list[Board] = []
        self.distances = bytearray()
        for distance, layer in enumerate(layers(goal, shape)):
            self.boards += sorted(layer)
            self.distances += bytes([distance]) * len(layer)
        self.number = dict(zip(self.boards, count()))

    @cached_property
    def neighbours(self) -> tuple["array[int]", "array[int]"]:
        """Each pair of boards one move apart, once, as two parallel columns of numbers."""
        ones, others = array("i"), array("i")
        for at in openings(self.shape):
            # Every move joins a cell of one colour on a chessboard to a cell of the other.
            if sum(divmod(at.cell, self.shape.columns)) % 2 == 0:
                boards = [board for board in self.boards if board[at.cell] == BLANK]
                numbers = array("i", [*map(self.number.__getitem__, boards)])
                for move in at.onward:
                    ones += numbers
                    others.extend(map(self.number.__getitem__, move_all(boards, move, self.shape)))
        return ones, others


@lru_cache(maxsize=1)
def space_of(goal: Board, shape: Shape) -> Space:
    return Space(goal, shape)


def true_length(puzzle: Puzzle) -> int | None:
    """The shortest length of a puzzle that has one, if it is small enough to look that up."""
    start, goal, shape = puzzle
    if not can_be_listed(shape):
        return None
    space = space_of(goal, shape)
    return space.distances[space.number[start]] if start in space.number else None
