"""The pseudocode of a search, as its settings make it run."""

from typing import NamedTuple

from solver.messages import Message, say
from solver.puzzle.board import Shape
from solver.search import ALGORITHMS
from solver.search.detours import skips_detours
from solver.search.settings import Settings


class CodeLine(NamedTuple):
    name: str
    """What an explanation calls the line when it says that it ran."""
    indent: int
    text: Message


def variant(settings: Settings) -> str:
    """The name under which the catalogue has a search's own sentences."""
    return settings.algorithm if settings.weight == 1 else "weighted"


def formula(settings: Settings) -> str:
    """What a node's priority is made of, as a name in the catalogue."""
    return ALGORITHMS[settings.algorithm].formula if settings.weight == 1 else "g+wh"


def pseudocode(settings: Settings, shape: Shape) -> list[CodeLine]:
    family = ALGORITHMS[settings.algorithm].family
    lines = [line for line in _OUTLINES.get(family, _frontier_loop)(settings) if line]
    if family == "rounds" and skips_detours(settings, shape):
        lines.insert([line.name for line in lines].index("cut"), _line("detour", 3))
    return lines


def _frontier_loop(settings: Settings) -> list[CodeLine | None]:
    on_generate = settings.goal_test == "generate"
    way = "backward" if ALGORITHMS[settings.algorithm].backward else None
    return [
        _line("start", 0, way),
        _line("loop", 0),
        _line("take", 1, variant(settings)),
        None if on_generate else _line("test-node", 1, way),
        None if settings.depth_limit is None else _line("limit", 1),
        _line("successors", 1),
        _line("drop", 2, repeats_rule(settings)),
        _line("add", 2),
        _line("test-child", 2, way) if on_generate else None,
        _line("fail", 0),
    ]


def repeats_rule(settings: Settings) -> str:
    """What `repeats` comes to for an algorithm: most never take a board back, however cheap."""
    reopens = ALGORITHMS[settings.algorithm].reopens
    return settings.repeats if reopens or settings.repeats == "ancestors" else "reached"


def _rounds(settings: Settings) -> list[CodeLine | None]:
    has_h = formula(settings) != "g"
    return [
        _line("start", 0, settings.algorithm),
        _line("rounds", 0),
        _line("take", 1, "rounds"),
        _line("test-node", 2),
        None if has_h else _line("limit", 2, "rounds"),
        _line("successors", 2, "rounds"),
        _line("cut", 3) if has_h else None,
        _line("add", 3, "rounds"),
        _line("raise", 1, settings.algorithm),
    ]


def _two_sided(settings: Settings) -> list[CodeLine | None]:
    return [
        _line("start", 0, "two-sided"),
        _line("loop", 0, "two-sided"),
        _line("take", 1, "two-sided"),
        _line("successors", 2, "short"),
        _line("drop", 3, "two-sided"),
        _line("add", 3, "two-sided"),
        _line("test-child", 3, "two-sided"),
        _line("fail", 0),
    ]


def _table(settings: Settings) -> list[CodeLine | None]:
    return [
        _line("start", 0, "table"),
        _line("layers", 0),
        _line("successors", 1, "table"),
        _line("note", 2),
        _line("walk", 0),
        _line("follow", 1),
    ]


_OUTLINES = {"rounds": _rounds, "two-sided": _two_sided, "table": _table}


def _line(name: str, indent: int, form: str | None = None) -> CodeLine:
    return CodeLine(name, indent, say(f"code.{name}.{form}" if form else f"code.{name}"))
