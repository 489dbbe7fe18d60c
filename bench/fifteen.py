"""Korf's 100 fifteen-puzzle boards, in one `eightfold solve` call."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from bench.commands import eightfold, mebibytes
from bench.yardstick import Figure, timed
from solver.puzzle.board import blank_first
from solver.puzzle.moves import replay
from solver.puzzle.reading import read_board

KORF = Path(os.environ.get("KORF", "../shared/boards/korf100.txt"))
"""A line for each board: its 16 cells, and then its shortest length."""


def figures() -> Iterator[Figure]:
    if not KORF.exists():
        print(f"Korf's 100 are left out: set KORF to their file ({KORF} is not there).")
        return
    known = [
        line.rsplit(maxsplit=1) for line in KORF.read_text().splitlines() if line[:1].isdigit()
    ]
    with TemporaryDirectory() as folder:
        boards, answers = Path(folder, "boards"), Path(folder, "answers")
        boards.write_text("".join(f"{board}\n" for board, _ in known))
        arguments = ("solve", boards, "--goal", "blank-first", "--json")

        os.environ["EIGHTFOLD_CACHE"] = folder
        memory: list[float] = []
        cold = timed(lambda: memory.append(mebibytes(*arguments)), 1)
        yield Figure("Korf's 100, from an empty cache", cold, target=150)
        yield Figure("  its peak memory", memory[0], "MiB", 1024)
        warm = timed(lambda: eightfold(*arguments, writes=answers), 3)
        yield Figure("Korf's 100, from a full cache", warm, target=60)
        piped = timed(lambda: eightfold("solve", "--goal", "blank-first", reads=boards), 3)
        yield Figure("  the same from a pipe, and so on one core", piped)
        del os.environ["EIGHTFOLD_CACHE"]

        results = [json.loads(line) for line in answers.read_text().splitlines()]
    for (text, length), result in zip(known, results, strict=True):
        start, shape = read_board(text)
        assert replay(start, shape, result["moves"])[int(length) :] == [blank_first(shape)]
    mean = fmean(result["generated"] for result in results)
    yield Figure("  mean nodes, all paths shortest and replayed", mean / 1000, "k", 450)
