"""The solver called from Python, beside the peer."""

import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bench.yardstick import HARDEST, Figure, in_b, timed
from solver import solve

PEER = Path(".venv-peer/bin/python")


def figures() -> Iterator[Figure]:
    for name, algorithm, peer_name, target in (
        ("BFS", "bfs", "bfs", 0.7),
        ("A* Manhattan", "astar", "a*", 0.06),
    ):
        ours = timed(partial(solve, HARDEST, algorithm=algorithm), 11)
        yield Figure(f"{name} on {HARDEST}, whole trace kept", ours, target=target)
        if _has_peer():
            theirs = in_b(partial(_peer_seconds, peer_name), 3)
            yield Figure(f"  slidingpuzzle, the same ({theirs / ours:.0f}x ours)", theirs)


def _has_peer() -> bool:
    check = [str(PEER), "-c", "import slidingpuzzle"]
    return PEER.exists() and subprocess.run(check, capture_output=True).returncode == 0


def _peer_seconds(algorithm: str) -> float:
    return float(subprocess.check_output([PEER, "-m", "bench.peer", algorithm, HARDEST]))
