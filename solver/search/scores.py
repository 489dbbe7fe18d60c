"""How good a node looks. Thousands of nodes share a few dozen scores, so each is made once."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass

Priority = Callable[[int, float], float]
"""From g and h. The lowest goes first."""

Key = tuple[float, float]
"""What the frontier is sorted by before age: the priority, and then h if that breaks ties."""


@dataclass(slots=True)
class Score:
    g: int
    h: float
    key: Key
    tied: deque[int]
    """The rows in the frontier that have this key, oldest first."""


class Scores:
    def __init__(self, priority: Priority, ties: str) -> None:
        self._priority = priority
        self._is_low_h_first = ties == "low-h"
        self.by_g_and_h: dict[int, dict[float, Score]] = defaultdict(dict)
        self.tied: dict[Key, deque[int]] = {}

    def add(self, g: int, h: float) -> Score:
        key = (self._priority(g, h), h if self._is_low_h_first else 0)
        self.by_g_and_h[g][h] = score = Score(g, h, key, self.tied.setdefault(key, deque()))
        return score
