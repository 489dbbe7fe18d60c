"""A table on standard output: aligned for people, or as CSV."""

from collections.abc import Sequence
from contextlib import suppress

from solver import csv_text

_SHORT_NAMES = {"branching": "b*", "largest_frontier": "frontier"}


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]], *, as_csv: bool) -> None:
    with suppress(BrokenPipeError):  # as under `| head`, which must not change the exit status
        print(csv_text.as_csv([header, *rows]) if as_csv else _aligned(header, rows), end="")


def _aligned(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    columns = []
    for name, *values in zip(header, *rows, strict=True):
        cells = [_SHORT_NAMES.get(name, name), *(_cell(name, value) for value in values)]
        side = "<" if any(isinstance(value, str) for value in values) else ">"
        width = max(map(len, cells))
        columns.append([f"{cell:{side}{width}}" for cell in cells])
    return "".join("  ".join(line).rstrip() + "\n" for line in zip(*columns, strict=True))


def _cell(name: str, value: object) -> str:
    if isinstance(value, int | float):
        return f"{value:.2f}" if name == "branching" else f"{value:,.1f}".removesuffix(".0")
    return "-" if value is None else str(value)
