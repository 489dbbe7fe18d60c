"""Practice, lists and handouts, for the page."""

from array import array
from typing import NamedTuple

from solver.address import Address
from solver.handouts import handout
from solver.handouts.excerpt import Excerpt
from solver.handouts.lists import Lists, recent_lists
from solver.messages import Message, say
from solver.messages.work import Work
from solver.replay import practice
from solver.worker.searches import recall
from solver.worker.wire import Bytes, OwnValues

_PIECES_BETWEEN_PAUSES = 2000


class Export(NamedTuple):
    content: Bytes
    """As UTF-8: bytes reach the page at once, where a long string would hold it up."""
    notes: list[Message]


def mark_pick(
    search: Address, step: int, row: int, values: OwnValues | None = None
) -> Work[practice.Feedback]:
    return practice.judge_pick((yield from recall(search, values)), step, row)


def question(
    search: Address, step: int, values: OwnValues | None = None
) -> Work[practice.Question | None]:
    return practice.question_after((yield from recall(search, values)), step)


def mark_values(
    search: Address, row: int, answers: dict[str, str], values: OwnValues | None = None
) -> Work[practice.Feedback]:
    return practice.judge_values((yield from recall(search, values)), row, answers)


def lists(
    search: Address, step: int, language: str, values: OwnValues | None = None
) -> Work[list[Lists]]:
    return recent_lists(Excerpt((yield from recall(search, values)), step, language))


def export(
    search: Address,
    step: int,
    form: str,
    language: str,
    options: Address,
    values: OwnValues | None = None,
) -> Work[Export]:
    pieces, notes = handout(
        form, Excerpt((yield from recall(search, values)), step, language), options
    )
    content = array("B")
    for done, piece in enumerate(pieces):
        content.frombytes(piece.encode())
        if done % _PIECES_BETWEEN_PAUSES == 0:
            yield say("export.writing")
    return Export(content, notes)
