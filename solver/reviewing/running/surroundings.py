"""What a program expects of Python, set up for one run and put back afterwards."""

import builtins
import io
import os
import queue
import random
import sys
import threading
import time
from collections.abc import Callable, Iterator, MutableSequence, Sequence
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from types import ModuleType, SimpleNamespace
from typing import Any

from solver.reviewing.running.events import Program
from solver.reviewing.running.values import board_in
from solver.reviewing.running.watcher import Watcher

_FRAMES_FOR_PROBES = 20


class _Screen(io.RawIOBase):
    """The bytes beneath `sys.stdout`, so that a program can wrap or reconfigure that."""

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def writable(self) -> bool:
        return True

    def write(self, content: Any) -> int:
        self._watcher.note_output("printed", bytes(content).decode("utf-8", "replace"))
        return len(content)

    def close(self) -> None:
        """It stays open: a wrapper that the program replaces would close it."""


class _Unbuffered(io.TextIOWrapper):
    """What a program prints is noted with its line, so it must not wait in a buffer."""

    def __init__(self, *given: Any, **options: Any) -> None:
        options["write_through"] = True
        super().__init__(*given, **options)


@contextmanager
def surroundings(program: Program, watcher: Watcher) -> Iterator[None]:
    screen = _Screen(watcher)
    stdin = io.TextIOWrapper(io.BytesIO(_as_typed(program.typed)), "utf-8")
    stdout, stderr = _Unbuffered(screen, "utf-8"), _Unbuffered(screen, "utf-8")
    replacements: list[tuple[object, str, object]] = [
        (sys, "argv", [program.main, *program.words]),
        (sys, "stdin", stdin),
        (sys, "stdout", stdout),
        (sys, "stderr", stderr),
        (sys, "__stdout__", stdout),
        (builtins, "open", _opening({0: stdin, "/dev/stdin": stdin, 1: stdout})),
        (io, "TextIOWrapper", _Unbuffered),
        (time, "sleep", lambda _: None),
        (os, "system", lambda _: 0),  # it is `cls` or `pause`, and would run for each trial
        (os, "_exit", sys.exit),
        (queue.Queue, "get", _get_or_give_up(watcher)),
        (random, "seed", _seeding(program.seed)),
    ]
    if program.dealt:
        replacements += _dealing(program.dealt)
    random.seed(program.seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(program.seed)
    if "resource" not in sys.modules and not find_spec("resource"):
        sys.modules["resource"] = _resource()
    vars(time).setdefault("clock", time.perf_counter)  # older courses time their searches with it
    with ExitStack() as undo:
        for owner, name, value in replacements:
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)
        undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        sys.setrecursionlimit(sys.getrecursionlimit() + _depth() + _FRAMES_FOR_PROBES)
        yield


def _as_typed(text: str) -> bytes:
    return (text if text.endswith("\n") or not text else text + "\n").encode("utf-8", "replace")


def _depth() -> int:
    frame: Any = sys._getframe()
    depth = 0
    while frame := frame.f_back:
        depth += 1
    return depth


def _opening(streams: dict[object, object]) -> Callable[..., object]:
    """Contest programs read their input with `open(0)`."""
    real_open = builtins.open

    def open_file(file: Any, *rest: Any, **options: Any) -> object:
        return streams.get(file) or real_open(file, *rest, **options)

    return open_file


def _get_or_give_up(watcher: Watcher) -> Callable[..., object]:
    """With no other thread to fill it, a `get()` on an empty queue would wait for ever."""
    real_get, threads_of_ours = queue.Queue.get, threading.active_count()

    def get(waiting: Any, block: bool = True, timeout: float | None = None) -> object:
        if block and timeout is None and waiting.empty():
            is_a_worker = threading.current_thread() is not threading.main_thread()
            if threading.active_count() - is_a_worker <= threads_of_ours:
                watcher.stop("waits")
        return real_get(waiting, block, timeout)

    return get


def _seeding(seed: int) -> Callable[..., None]:
    """A program that seeds itself, from the clock or a constant, still gets the trial's seed."""
    real_seed = random.seed
    return lambda *_, **__: real_seed(seed)


def _dealing(board: Sequence[int]) -> list[tuple[object, str, object]]:
    """A shuffle of a board's cells gives this board. Any other shuffle is left alone."""
    real_shuffle, real_sample = random.shuffle, random.sample

    def dealt(cells: Sequence[object]) -> list[object] | None:
        tiles = board_in([*cells]) if len(cells) == len(board) else None
        return [cells[tiles.index(tile)] for tile in board] if tiles else None

    def shuffle(cells: MutableSequence[object]) -> None:
        if order := dealt(cells):
            cells[:] = order
        else:
            real_shuffle(cells)

    def sample(cells: Sequence[object], k: int, **options: Any) -> list[object]:
        return (k == len(board) and dealt(cells)) or real_sample(cells, k, **options)

    return [(random, "shuffle", shuffle), (random, "sample", sample)]


def _resource() -> ModuleType:
    """Pyodide and Windows have none, and some courses ask for it to report memory."""
    module = ModuleType("resource")
    usage = SimpleNamespace(ru_maxrss=0, ru_utime=0.0, ru_stime=0.0, ru_idrss=0, ru_ixrss=0)
    constants = ("RUSAGE_SELF", "RUSAGE_CHILDREN", "RLIMIT_AS", "RLIMIT_DATA", "RLIMIT_STACK")
    vars(module).update(
        dict.fromkeys(constants, 0),
        RLIM_INFINITY=-1,
        getrusage=lambda _: usage,
        getrlimit=lambda _: (-1, -1),
        setrlimit=lambda *_: None,
        getpagesize=lambda: 4096,
    )
    return module
