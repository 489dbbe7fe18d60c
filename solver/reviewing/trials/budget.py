"""What the trials of one program may cost."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from solver.reviewing.running.events import Program, Run, turned
from solver.reviewing.running.runner import Runner

GLANCE = 60_000
"""In ticks: enough to see where a search starts."""
EASY_RUN = 200_000
LONGEST_RUN = 600_000
ALL_RUNS = 1_600_000
"""No harder start is begun after this many."""
_SECONDS_FOR_A_RUN = 3.0


class Budget:
    """Every run goes through here."""

    def __init__(self, runner: Runner, seconds: float) -> None:
        self.runner = runner
        self.spent = 0
        self._deadline = monotonic() + seconds

    def run(self, program: Program, ticks: int) -> Run:
        run = self.runner.run(program, ticks, _SECONDS_FOR_A_RUN)
        self.spent += run.ticks
        return turned(run) if program.is_by_columns else run

    @contextmanager
    def clock_stopped(self) -> Iterator[None]:
        began = monotonic()
        yield
        self._deadline += monotonic() - began

    @property
    def is_out_of_time(self) -> bool:
        return monotonic() > self._deadline
