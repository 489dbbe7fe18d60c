"""The lines of a program that a verdict points at."""

import ast
from contextlib import suppress

from solver.reviewing.running.events import Place, Program
from solver.reviewing.verdict import Excerpt

_LINES_AROUND = 8
_LONGEST_LINE = 200


def excerpt_of(program: Program, place: Place | None) -> Excerpt | None:
    """The function around a line, or as much of it as is near."""
    if place is None or not place.line or place.file not in program.files:
        return None
    source = program.files[place.file].removeprefix("\ufeff")
    lines = source.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    first, last = _function_around(source, place.line) or (place.line - 3, place.line + 3)
    if last - first > 2 * _LINES_AROUND:
        first = max(first, min(place.line - _LINES_AROUND, last - 2 * _LINES_AROUND))
        last = first + 2 * _LINES_AROUND
    first = max(first, 1)
    shown = [line.expandtabs(4)[:_LONGEST_LINE] for line in lines[first - 1 : last]]
    return Excerpt(place.file, first, shown, place.line)


def _function_around(source: str, line: int) -> tuple[int, int] | None:
    with suppress(SyntaxError, ValueError):
        functions = (n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.FunctionDef))
        spans = [(each.lineno, each.end_lineno or each.lineno) for each in functions]
        return max((span for span in spans if span[0] <= line <= span[1]), default=None)
    return None
