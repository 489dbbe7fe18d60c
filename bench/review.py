"""Review, from Python: time, and for a long log memory too."""

import tracemalloc
from collections.abc import Iterator
from functools import partial

from bench.yardstick import HARDEST, Figure, timed
from solver import review, solve


def _log(board: str, steps: int, algorithm: str, ties: str | None = None) -> str:
    trace = solve(board, algorithm=algorithm, ties=ties, order="rdlu").trace
    rows = enumerate(trace.taken[:steps], 1)
    return "\n".join(f"step {step}: g={trace.g[row]} {[*trace.boards[row]]}" for step, row in rows)


def figures() -> Iterator[Figure]:
    for algorithm, ties in (("astar", "newest"), ("bfs", None)):
        log = _log(HARDEST, 5000, algorithm, ties)
        yield Figure(f"review 5,000 steps of {algorithm}", timed(partial(review, log), 3), target=2)
    for count, board in ((696, "618402735"), (7000, HARDEST), (150_000, HARDEST)):
        work = partial(review, count, board, "blank-first" if count == 696 else None)
        yield Figure(f"review the count {count:,}", timed(work, 1), target=10)
    for steps in (18_144, 181_440):
        log = _log(HARDEST, steps, "bfs")
        yield Figure(f"review a log of {steps:,} boards", timed(partial(review, log), 1))
        tracemalloc.start()
        review(log)
        yield Figure("  its memory", tracemalloc.get_traced_memory()[1] / 1e6, "MB")
        tracemalloc.stop()
