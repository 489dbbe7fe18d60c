"""Every board that can reach a goal, numbered, for puzzles small enough to list."""

from functools import cached_property, lru_cache
from itertools import compress, count

from solver.messages import InputError, say
from solver.puzzle.board import BLANK, Board, Puzzle, Shape
from solver.puzzle.distances import MAX_LISTED_CELLS, can_be_listed, layers, move_all
from solver.puzzle.moves import openings

_IS_BLANK = bytes(tile == BLANK for tile in range(256))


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
    def neighbours(self) -> tuple[list[int], list[int]]:
        """Each pair of boards one move apart, once, as two parallel columns of numbers."""
        ones: list[int] = []
        others: list[int] = []
        number, joined = self.number, b"".join(self.boards)
        for at in openings(self.shape):
            # Every move joins a cell of one colour on a chessboard to a cell of the other.
            if sum(divmod(at.cell, self.shape.columns)) % 2 == 0:
                has_blank = joined[at.cell :: self.shape.cells].translate(_IS_BLANK)
                numbers = [*compress(number.values(), has_blank)]
                boards = [self.boards[each] for each in numbers]
                for move in at.onward:
                    ones += numbers
                    others += [number[board] for board in move_all(boards, move, self.shape)]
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
