"""Finds boards in the values that pass through a program, however it keeps them."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any, cast

from solver.judging.finding import USUAL_SHAPES, as_board
from solver.puzzle.board import Board
from solver.reviewing.run import MOST_TAKEN, Place

Route = tuple[int | str, ...]
"""The indexes and attributes that lead from a value to a board in it."""
Site = tuple[str, int, bool]
"""A file, a line, and whether values are popped there."""

_SIZES = {shape.cells for shape in USUAL_SHAPES}
_USUAL_SIZE = min(_SIZES)
_SIDES = {shape.rows for shape in USUAL_SHAPES}
_VALUES_SEARCHED = 3
"""Routes are sought in a site's first values. Searching each value would be far too slow."""
_MOST_LEVELS, _MOST_PARTS, _MOST_ROUTES = 4, 12, 6
_POPS_THAT_SETTLE_IT = 200
"""Once a site has popped so many boards, functions need no more watching."""


class Recorder:
    def __init__(self) -> None:
        self.watches_functions = True
        self.is_full = False
        self._searched: dict[Site, int] = defaultdict(int)
        self._boards: dict[Site, dict[Route, list[Board]]] = defaultdict(dict)
        self._kept: list[object] = []
        """Freeing a long chain of nodes overflows the stack in Pyodide, so none is freed."""

    def see(self, site: Site, value: object) -> None:
        routes = self._boards[site]
        if self._searched[site] < _VALUES_SEARCHED:
            self._searched[site] += 1
            for route in islice(_routes(value), _MOST_ROUTES):
                routes.setdefault(route, [])
        for route, boards in routes.items():
            if len(boards) < MOST_TAKEN and (board := _board_at(value, route)):
                boards.append(board)
                self._kept.append(value)
                if site[2] and len(boards) >= _POPS_THAT_SETTLE_IT:
                    self.watches_functions = False
                    self.is_full = len(boards) == MOST_TAKEN

    def places(self) -> list[Place]:
        """A route that has the same boards as an earlier one is left out."""
        found: dict[tuple[str, bool], Place] = {}
        for site, routes in self._boards.items():
            for boards in routes.values():
                if boards and (site[2] or self.watches_functions):
                    tiles = b"".join(b for b in boards if len(b) == len(boards[0])).hex()
                    found.setdefault((tiles, site[2]), Place(*site, len(boards[0]), tiles))
        return [*found.values()]


def _routes(value: object) -> Iterator[Route]:
    """The shortest first, so that a node's own board comes before its parent's."""
    waiting: deque[tuple[Route, object]] = deque([((), value)])
    while waiting:
        route, part = waiting.popleft()
        if _as_board(part):
            yield route
        elif len(route) < _MOST_LEVELS:
            waiting += [((*route, key), each) for key, each in islice(_parts(part), _MOST_PARTS)]


def _parts(value: Any) -> Iterator[tuple[int | str, object]]:
    if isinstance(value, list | tuple | deque):
        if value:  # a path so far ends with the node's own board
            yield from [(-1, value[-1]), *enumerate(islice(value, 5))]
    elif isinstance(value, dict):
        yield from ((key, part) for key, part in value.items() if isinstance(key, str))
    elif not callable(value):
        names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
        yield from ((name, getattr(value, name, None)) for name in names)


def _board_at(value: Any, route: Route) -> Board | None:
    try:
        for key in route:
            is_item = isinstance(key, int) or isinstance(value, dict)
            value = value[key] if is_item else getattr(value, str(key))
    except (LookupError, AttributeError, TypeError):
        return None
    return _as_board(value)


def _as_board(value: Any) -> Board | None:
    if type(value) is int and 10**7 <= value < 10**9:
        value = f"{value:09}"
    if isinstance(value, str):
        value = value if len(value) in _SIZES else _cells_in(value)
    elif hasattr(type(value), "tolist"):
        value = value.tolist()
    if not isinstance(value, list | tuple | str | bytes):
        return None
    if len(value) in _SIDES and all(isinstance(row, list | tuple | str) for row in value):
        value = [*chain(*cast(Any, value))]
    if len(value) < _USUAL_SIZE or not isinstance(value[0], int | float | str | None):
        return None
    whole = as_board([*map(_tile, value)]) if len(value) in _SIZES else None
    return whole or as_board([*map(_tile, value[:_USUAL_SIZE])])  # moves or scores may follow it


def _cells_in(text: str) -> Sequence[str]:
    cells = text[:200].translate(str.maketrans("[](),/|'", " " * 8)).split()
    return cells if len(cells) > max(_SIDES) else "".join(cells)


def _tile(cell: Any) -> int:
    """Whatever is not a tile's number may be the blank."""
    if isinstance(cell, str):
        return int(cell) if cell.isascii() and cell.isdecimal() and len(cell) < 3 else 0
    return int(cell) if isinstance(cell, int | float) and 0 < cell < 100 else 0
