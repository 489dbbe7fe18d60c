"""A function from a board to a path or a length, which is called in the user's own Python."""

import signal
import threading
from _thread import interrupt_main
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from io import StringIO
from typing import Any

from solver.puzzle.board import Board, Shape, rows_of
from solver.reviewing.outside.attempts import SECONDS_FOR_A_RUN, Attempt, Way
from solver.reviewing.running.events import Output, Place, Program
from solver.reviewing.running.values import as_text
from solver.reviewing.trials.spots import boards_at_spots, with_board


class Function:
    def __init__(self, function: Callable[[Any], object], sample: Any, shape: Shape) -> None:
        """It is given each start in the form of the `sample`."""
        self._function, self._sample, self._shape = function, sample, shape

    def goals(self) -> list[Board]:
        return []

    def ways(self) -> Iterator[Way]:
        yield Way(self._shape, self._attempt)

    def _attempt(self, start: Board) -> Attempt:
        is_late = threading.Event()
        limit = threading.Timer(SECONDS_FOR_A_RUN, _interrupt, [is_late])
        try:
            try:
                if threading.current_thread() is threading.main_thread():
                    limit.start()
                with redirect_stdout(StringIO()):
                    answer = self._function(self._as_the_sample(start))
            finally:
                limit.cancel()
        except KeyboardInterrupt:
            if not is_late.is_set():
                raise
            return Attempt(start, [], "stopped")
        except Exception as error:
            return Attempt(start, [], "crashed", f"{type(error).__name__}: {error}"[:200])
        return Attempt(start, [Output(0, "returned", Place("", 0), as_text(answer))], "finished")

    def _as_the_sample(self, board: Board) -> object:
        sample = self._sample
        if isinstance(sample, str):
            program = Program({"": ""}, "", typed=sample)
            written = boards_at_spots(program)[0]
            return (
                with_board(program, written.spot, written.board.index(0), board) or program
            ).typed
        if hasattr(sample, "reshape"):  # NumPy's
            array = sample.copy()
            array.flat = [*board]
            return array
        has_rows = len(sample) < len(board)
        cells = [cell for row in sample for cell in row] if has_rows else sample
        blank = next(cell for cell in cells if cell not in range(1, len(board)))
        if not has_rows:
            return type(sample)(tile or blank for tile in board)
        rows = rows_of(board, self._shape)
        return type(sample)(type(sample[0])(tile or blank for tile in row) for row in rows)


def _interrupt(is_late: threading.Event) -> None:
    """A real signal also wakes a function that is waiting. Windows has none for one thread."""
    is_late.set()
    if hasattr(signal, "pthread_kill"):
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
    else:
        interrupt_main()
