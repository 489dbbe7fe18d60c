"""B, the unit of every figure: a plain textbook BFS on the hardest board, in this CPython."""

from collections import deque
from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple

HARDEST = "867254301"
Tiles = tuple[int, ...]


class Figure(NamedTuple):
    work: str
    value: float
    unit: str = "B"
    target: float | None = None
    """The most that it may be."""
    least: float | None = None

    @property
    def verdict(self) -> str:
        if self.target is not None:
            return f"{'within' if self.value <= self.target else 'OVER'} {self.target:g}"
        if self.least is not None:
            return f"{'reaches' if self.value >= self.least else 'UNDER'} {self.least:g}"
        return ""


def textbook_bfs() -> None:
    start, goal = tuple(map(int, HARDEST)), (1, 2, 3, 4, 5, 6, 7, 8, 0)
    neighbours = [
        [
            cell + step
            for step, inside in ((-3, cell > 2), (3, cell < 6), (-1, cell % 3), (1, cell % 3 < 2))
            if inside
        ]
        for cell in range(9)
    ]
    parents: dict[Tiles, Tiles | None] = {start: None}
    frontier = deque([start])
    while (board := frontier.popleft()) != goal:
        blank = board.index(0)
        for cell in neighbours[blank]:
            tiles = list(board)
            tiles[blank], tiles[cell] = tiles[cell], 0
            child = tuple(tiles)
            if child not in parents:
                parents[child] = board
                frontier.append(child)


def seconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def yardstick(runs: int) -> float:
    return median(seconds(textbook_bfs) for _ in range(runs))


def in_b(measure: Callable[[], float], runs: int = 7) -> float:
    """The median of `measure`'s seconds over B, with B timed anew beside each run."""
    # With few runs to take the median of, B itself is a median.
    return median(measure() / yardstick(1 if runs > 3 else 5) for _ in range(runs))


def timed(work: Callable[[], object], runs: int = 7) -> float:
    return in_b(lambda: seconds(work), runs)
