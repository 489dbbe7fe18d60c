"""Runs the user's code. The page calls this only in a worker that does nothing else."""

import sys
from array import array
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from io import BytesIO, StringIO
from signal import SIGINT, signal
from typing import NamedTuple
from zipfile import ZipFile

from solver.address import Address
from solver.heuristics.audit import values_of
from solver.heuristics.user_code import FunctionEstimate, HeuristicError, Stop, load
from solver.messages import Message, say
from solver.messages.work import Work
from solver.puzzle.board import Board, Shape
from solver.reviewing.program_files import words_in
from solver.reviewing.report import as_report
from solver.reviewing.verdict import read_brief
from solver.worker.wire import Bytes, OwnValues

MOST_PRINTED = 10_000
_SECONDS_FOR_TRIALS = 13
"""Pyodide takes about twice as long as the command line does for the same trials."""


class _Printed(StringIO):
    def write(self, text: str) -> int:
        room = MOST_PRINTED - self.tell()
        super().write(text[:room])
        if len(text) > room:
            raise Stop(say("own.flood", limit=MOST_PRINTED))
        return len(text)


def _out_of_time(*_: object) -> None:
    raise Stop(say("own.endless"))


class Fault(NamedTuple):
    cause: Message
    line: int | None
    board: Board | None


class Evaluation(NamedTuple):
    values: OwnValues | None
    fault: Fault | None
    printed: str


def evaluate(code: str, shape: dict[str, int], boards: Bytes) -> Work[Evaluation]:
    """h for each of `boards`, which are laid end to end, the goal first."""
    size, joined = Shape(**shape), bytes(boards)
    listed = [joined[at : at + size.cells] for at in range(0, len(joined), size.cells)]
    values, fault = array("d"), None
    sys.stdin = StringIO()  # there is nobody to ask
    signal(SIGINT, _out_of_time)  # the worker sends it when a pause is overdue
    with redirect_stdout(_Printed()) as printed, redirect_stderr(printed):
        try:
            estimate = FunctionEstimate(load(code, "<your code>"), listed[0], size)
            yield from values_of(estimate, listed, values)
        except HeuristicError as error:
            fault = Fault(error.cause, error.line, error.board)
    return Evaluation(None if fault else values, fault, printed.getvalue())


def load_numpy(archive: Bytes) -> None:
    """Before the trials, so that it costs the program's first run nothing."""
    from tempfile import mkdtemp  # slow to import

    ZipFile(BytesIO(archive)).extractall(folder := mkdtemp())
    sys.path.append(folder)
    import_module("numpy")


def try_program(
    files: dict[str, str], works: list[str], typed: str, words: str, meant: Address
) -> Work[str]:
    """The report of its trials. They leave this Python unfit for any other use."""
    from pathlib import Path  # these are slow to import, and only a program needs them
    from tempfile import mkdtemp

    from solver.reviewing.running.events import Program
    from solver.reviewing.running.runner import Runner
    from solver.reviewing.trials.budget import Budget
    from solver.reviewing.trials.programs import review_program

    program = Program(files, works[0], typed, words_in(words), other_mains=works[1:])
    brief = read_brief(meant)
    budget = Budget(Runner(Path(mkdtemp())), _SECONDS_FOR_TRIALS)
    return as_report((yield from review_program(program, brief, budget)), brief)
