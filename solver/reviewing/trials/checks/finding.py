"""What a check reports."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.messages import Message, say
from solver.puzzle.board import Board, spell_compactly
from solver.reviewing.running.events import Place
from solver.reviewing.trials.moving import shape_of
from solver.reviewing.trials.searches import Search
from solver.reviewing.verdict import Exhibit, Mistake


class Finding(NamedTuple):
    mistake: Mistake
    search: Search
    sentence: Message
    """What is wrong, with the witness in it."""
    board: Board
    expected: str | float
    got: str | float
    place: Place | None
    exhibits: Sequence[Exhibit] = ()
    """With none, the board is shown as a start to try."""
    step: int | None = None


def spelt(board: Board) -> str:
    return spell_compactly(board, shape_of(board))


def where(place: Place) -> Message:
    """A program that was pasted has no name worth giving."""
    if not place.line:
        return say("review.place.file", file=place.file)
    key = "review.place" if place.file.endswith(".py") else "review.place.pasted"
    return say(key, file=place.file, line=str(place.line))


def frontier_line(search: Search) -> Place | None:
    return search.takes[0].stream.site.place if search.times else None
