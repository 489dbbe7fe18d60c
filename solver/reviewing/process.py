"""Watches a program in a process of its own, in a scratch folder, under limits.

This is no sandbox: the program can read, write and connect to whatever its user can.
"""

import json
import os
import subprocess
import sys
from _thread import interrupt_main
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer

from solver.reviewing.run import Run, read_run
from solver.reviewing.watching import watch

SECONDS = 10
MEGABYTES = 2000
_SECONDS_TO_REPORT = 20
_START = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    "from solver.reviewing.process import serve; del sys.path[0]; serve(sys.argv[2])"
)


def run_program(
    files: Mapping[str, str], main: str, typed: str, words: list[str], seconds: float = SECONDS
) -> Run:
    with TemporaryDirectory(prefix="eightfold-", ignore_cleanup_errors=True) as scratch:
        report = Path(scratch, "report.json")
        report.touch()
        command = [sys.executable, "-P", "-X", "utf8", "-c", _START, str(Path(__file__).parents[2])]
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(
                [*command, str(report)],
                input=json.dumps([seconds, files, main, typed, words]).encode(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd=scratch,
                timeout=seconds + _SECONDS_TO_REPORT,
            )
        return read_run(report.read_text("utf-8"))


def serve(report: str) -> None:
    """The other process."""
    seconds, *program = json.load(sys.stdin)
    with suppress(ImportError, ValueError):  # Windows and macOS have no such limit
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MEGABYTES * 10**6,) * 2)
    folder = Path(report).with_name("work")
    folder.mkdir()
    Timer(seconds, interrupt_main).start()
    Path(report).write_text(json.dumps(watch(folder, *program)), "utf-8")
    os._exit(0)  # at once, whatever threads or heaps the program left
