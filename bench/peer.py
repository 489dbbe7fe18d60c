"""Times `slidingpuzzle` on one board. It runs in that package's own environment."""

import sys
from time import perf_counter

import slidingpuzzle

algorithm, tiles = sys.argv[1:]
board = slidingpuzzle.from_iter(3, 3, map(int, tiles))
options = {"heuristic": slidingpuzzle.manhattan_distance} if algorithm == "a*" else {}
began = perf_counter()
slidingpuzzle.search(board, algorithm, **options)
print(perf_counter() - began)
