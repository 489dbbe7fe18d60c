"""A program, and what was seen in one run of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from solver.puzzle.board import Board, transposed

SiteKind = Literal["popped", "assigned", "given", "looped", "pushed", "returned"]
"""What a line does with a value. They stand in the order in which they suggest a frontier."""

Ending = Literal[
    "finished",
    "raised",
    "exited",
    "waits",
    "stopped",
    "input",
    "import",
    "lacks",
    "memory",
]
"""`waits` is a `get()` on an empty queue, and `lacks` an error that our surroundings may cause."""


class Program(NamedTuple):
    files: Mapping[str, str]
    main: str
    typed: str = ""
    words: Sequence[str] = ()
    seed: int = 0
    dealt: Sequence[int] = ()
    """The board that a shuffle of its cells is made to give."""
    skipped: frozenset[str] = frozenset()
    """The functions that return at once."""
    idle: frozenset[str] = frozenset()
    """The files beside it that it does not use. They may be someone else's."""
    is_by_columns: bool = False
    """Whether it keeps a board column by column, though it is given it row by row."""
    other_mains: Sequence[str] = ()
    """The files to run in its place, if it makes no search."""

    @property
    def sources(self) -> list[str]:
        names = (name for name in self.files if name.endswith(".py") or name == self.main)
        return [self.files[name] for name in names if name not in self.idle]


class Place(NamedTuple):
    file: str
    line: int
    function: str = ""


class Site(NamedTuple):
    """An expression in the source whose values are watched."""

    place: Place
    kind: SiteKind


class Stream(NamedTuple):
    """The boards that pass through a site. A value with several boards in it gives one each."""

    site: Site
    probe: int
    """Tells apart the sites of one line."""
    route: int


class Sighting(NamedTuple):
    stream: Stream
    board: Board
    numbers: tuple[float | None, ...]
    """Those in the same value, such as a node's g and h. Each keeps its place in the tuple."""


class Output(NamedTuple):
    at: int
    """How many sightings came before it."""
    how: Literal["printed", "written", "returned"]
    place: Place
    text: str


class Run(NamedTuple):
    sightings: list[Sighting]
    outputs: list[Output]
    ending: Ending
    detail: str
    place: Place | None
    """Where it ended, if that was before its last line."""
    ticks: int
    """What it cost. A tick is about one turn of a loop."""
    work: Counter[Place]
    """What each line cost."""
    changed_in_place: bool
    """Whether the first value that it popped came to hold another board."""
    has_skipped: bool

    @property
    def printed(self) -> str:
        return "".join(output.text for output in self.outputs if output.how == "printed")


def turned(run: Run) -> Run:
    """With each board read by columns."""
    sightings = [each._replace(board=transposed(each.board)) for each in run.sightings]
    return run._replace(sightings=sightings)
