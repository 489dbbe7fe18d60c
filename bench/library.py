"""The solver called from Python, beside the peer."""

import subprocess
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from bench.yardstick import HARDEST, Figure, in_b, timed
from solver import check_heuristic, solve
from solver.puzzle.board import THREE_BY_THREE, blank_last
from solver.search import ALGORITHMS
from solver.teaching.dealing import deal, deal_at

PEER = Path(".venv-peer/bin/python")


def figures() -> Iterator[Figure]:
    for name, algorithm, peer_name, target in (
        ("BFS", "bfs", "bfs", 0.7),
        ("A* Manhattan", "astar", "a*", 0.06),
    ):
        ours = timed(partial(solve, HARDEST, algorithm=algorithm), 11)
        yield Figure(f"{name} on {HARDEST}, whole trace kept", ours, target=target)
        if _has_peer():
            theirs = in_b(partial(_peer_seconds, peer_name, HARDEST), 3)
            yield Figure(f"  slidingpuzzle, the same ({theirs / ours:.0f}x ours)", theirs)
    yield from _random_boards()
    yield from _every_method()


def _random_boards() -> Iterator[Figure]:
    random = Random(2027)
    boards = [
        "".join(map(str, deal(blank_last(THREE_BY_THREE), THREE_BY_THREE, random)))
        for _ in range(40)
    ]
    for name, algorithm, peer_name, count, least in (
        ("BFS", "bfs", "bfs", 6, 40),
        ("A* Manhattan", "astar", "a*", 40, 50),
    ):
        some = boards[:count]
        ours = timed(partial(_solve_all, some, algorithm), 5)
        yield Figure(f"{name} on {count} random boards", ours)
        if _has_peer():
            theirs = in_b(partial(_peer_seconds, peer_name, *some), 1)
            yield Figure(
                f"  as a share of slidingpuzzle's time ({theirs / ours:.0f}x faster)",
                100 * ours / theirs,
                "%",
                100 / least,
            )


def _every_method() -> Iterator[Figure]:
    boards = [
        "".join(map(str, b))
        for b in islice(deal_at(blank_last(THREE_BY_THREE), THREE_BY_THREE, 20, Random(1)), 3)
    ]
    for algorithm in ALGORITHMS:
        each = timed(partial(_solve_all, boards, algorithm), 3) / len(boards)
        yield Figure(f"{algorithm}, on a random board 20 moves away", each)
    for name in ("manhattan", "linear-conflict"):
        yield Figure(f"check_heuristic, {name}", timed(partial(check_heuristic, name), 3))


def _solve_all(boards: list[str], algorithm: str) -> None:
    for board in boards:
        solve(board, algorithm=algorithm)


def _has_peer() -> bool:
    check = [str(PEER), "-c", "import slidingpuzzle"]
    return PEER.exists() and subprocess.run(check, capture_output=True).returncode == 0


def _peer_seconds(algorithm: str, *boards: str) -> float:
    return float(subprocess.check_output([PEER, "-m", "bench.peer", algorithm, *boards]))
