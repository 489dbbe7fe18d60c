"""Review: written work from Python, and programs on the command line."""

import subprocess
import sys
import tracemalloc
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from bench.yardstick import HARDEST, Figure, timed
from solver import review, solve
from solver.reviewing.examples import WORK_EXAMPLES

FAULTY = WORK_EXAMPLES["program"].text
SOUND = FAULTY.replace("in enumerate(board)", "in enumerate(board) if t")
_CIRCLING = SOUND.replace("g + 1 + h(new)", "h(new)").replace("g + 1 < best.get(new, 99)", "True")
_WITH_ITS_PEAK = (
    "import sys, tracemalloc; from solver.cli import main; tracemalloc.start(); main(); "
    "print(tracemalloc.get_traced_memory()[1], file=sys.stderr)"
)
PROGRAMS = {
    "a sound program": (SOUND, 15),
    "a program that counts the blank": (FAULTY, 15),
    "a program that goes in circles": (_CIRCLING, 100),
    "a program that waits for ever": ("import threading\nthreading.Event().wait()", 100),
}


def _log(board: str, steps: int, algorithm: str, ties: str | None = None) -> str:
    trace = solve(board, algorithm=algorithm, ties=ties, order="rdlu").trace
    rows = enumerate(trace.taken[:steps], 1)
    return "\n".join(f"step {step}: g={trace.g[row]} {[*trace.boards[row]]}" for step, row in rows)


def _command_on(source: str) -> float:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "main.py")).write_text(source, "utf-8")
        command = [sys.executable, "-m", "solver", "review", str(path), "--run"]
        return timed(
            lambda: subprocess.run([*command, "--algorithm=astar"], capture_output=True), 3
        )


CLASS_SIZE = 100


def zipped_class(count: int) -> bytes:
    """Half are sound, and so are tried on every start."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for number in range(count):
            source = FAULTY if number % 2 else SOUND
            archive.writestr(f"Student {number}_{number}_assignsubmission_file/main.py", source)
    return packed.getvalue()


def _class_figures() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        for count in (CLASS_SIZE // 10, CLASS_SIZE):
            (path := Path(folder, "class.zip")).write_bytes(zipped_class(count))
            command = [sys.executable, "-c", _WITH_ITS_PEAK, "review", str(path), "--run", "--csv"]
            mark = partial(subprocess.run, [*command, "--algorithm=astar"], capture_output=True)
            runs: list[subprocess.CompletedProcess[bytes]] = []
            cost = timed(lambda mark=mark, runs=runs: runs.append(mark()), 1)  # type: ignore[misc]
            yield Figure(f"mark a class of {count}", cost, target=9 * count)
            yield Figure("  its memory", int(runs[0].stderr) / 1e6, "MB")


def figures() -> Iterator[Figure]:
    for name, (source, target) in PROGRAMS.items():
        yield Figure(f"review {name}", _command_on(source), target=target)
    yield from _class_figures()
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
