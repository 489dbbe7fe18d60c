"""Shares long work among the computer's cores."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from io import StringIO
from multiprocessing import get_context
from signal import SIG_IGN, SIGINT, signal

_MOST_PROCESSES = 8
"""Each may need its own copy of the pattern databases."""


def on_all_cores[Job, Done](work: Callable[[Job], Done], jobs: Iterable[Job]) -> Iterator[Done]:
    """As `map`: the results, and any error, come in the jobs' order."""
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    # Any other way to start them leaves a helper that complains when we are killed.
    context = get_context("fork") if sys.platform == "linux" else get_context()
    with context.Pool(processes, _keep_quiet) as pool:
        yield from pool.imap(work, jobs)


def _keep_quiet() -> None:
    """Only the first process heeds Ctrl-C, and ends the others. If it is killed, they end by
    failing to answer it, which is no news to the user."""
    signal(SIGINT, SIG_IGN)
    sys.stderr = StringIO()
