"""The pseudocode of a search, as its settings make it run."""

from typing import NamedTuple

from solver.messages import Message, say
from solver.search.settings import Settings


class CodeLine(NamedTuple):
    name: str
    """What an explanation calls the line when it says that it ran."""
    indent: int
    text: Message


def pseudocode(settings: Settings) -> list[CodeLine]:
    on_generate = settings.goal_test == "generate"
    lines = [
        _line("start", 0),
        _line("loop", 0),
        _line("take", 1, settings.algorithm),
        None if on_generate else _line("test-node", 1),
        _line("successors", 1),
        _line("drop", 2, "no-cheaper" if settings.algorithm == "astar" else "reached"),
        _line("add", 2),
        _line("test-child", 2) if on_generate else None,
        _line("fail", 0),
    ]
    return [line for line in lines if line]


def _line(name: str, indent: int, variant: str | None = None) -> CodeLine:
    return CodeLine(name, indent, say(f"code.{name}.{variant}" if variant else f"code.{name}"))
