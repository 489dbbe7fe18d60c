"""Times `slidingpuzzle` on some boards. It runs in that package's own environment."""

import sys
from time import perf_counter

import slidingpuzzle

algorithm, *texts = sys.argv[1:]
boards = [slidingpuzzle.from_iter(3, 3, map(int, text)) for text in texts]
options = {"heuristic": slidingpuzzle.manhattan_distance} if algorithm == "a*" else {}
began = perf_counter()
for board in boards:
    slidingpuzzle.search(board, algorithm, **options)
print(perf_counter() - began)
