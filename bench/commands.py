"""The command line, as whole processes."""

import os
import subprocess
import sys
from collections.abc import Iterator
from compileall import compile_dir
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bench.yardstick import HARDEST, Figure, timed
from solver.puzzle.board import Shape, blank_last, spell_compactly
from solver.random_boards import random_board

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
        "export 123408765 --format tikz",
        "export 724506831 --format key",
        f"export {HARDEST} --algorithm bfs --format json",
    ):
        yield Figure(work, timed(partial(eightfold, *work.split()), 1))
    checking = timed(lambda: eightfold("heuristic", "manhattan"), 5)
    yield Figure("heuristic manhattan", checking, target=5)
    yield from _comparing_on_4x4()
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
        rows = [line.split() for line in boards.read_text().splitlines()]
        for name, layout in (
            ("with commas", "?,?,?,?,?,?,?,?,?\n"),
            ("as grids", "? ? ?\n" * 3 + "\n"),
        ):
            boards.write_text("".join(layout.replace("?", "{}").format(*row) for row in rows))
            judging = timed(lambda: eightfold("judge", reads=boards), 5)
            yield Figure(f"judge, those 100,000 {name}", judging, target=5)


def _comparing_on_4x4() -> Iterator[Figure]:
    shape, random = Shape(4, 4), Random(44)

    def compare() -> None:
        board = spell_compactly(random_board(blank_last(shape), shape, random), shape)
        with TemporaryDirectory() as folder, patch.dict(os.environ, EIGHTFOLD_CACHE=folder):
            eightfold("compare", board)

    yield Figure(
        "compare on a random 4x4, tables included, median of 15", timed(compare, 15), target=10
    )
