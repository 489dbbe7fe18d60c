"""Finds the boards and the numbers in a program's values, however it keeps them."""

from collections import deque
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from solver.puzzle.board import BLANK, USUAL_SHAPES, Board
from solver.puzzle.reading.cells import board_of, value_of

Route = tuple[int | str | range, ...]
"""The indexes, keys and attributes that lead from a value to a part of it."""

_SIZES = {shape.cells for shape in USUAL_SHAPES}
_SIDES = {shape.rows for shape in USUAL_SHAPES}
_USUAL_SIZE = min(_SIZES)
_MOST_LEVELS, _MOST_PARTS, _MOST_ITEMS = 4, 16, 6
_LONGEST_TEXT = 200
_HIGHEST_TILE = 100
_PUNCTUATION = str.maketrans("[](),/|'", " " * 8)


def routes_in(value: object) -> tuple[list[Route], list[Route]]:
    """Those to its boards, and those to its numbers. The nearest come first, so a node's own
    board comes before its parent's."""
    to_boards: list[Route] = []
    to_numbers: list[Route] = []
    waiting: deque[tuple[Route, object]] = deque([((), value)])
    while waiting:
        route, part = waiting.popleft()
        is_too_deep = len(route) > (len(to_boards[0]) + 1 if to_boards else _MOST_LEVELS)
        if is_too_deep:
            break
        if board_in(part):
            to_boards.append(route)
            continue
        if route and number_in(part) is not None:
            to_numbers.append(route)
        waiting += [((*route, key), each) for key, each in islice(_parts(part), _MOST_PARTS)]
    return to_boards, to_numbers


def _plain(value: Any) -> Any:
    """A program's own kind of list may have methods of its own, and none of its code is to run."""
    return [*list.__iter__(value)] if type(value) is not list and isinstance(value, list) else value


def _parts(value: Any) -> Iterator[tuple[int | str | range, object]]:
    value = _plain(value)
    if isinstance(value, list | tuple) and len(value) > _USUAL_SIZE and _is_a_cell(value[0]):
        # Scores or moves may follow the cells, and an unused cell 0 may come before them.
        yield range(_USUAL_SIZE), value[:_USUAL_SIZE]
        if len(value) == _USUAL_SIZE + 1:
            yield range(1, _USUAL_SIZE + 1), value[1:]
        yield from islice(enumerate(value), _USUAL_SIZE, _USUAL_SIZE + _MOST_ITEMS)
    elif isinstance(value, tuple) and len(value) <= _MOST_PARTS:
        yield from enumerate(value)
    elif isinstance(value, list | tuple | deque) and value:
        yield -1, value[-1]  # a path so far ends with the node's own board
        yield from enumerate(islice(value, _MOST_ITEMS))
    elif isinstance(value, dict):
        items = islice(value.items(), _MOST_PARTS)
        yield from ((key, part) for key, part in items if str(key).isidentifier())
    elif not callable(value):
        names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
        yield from ((name, getattr(value, name, None)) for name in names)


def part_at(value: Any, route: Route) -> object:
    try:
        for key in route:
            if type(key) is str:
                value = value.get(key) if isinstance(value, dict) else getattr(value, key)
            elif type(key) is range:
                value = (
                    _plain(value)[key.start : key.stop] if isinstance(value, list | tuple) else None
                )
            elif type(key) is int:
                value = _plain(value)[key] if isinstance(value, list | tuple | deque) else None
    except LookupError, AttributeError, TypeError:
        return None
    return value


def number_at(value: object, route: Route | None) -> float | None:
    return None if route is None else number_in(part_at(value, route))


def number_in(value: Any) -> float | None:
    """A list or a string stands for its length, since a path so far tells a node's depth."""
    kind = type(value)
    if kind is int or kind is float:
        return value  # type: ignore[no-any-return]
    if kind is list or kind is str or kind is tuple:
        return len(value)
    if kind.__module__ == "numpy" and getattr(value, "shape", None) == ():
        return number_in(value.item())
    return None


