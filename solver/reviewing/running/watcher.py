"""Collects a run's events, and stops the run when its budget is spent.

The budget is counted in ticks, so that a verdict is the same on every machine. The clock is only a
last resort, for work that no tick sees.
"""

import sys
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import chain, repeat
from time import monotonic
from types import FrameType
from typing import Any, Literal

from solver.reviewing.running.events import Ending, Output, Place, Sighting, Site, Stream
from solver.reviewing.running.values import Route, as_text, board_in, number_at, part_at, routes_in

_TICKS_BETWEEN_LOOKS = 500
_TICKS_FOR_A_SIGHTING = 8
_TICKS_FOR_A_DEEP_COPY = 30
_TICKS_FOR_NUMPY = 8
_TICKS_FOR_PRINTING = 8
_ITEMS_SCANNED_IN_A_TICK = 5
_VALUES_SEARCHED = 5
"""Routes are sought in a site's first values. Searching each value would be far too slow."""
_PLAIN_VALUES_WAITED_FOR = 40
_MOST_BOARDS, MOST_NUMBERS = 3, 10
_IDLE_TURNS_OF_A_SCAN = 12
_SIGHTINGS_AFTER_A_SKIP = 20
_KEEP_EVERY = 32
_MOST_RETURNS = 30
_kept: list[object] = []
"""Freeing a long chain of nodes overflows the stack in Pyodide, so some are never freed."""


class Stop(BaseException):
    """Not an Exception, which the program might catch."""


def _unwatched(value: object) -> object:
    return value


def _peek(variable: Callable[[], object]) -> object:
    try:
        return variable()
    except NameError:  # it is not set yet
        return None


class _Probe:
    def __init__(self, watcher: Watcher, site: Site, number: int) -> None:
        self._watcher, self._site, self._number = watcher, site, number
        self._searched = self._plain_values = self._known = self._idle_turns = 0
        self._to_boards: list[Route] = []
        self._to_numbers: list[Route | None] = []
        self.streams: list[tuple[Stream, Route]] = []

    def learn(self, value: object) -> object:
        to_boards, to_numbers = routes_in(value)
        for route in to_boards:
            if route not in self._to_boards and len(self._to_boards) < _MOST_BOARDS:
                self.streams.append((Stream(self._site, self._number, len(self._to_boards)), route))
                self._to_boards.append(route)
        if to_boards:
            self._to_numbers = [*dict.fromkeys(self._to_numbers + to_numbers)][:MOST_NUMBERS]
            self._searched += 1
        else:
            self._plain_values += 1
        if self._searched >= _VALUES_SEARCHED or self._plain_values >= _PLAIN_VALUES_WAITED_FOR:
            self.settle()
        return self.read(value)

    def keep_only(self, streams: Mapping[Stream, Collection[int]]) -> None:
        self.streams = [each for each in self.streams if each[0] in streams]
        places = {place for stream, _ in self.streams for place in streams[stream]}
        kept = self._to_numbers[: max(places, default=-1) + 1]
        self._to_numbers = [route if at in places else None for at, route in enumerate(kept)]
        self.settle()

    def settle(self) -> None:
        self._watcher.probes[self._number] = self.read if self.streams else _unwatched

    def read(self, value: object) -> object:
        watcher, numbers = self._watcher, None
        for stream, route in self.streams:
            if board := board_in(part_at(value, route)):
                if numbers is None:
                    numbers = (*[number_at(value, each) for each in self._to_numbers],)
                watcher.sightings.append(Sighting(stream, board, numbers))
                if self._site.kind == "popped":
                    watcher.note_popped(value, route, board)
        if numbers is not None and self._site.kind == "looped":
            self._stop_if_a_scan()
        if numbers is not None and len(watcher.sightings) % _KEEP_EVERY == 0:
            _kept.append(value)
        return value

    def _stop_if_a_scan(self) -> None:
        """A loop over a whole list of known boards shows nothing, and would fill the budget."""
        known = self._watcher.known_boards()
        self._idle_turns = self._idle_turns + 1 if known == self._known else 0
        self._known = known
        if self._idle_turns > _IDLE_TURNS_OF_A_SCAN:
            self.streams = []
            self.settle()


