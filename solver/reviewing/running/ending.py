"""Ends a process that ran someone's program."""

import os
import signal
from contextlib import suppress
from subprocess import DEVNULL, Popen, run
from typing import Any


def end_with_its_children(process: Popen[Any]) -> None:
    """It must have been started in a session of its own."""
    with suppress(OSError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            run(["taskkill", "/F", "/T", "/PID", str(process.pid)], stdout=DEVNULL, stderr=DEVNULL)
