"""Reviews a program in a process of its own, in a scratch folder, under limits.

This is no sandbox: the program can read, write and connect to whatever its user can.
"""

import gc
import json
import os
import pickle
import signal
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from threading import Timer
from typing import Any

from solver.messages import Message
from solver.messages.work import Work, finish
from solver.reviewing.report import as_report, read_report
from solver.reviewing.running.ending import end_with_its_children
from solver.reviewing.running.events import Program
from solver.reviewing.verdict import Brief, Verdict, undecided

MEGABYTES = 2000
SECONDS = 13
"""The trials keep to their own budget. This is for a program that nothing else can stop."""
_SECONDS_FOR_TRIALS, _SECONDS_FOR_A_STEP = 7, 4
_SECONDS_FOR_COMMANDS, _SECONDS_FOR_A_START = 150, 5
_running: set[Popen[Any]] = set()
_PROGRESS = "progress "
_START = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    "from solver.reviewing.running.process import serve; serve()"
)


def review_in_a_process(
    program: Program, brief: Brief, commands: tuple[str | None, str] | None = None
) -> Work[Verdict]:
    """`commands` build and run a program in any language."""
    with TemporaryDirectory(prefix="eightfold-", ignore_cleanup_errors=True) as scratch:
        Path(scratch, "job").write_bytes(pickle.dumps((program, brief, commands)))
        with Popen(
            [sys.executable, "-P", "-X", "utf8", "-c", _START, str(Path(__file__).parents[3])],
            stdin=DEVNULL,
            stdout=PIPE,
            stderr=DEVNULL,
            cwd=scratch,
            env={**os.environ, "PYTHONHASHSEED": "0", "MPLBACKEND": "agg"},
            encoding="utf-8",
            start_new_session=True,
        ) as process:
            limit = Timer(_time_limit(brief, commands), end_with_its_children, [process])
            _running.add(process)
            limit.start()
            try:
                for line in process.stdout or ():
                    if not line.startswith(_PROGRESS):
                        return read_report(line)
                    yield Message(*json.loads(line.removeprefix(_PROGRESS)))
                if limit.finished.wait(0.1):
                    return undecided("program", "review.ending.stopped", where="")
                return read_report("")
            finally:
                limit.cancel()
                _running.discard(process)
                end_with_its_children(process)


def end_all() -> None:
    """For when the user stops a review whose processes other threads are waiting for."""
    for process in [*_running]:
        end_with_its_children(process)


def _time_limit(brief: Brief, commands: object) -> int:
    return (_SECONDS_FOR_COMMANDS if commands else SECONDS) + _SECONDS_FOR_A_START * len(
        brief.starts
    )


def serve() -> None:
    """The other process. It writes a line for each piece of progress, and then its report."""
    del sys.path[0]  # which is ours, and no part of the program's Python
    program, brief, commands = pickle.loads(Path("job").read_bytes())
    with suppress(ImportError, ValueError):  # Windows and macOS have no such limits
        import resource

        # A command inherits this, so it ends even if we are killed first.
        resource.setrlimit(resource.RLIMIT_CPU, (2 * _time_limit(brief, commands),) * 2)
        if not commands:  # Java asks for far more than it uses
            resource.setrlimit(resource.RLIMIT_DATA, (MEGABYTES * 10**6,) * 2)
    channel = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

    def tell(news: Message) -> None:
        print(
            _PROGRESS + json.dumps([news.key, news.values], default=str), file=channel, flush=True
        )
        if not commands:
            _set_alarm()

    gc.set_threshold(100_000)  # the events are many and have no cycles, so collecting is a waste
    (folder := Path("work").resolve()).mkdir()
    verdict = finish(_review(program, brief, commands, folder), tell)
    print(as_report(verdict, brief), file=channel, flush=True)
    os._exit(0)  # at once, whatever threads or heaps the program left


def _review(
    program: Program, brief: Brief, commands: tuple[str | None, str] | None, folder: Path
) -> Work[Verdict]:
    """Each kind is slow to import."""
    if commands:
        from solver.reviewing.outside.commands import Built, Commands
        from solver.reviewing.outside.trials import review_from_outside

        return review_from_outside(Built(program, Commands(*commands), folder), brief)
    from solver.reviewing.running.runner import Runner
    from solver.reviewing.trials.budget import Budget
    from solver.reviewing.trials.programs import review_program

    return review_program(program, brief, Budget(Runner(folder), _SECONDS_FOR_TRIALS))


def _set_alarm() -> None:
    """Interrupts a run that waits, or is busy where no tick sees it. Windows has no such timer."""
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGALRM, lambda *_: signal.raise_signal(signal.SIGINT))
        signal.setitimer(signal.ITIMER_REAL, _SECONDS_FOR_A_STEP)
