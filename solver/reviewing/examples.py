"""A piece of work of each kind, for the page to offer."""

from typing import NamedTuple


class WorkExample(NamedTuple):
    text: str
    address: dict[str, str]
    """What it was meant to be."""


_PROGRAM = """\
import heapq

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def h(board):
    return sum(
        abs(i // 3 - GOAL.index(t) // 3) + abs(i % 3 - GOAL.index(t) % 3)
        for i, t in enumerate(board)
    )


def neighbours(board):
    i = board.index(0)
    for j in (i - 3, i + 3, i - 1, i + 1):
        if 0 <= j < 9 and (j // 3 == i // 3 or j % 3 == i % 3):
            new = list(board)
            new[i], new[j] = new[j], new[i]
            yield tuple(new)


def a_star(start):
    heap, best = [(h(start), 0, start)], {start: 0}
    while heap:
        f, g, board = heapq.heappop(heap)
        if board == GOAL:
            return g
        for new in neighbours(board):
            if g + 1 < best.get(new, 99):
                best[new] = g + 1
                heapq.heappush(heap, (g + 1 + h(new), g + 1, new))


print(a_star((2, 3, 4, 1, 5, 0, 7, 6, 8)), "moves")
"""

_LOG = """\
Searching...
pop #1  depth=0  [[1, 2, 3], [4, 0, 5], [7, 8, 6]]  queue: 0
pop #2  depth=1  [[1, 2, 3], [0, 4, 5], [7, 8, 6]]  queue: 3
pop #3  depth=1  [[1, 2, 3], [4, 5, 0], [7, 8, 6]]  queue: 4
pop #4  depth=1  [[1, 0, 3], [4, 2, 5], [7, 8, 6]]  queue: 5
pop #5  depth=1  [[1, 2, 3], [4, 8, 5], [7, 0, 6]]  queue: 6
pop #6  depth=2  [[0, 2, 3], [1, 4, 5], [7, 8, 6]]  queue: 7
pop #7  depth=2  [[1, 2, 3], [7, 4, 5], [0, 8, 6]]  queue: 7
pop #8  depth=2  [[1, 2, 0], [4, 5, 3], [7, 8, 6]]  queue: 7
pop #9  depth=2  [[1, 2, 3], [4, 5, 6], [7, 8, 0]]  queue: 7
Done in 0.002 s
"""

_BY_HAND = "413750826 413756820 413756802 413756082 413056782 013456782 103456782 153406782"

WORK_EXAMPLES = {
    "path": WorkExample("Down, Left, Up, Up, Right, Right, Down", {"board": "152480763"}),
    "count": WorkExample(
        "696 nodes", {"board": "618402735", "goal": "012345678", "algorithm": "astar"}
    ),
    "trace": WorkExample(
        _BY_HAND.replace(" ", "\n"),
        {"board": "413750826", "algorithm": "astar", "heuristic": "manhattan"},
    ),
    "log": WorkExample(_LOG, {"board": "123405786"}),
    "program": WorkExample(_PROGRAM, {"board": "234150768", "algorithm": "astar"}),
}
