"""A line of progress on a terminal. In a pipe there is none."""

import sys
from contextlib import redirect_stdout
from shutil import get_terminal_size
from time import monotonic

from solver.messages import Message, say
from solver.messages.work import Work, finish

_QUIET_SECONDS = 0.5
_SECONDS_BETWEEN = 0.1


class Progress:
    def __init__(self) -> None:
        self._due = monotonic() + _QUIET_SECONDS if sys.stderr.isatty() else float("inf")
        self._width = 0

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def show(self, *parts: Message) -> None:
        if monotonic() >= self._due:
            line = ", ".join(part.render() for part in parts)[: get_terminal_size().columns - 1]
            self._due, self._width = monotonic() + _SECONDS_BETWEEN, max(self._width, len(line))
            print(f"\r{line:{self._width}}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0

    def count(self, boards: int) -> None:
        """For work of a few microseconds a board, whose output is not on the terminal itself."""
        if boards % 1024 == 0 and not sys.stdout.isatty():
            self.show(say("cli.board", number=boards))

    def run[T](self, work: Work[T], *context: Message) -> T:
        self.show(*context)
        with redirect_stdout(sys.stderr):  # what a user's heuristic prints is no part of the output
            return finish(work, lambda news: self.show(*context, news))
