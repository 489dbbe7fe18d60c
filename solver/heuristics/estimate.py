"""What a search needs of a heuristic."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from solver.heuristics.lookups import Sum, computed, constant
from solver.messages import Message, say
from solver.puzzle.board import Board, Shape
from solver.puzzle.moves import Move


class Part(NamedTuple):
    """One term of h on a board, and what each tile adds to it."""

    name: Message
    total: float
    by_tile: Mapping[int, float | str]
    """Where tiles count only together, the letter of their group."""


def part(name: str, by_tile: Mapping[int, float]) -> Part:
    return Part(say(f"part.{name}"), sum(by_tile.values()), {t: n for t, n in by_tile.items() if n})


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

    def parts(self, board: Board) -> list[Part]:
        """Where h comes from, for the page to draw on the board."""
        return [Part(say("part.whole"), self(board), {})]

    @cached_property
    def sums(self) -> list[Sum]:
        """h as the larger of one or two sums of look-ups. Override where it truly is one."""
        return [computed(self, self.shape)]

    # For a heuristic with tables to build. Building yields its progress.

    def get_ready(self) -> Iterator[Message]:
        yield from ()

    def is_ready(self) -> bool:
        return True


class NoEstimate(Estimate):
    """h = 0, which turns an informed search into its blind relative."""

    def __call__(self, board: Board) -> float:
        return 0

    def after(self, move: Move, board: Board, h: float) -> float:
        return 0

    @cached_property
    def sums(self) -> list[Sum]:
        return [constant(self.shape)]
