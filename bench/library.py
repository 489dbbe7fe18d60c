"""The solver called from Python, beside the peer."""

import subprocess
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from bench.yardstick import HARDEST, Figure, timed
from solver import check_heuristic, solve
from solver.puzzle.board import THREE_BY_THREE, blank_last, spell_compactly
from solver.random_boards import boards_at, random_board
from solver.search.algorithms import ALGORITHMS

PEER = Path(".venv-peer/bin/python")
GOAL = blank_last(THREE_BY_THREE)


def figures() -> Iterator[Figure]:
    random = Random(1043)
    dealt = [
        spell_compactly(random_board(GOAL, THREE_BY_THREE, random), THREE_BY_THREE)
        for _ in range(300)
    ]
    for algorithm, target, boards, least in (
        ("bfs", 0.6, dealt[:16], 40),
        ("astar", 0.04, dealt, 50),
    ):
        ours = timed(partial(solve, HARDEST, algorithm=algorithm), 11)
        yield Figure(f"{algorithm} on {HARDEST}, whole trace kept", ours, target=target)
        yield from _against_peer(algorithm, [HARDEST] * 2, None)
        each = timed(partial(_solve_all, boards, algorithm), 3) / len(boards)
        yield Figure(f"{algorithm}, the mean of {len(boards)} random boards", each)
        yield from _against_peer(algorithm, boards, least)

    middling = [*islice(boards_at(GOAL, THREE_BY_THREE, 20, Random(1)), 3)]
    for algorithm in ALGORITHMS:
        each = timed(partial(_solve_all, middling, algorithm), 3) / len(middling)
        yield Figure(f"{algorithm}, on a random board 20 moves away", each)
    for name in ("manhattan", "linear-conflict"):
        yield Figure(f"check_heuristic, {name}", timed(partial(check_heuristic, name), 3))


def _solve_all(boards: list[str] | list[bytes], algorithm: str) -> None:
    for board in boards:
        solve(board, algorithm=algorithm)


def _against_peer(algorithm: str, boards: list[str], least: float | None) -> Iterator[Figure]:
    probe = [str(PEER), "-c", "import slidingpuzzle"]
    if PEER.exists() and subprocess.run(probe, capture_output=True).returncode == 0:
        times = float(subprocess.check_output([PEER, "-m", "bench.peer", algorithm, *boards]))
        yield Figure("  faster than slidingpuzzle", times, "x", least=least)
