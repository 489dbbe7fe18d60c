"""Shares long work among the computer's cores."""

import os
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import Pool
from signal import SIG_IGN, SIGINT, signal
from typing import TypeVar

Job = TypeVar("Job")
Done = TypeVar("Done")
_MOST_PROCESSES = 8
"""Each may need its own copy of the pattern databases."""


def on_all_cores(work: Callable[[Job], Done], jobs: Iterable[Job]) -> Iterator[Done]:
    """As `map`: the results, and any error, come in the jobs' order."""
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    # Only this process heeds Ctrl-C. It ends the others as it leaves the block.
    with Pool(processes, signal, (SIGINT, SIG_IGN)) as pool:
        yield from pool.imap(work, jobs)