class Watcher:
    """One serves all the runs of a program, since it learns where the boards are."""

    def __init__(self, place_of: Callable[[FrameType | None], Place | None]) -> None:
        self.probes: list[Callable[[object], object]] = []
        self._place_of = place_of
        self._probes: dict[tuple[Site, int], _Probe] = {}
        self._numbers: dict[tuple[Site, int], int] = {}
        self._is_narrowed = False
        self.begin(0, 0)

    def number_site(self, site: Site, earlier_on_its_line: int) -> int:
        key = site, earlier_on_its_line
        if key not in self._numbers:
            self._numbers[key] = len(self.probes)
            self._probes[key] = _Probe(self, site, len(self.probes))
            self.probes.append(_unwatched if self._is_narrowed else self._probes[key].learn)
        return self._numbers[key]

    def watch_only(self, streams: Mapping[Stream, Collection[int]]) -> None:
        """The streams that matter, and which of their numbers. The rest only cost time."""
        self._is_narrowed = True
        for probe in self._probes.values():
            probe.keep_only(streams)

    def begin(self, ticks: int, seconds: float) -> None:
        self._boards: set[bytes] = set()
        self._counted = 0
        self._skipped_at: int | None = None
        self.sightings: list[Sighting] = []
        self.outputs: list[Output] = []
        self.returns: deque[tuple[int, Any, object]] = deque(maxlen=_MOST_RETURNS)
        self.work: Counter[Place] = Counter()
        self.stopped: Ending | None = None
        self._first_popped: tuple[object, Route, bytes] | None = None
        self._budget, self._deadline = ticks, monotonic() + seconds

    def names(self) -> dict[str, object]:
        """What the rewritten program calls. `tick` is all C, so it costs a loop almost nothing."""
        return {
            "_eightfold_probes": self.probes,
            "_eightfold_tick": chain.from_iterable(iter(self._more_ticks, None)).__next__,
            "_eightfold_scans": self._scans,
            "_eightfold_copies": self._copies,
            "_eightfold_uses_numpy": self._uses_numpy,
            "_eightfold_answers": self._answers,
            "_eightfold_peeks": _peek,
            "_eightfold_skips": self._skips,
            "_eightfold_forgives": self._forgives,
            "_eightfold_stop_if_due": self._stop_if_due,
        }

    def stop(self, why: Ending) -> None:
        self.stopped = self.stopped or why
        raise Stop

    def known_boards(self) -> int:
        self._boards.update([each.board for each in self.sightings[self._counted :]])
        self._counted = len(self.sightings)
        return len(self._boards)

    def note_popped(self, value: object, route: Route, board: bytes) -> None:
        self._first_popped = self._first_popped or (value, route, board)

    @property
    def spent(self) -> int:
        return self.work.total() + _TICKS_FOR_A_SIGHTING * len(self.sightings)

    @property
    def changed_in_place(self) -> bool:
        if self._first_popped is None:
            return False
        value, route, board = self._first_popped
        return board_in(part_at(value, route)) != board

    def note_output(self, how: Literal["printed", "written"], text: str) -> None:
        if place := self._place_of(sys._getframe(1)):
            self.outputs.append(Output(len(self.sightings), how, place, text))
            self.work[place] += _TICKS_FOR_PRINTING + len(text) // _ITEMS_SCANNED_IN_A_TICK
            if len(text) > _TICKS_BETWEEN_LOOKS:
                self._stop_if_spent()

    def all_outputs(self) -> list[Output]:
        returned = [
            Output(at, "returned", Place(*place), as_text(v)) for at, place, v in self.returns
        ]
        return sorted(self.outputs + returned, key=lambda output: output.at)

    def _more_ticks(self) -> Iterator[bool]:
        """The line that uses up a batch of ticks is charged for it, as in a sampling profiler."""
        self._stop_if_spent()
        if place := self._place_of(sys._getframe(1)):
            self.work[place] += _TICKS_BETWEEN_LOOKS
        return repeat(True, _TICKS_BETWEEN_LOOKS)

    def _stop_if_spent(self) -> None:
        if self.spent > self._budget or monotonic() > self._deadline:
            self.stop("stopped")

    def _scans(self, place: Any, items: object) -> object:
        if isinstance(items, list | deque) and len(items) > 4 * _ITEMS_SCANNED_IN_A_TICK:
            self.work[Place(*place)] += len(items) // _ITEMS_SCANNED_IN_A_TICK
        return items

    def _copies(self, place: Any, value: object) -> object:
        self.work[Place(*place)] += _TICKS_FOR_A_DEEP_COPY
        return value

    def _uses_numpy(self, place: Any, value: object) -> object:
        self.work[Place(*place)] += _TICKS_FOR_NUMPY
        return value

    def _answers(self, place: Any, value: object) -> object:
        self.returns.append((len(self.sightings), place, value))
        return value

    def _skips(self) -> None:
        self._skipped_at = len(self.sightings)

    def _forgives(self) -> None:
        """What was to be done with a skipped search's result fails, which is our doing."""
        since = None if self._skipped_at is None else len(self.sightings) - self._skipped_at
        if self.stopped or since is None or since > _SIGHTINGS_AFTER_A_SKIP:
            raise
        self._skips()

    def _stop_if_due(self) -> None:
        if self.stopped:
            raise Stop
