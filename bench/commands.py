"""The command line, as whole processes."""

import os
import subprocess
import sys
from collections.abc import Iterator
from compileall import compile_dir
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.yardstick import HARDEST, Figure, timed

# Linux counts a parent's memory into its child's peak, so a small process does the starting.
_LAUNCHER = (
    "import resource, subprocess, sys;"
    "subprocess.run(sys.argv[1:], check=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)"
)
_MAXRSS_PER_MIB = 2**20 if sys.platform == "darwin" else 2**10


def eightfold(
    *arguments: object,
    reads: Path | str = os.devnull,
    writes: Path | str = os.devnull,
    via: str = "",
) -> str:
    command = [sys.executable, "-m", "solver", *map(str, arguments)]
    launcher = [sys.executable, "-S", "-c", via] if via else []
    with open(reads) as stdin, open(writes, "w") as stdout:
        done = subprocess.run(
            launcher + command, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, check=True
        )
    return done.stderr.decode()


def mebibytes(*arguments: object, reads: Path | str = os.devnull) -> float:
    return int(eightfold(*arguments, reads=reads, via=_LAUNCHER)) / _MAXRSS_PER_MIB


def figures() -> Iterator[Figure]:
    compile_dir("solver", quiet=1)  # as an install does, whatever PYTHONDONTWRITEBYTECODE says
    yield Figure(f"solve {HARDEST}", timed(lambda: eightfold("solve", HARDEST)), target=0.75)
    for work in (
        "generate --count 10000",
        "compare 724506831",
        "compare --experiment",
        "heuristic manhattan",
        "export 123408765 --format tikz",
        "export 724506831 --format key",
        f"export {HARDEST} --algorithm bfs --format json",
    ):
        yield Figure(work, timed(partial(eightfold, *work.split()), 1))
    with TemporaryDirectory() as folder:
        boards, million, answers = (Path(folder, name) for name in ("in", "million", "out"))
        eightfold("generate", "--count", 100_000, writes=boards)
        million.write_text(boards.read_text() * 10)
        judging = timed(lambda: eightfold("judge", reads=boards, writes=answers), 5)
        yield Figure("judge, 100,000 solvable boards", judging, target=3)
        yield Figure("  its peak memory", mebibytes("judge", reads=boards), "MiB", 32)
        yield Figure("  the same, for a million", mebibytes("judge", reads=million), "MiB", 32)
        checking = timed(lambda: eightfold("check", boards, answers, "--shortest"), 1)
        yield Figure("check --shortest, those 100,000 answers", checking)
