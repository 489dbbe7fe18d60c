"""One run from one start, as it is seen from the outside."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, Protocol

from solver.messages import Message
from solver.puzzle.board import Board, Shape
from solver.reviewing.running.events import Output

SECONDS_FOR_A_RUN = 5


class Attempt(NamedTuple):
    start: Board
    outputs: list[Output]
    ending: Literal["finished", "crashed", "stopped"]
    detail: str = ""
    """What a crash said."""

    @property
    def text(self) -> str:
        return "\n".join(output.text for output in self.outputs)


class Way(NamedTuple):
    """A way to give a start."""

    shape: Shape
    attempt: Callable[[Board], Attempt]
    blank: int | None = None
    """The cell that the blank must stay in, if it must."""
    is_for_a_judge: bool = False
    """Whether the start is given as POJ 1077 and HDU 1043 give it."""


class CannotRunError(Exception):
    def __init__(self, sentence: Message) -> None:
        self.sentence = sentence


class Subject(Protocol):
    def ways(self) -> Iterator[Way]:
        """The likeliest first. Raises CannotRunError."""

    def goals(self) -> list[Board]:
        """The boards that it has written in it, which may be its goal."""
