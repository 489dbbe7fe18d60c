"""What crosses between Python and the page. tools/js_types.py writes the page's types."""

from array import array
from collections.abc import Sequence
from functools import cache, partial
from struct import Struct
from typing import Annotated, Any

from solver.address import Address, puzzle_at
from solver.heuristics import Heuristic
from solver.heuristics.user_code import TableEstimate
from solver.puzzle.board import Puzzle
from solver.puzzle.reading import read_board

# These cross as bytes, which is far faster than JSON.
Bytes = Annotated[Any, "Uint8Array<ArrayBuffer>"]
Integers = Annotated[Any, "Int32Array"]
Numbers = Annotated[Any, "Float64Array"]
OwnValues = Annotated[Any, "Float64Array"]
"""What the user brought: their h for every board, or their search's steps. Never their code."""


def as_bytes(content: bytes | bytearray) -> Bytes:
    return array("B", content)


def integers(values: Sequence[int]) -> Integers:
    return _column("i", values)


def numbers(values: Sequence[float]) -> Numbers:
    return _column("d", values)


def _column(kind: str, values: Sequence[float]) -> Any:
    return array(kind, Struct(f"{len(values)}{kind}").pack(*values))  # twice as quick as `array`


@cache
def in_camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.capitalize() for word in others)


def heuristic_from(values: OwnValues | None) -> Heuristic | None:
    if values is None:
        return None
    return Heuristic(partial(TableEstimate, values), admissible=False, by_hand=False)


def puzzle_from(address: Address, board: list[int]) -> Puzzle:
    """The address's puzzle, begun from a board on the screen, which may be an older puzzle's."""
    _, goal, shape = puzzle_at(address)
    return Puzzle(read_board(str(board), shape)[0], goal, shape)
