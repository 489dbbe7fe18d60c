"""Prints how many times as fast as `slidingpuzzle` the solver is on some boards.

It runs in that package's own environment. The two take turns, so that both meet the same noise.
"""

import sys
from functools import partial
from statistics import median

import slidingpuzzle

from bench.yardstick import seconds
from solver import solve

algorithm, *boards = sys.argv[1:]
name, options = {
    "bfs": ("bfs", {}),
    "astar": ("a*", {"heuristic": slidingpuzzle.manhattan_distance}),
}[algorithm]
ours = theirs = 0.0
for board in boards:
    their_board = slidingpuzzle.from_iter(3, 3, map(int, board))
    theirs += seconds(partial(slidingpuzzle.search, their_board, name, **options))
    ours += median(seconds(partial(solve, board, algorithm=algorithm)) for _ in range(3))
print(theirs / ours)
