"""What was seen while a program ran. It crosses from another process or worker as JSON."""

import json
from typing import Literal, NamedTuple

from solver.puzzle.board import Board

Ending = Literal[
    "finished", "raised", "exited", "input", "import", "endless", "flood", "memory", "crashed"
]
MOST_TAKEN = 400_000
MOST_PRINTED = 20_000_000


class Place(NamedTuple):
    """A line of the program that boards passed through."""

    file: str
    line: int
    pops: bool
    """Whether it takes them out of something, rather than being a function that is given them."""
    cells: int
    tiles: str
    """The boards end to end, in hexadecimal."""

    @property
    def boards(self) -> list[Board]:
        tiles = bytes.fromhex(self.tiles)
        return [tiles[at : at + self.cells] for at in range(0, len(tiles), self.cells)]


class Run(NamedTuple):
    places: list[Place]
    printed: str
    ending: Ending
    detail: str = ""
    file: str = ""
    line: int | None = None


def read_run(text: str) -> Run:
    """An empty or damaged report means that the program took its Python down with it."""
    try:
        places, *rest = json.loads(text)
        return Run([Place(*place) for place in places], *rest)
    except (ValueError, TypeError):
        return Run([], "", "crashed")