def board_in(value: Any) -> Board | None:
    """The board that a value is: a list, rows, a string, a number or an array."""
    try:
        return _board_of(_flattened(value))
    except TypeError, ValueError, LookupError:  # it holds something that is no cell
        return None


def _flattened(value: Any) -> object:
    if isinstance(value, list | tuple):
        value = _plain(value)
        if len(value) in _SIZES:
            return _cells(value)
        is_square = len(value) in _SIDES and all(_length(row) == len(value) for row in value)
        return _cells([*chain(*value)]) if is_square else None
    if type(value) is dict and len(value) in _SIZES:
        return _cells_in_table(value)
    if isinstance(value, str | bytes):
        return value if _USUAL_SIZE <= len(value) <= _LONGEST_TEXT else None
    if type(value) is int:
        return f"{value:09}" if 10**7 <= value < 10**9 else None
    if type(value).__module__ == "numpy" and getattr(value, "size", 0) in _SIZES:
        return (*value.__array__().ravel().tolist(),)
    return None


def _cells(items: Any) -> tuple[object, ...] | None:
    if _is_a_cell(items[0]):
        return tuple(items)
    # Tiles that are objects have their number among their attributes.
    for name in islice(getattr(items[0], "__dict__", ()), _MOST_ITEMS):
        cells = (*[vars(item)[name] for item in items],)
        if all(map(_is_a_cell, cells)) and _board_of(cells):
            return cells
    return None


def _cells_in_table(table: dict[Any, Any]) -> tuple[object, ...] | None:
    """From each place to its tile, or from each tile to its row and column."""
    if all(type(place) is tuple for place in table.values()):
        table = {place: tile for tile, place in table.items()}
    is_by_place = all(type(place) in (int, tuple) for place in table) and len(table) in _SIZES
    return _cells([table[place] for place in sorted(table)]) if is_by_place else None


def _length(row: Any) -> int | None:
    is_plain = isinstance(row, list | tuple | str) or type(row).__module__ == "numpy"
    return len(row) if is_plain else None


def _is_a_cell(value: Any) -> bool:
    is_plain = isinstance(value, int | str | float | None)
    return is_plain or (type(value).__module__ == "numpy" and value.shape == ())


@lru_cache(maxsize=2**16)
def _board_of(cells: Any) -> Board | None:
    if isinstance(cells, str) and len(cells) not in _SIZES:
        words = cells.translate(_PUNCTUATION).split()
        cells = words if len(words) > max(_SIDES) else "".join(words)
    return board_of([*map(_tile, cells)]) if cells and len(cells) in _SIZES else None


def _tile(cell: Any) -> int:
    """A program may mark its blank with anything that is not a tile's number."""
    value = value_of(cell.strip() if isinstance(cell, str) else f"{float(cell or 0):g}")
    return value if isinstance(value, int) and value < _HIGHEST_TILE else BLANK


def as_text(value: object, levels: int = 2) -> str:
    """A returned value, with a line for each board or move in it. None of its own code runs."""
    if isinstance(value, Enum):
        return value.name
    if board := board_in(value):
        return " ".join(map(str, board))
    if path := _path_back_from(value):
        return "\n".join(map(as_text, path))
    if isinstance(value, list | tuple | deque) and levels:
        return "\n".join(as_text(item, levels - 1) for item in value)
    if to_boards := routes_in(value)[0]:
        return as_text(part_at(value, to_boards[0]))
    return str(value) if type(value) in (int, str) else "?"


def _path_back_from(node: object) -> list[Board]:
    """A node that holds its parent stands for the whole path to it."""
    if type(node) in (list, deque) or not (to_boards := routes_in(node)[0]):
        return []
    to_parent = next(((key,) for key, part in _parts(node) if type(part) is type(node)), None)
    path: dict[int, Board] = {}
    while to_parent and id(node) not in path and (board := board_in(part_at(node, to_boards[0]))):
        path[id(node)], node = board, part_at(node, to_parent)
    return [*path.values()] if len(path) > 1 else []
