"""What the drawings of the tree share: where nodes go, how they look, and when a page is full."""

from textwrap import wrap
from typing import NamedTuple
from unicodedata import east_asian_width

from solver.handouts.excerpt import Excerpt, Status, TooLargeError, last_step_that
from solver.puzzle.board import rows_of

MOST_COLUMNS = 40
MOST_LEVELS = 24

Places = dict[int, tuple[float, int]]


class Look(NamedTuple):
    stroke: str
    fill: str
    line: str
    """So that a node's status also shows in black and white."""


LOOKS: dict[Status, Look] = {
    "current": Look("B26A00", "FFE29A", "bold"),
    "expanded": Look("7B7563", "E8E4D8", "solid"),
    "frontier": Look("1F66D6", "E4EEFF", "dashed"),
    "dropped": Look("7B7563", "FFFFFF", "dotted"),
    "path": Look("BE1E56", "FFE4EC", "bold"),
}


def places_of(excerpt: Excerpt) -> Places:
    """Each row's column and level. Refuses a tree that no page would hold."""

    def fits(step: int) -> bool:
        part = Excerpt(excerpt.timeline, step)
        if len(part.rows) > MOST_COLUMNS * MOST_LEVELS:
            return False
        return all(x < MOST_COLUMNS and y < MOST_LEVELS for x, y in _lay_out(part).values())

    if (step := last_step_that(fits, excerpt.step)) < excerpt.step:
        raise TooLargeError("export.large-tree", step, columns=MOST_COLUMNS, levels=MOST_LEVELS)
    return _lay_out(excerpt)


def _lay_out(excerpt: Excerpt) -> Places:
    """Each leaf gets a column, and a parent stands over its children. Roots go side by side."""
    children: dict[int | None, list[int]] = {}
    for row in excerpt.rows:
        children.setdefault(excerpt.parent(row), []).append(row)
    x: dict[int, float] = {}
    stack = children[None][::-1]
    while stack:
        row = stack.pop()
        if row in children:
            stack += children[row][::-1]
        else:
            x[row] = len(x)
    for row in reversed(excerpt.rows):
        if row in children:
            x[row] = (x[children[row][0]] + x[children[row][-1]]) / 2
    return {row: (x[row], excerpt.trace.depths[row]) for row in excerpt.rows}


def edges(excerpt: Excerpt) -> list[tuple[int, int]]:
    """Parent and child. The path's come last, to be drawn over the rest."""
    rows = sorted(excerpt.rows, key=excerpt.path.__contains__)
    return [(parent, row) for row in rows if (parent := excerpt.parent(row)) is not None]


def tiles(excerpt: Excerpt, row: int) -> list[list[str]]:
    lines = rows_of(excerpt.trace.boards[row], excerpt.trace.puzzle.shape)
    return [[str(tile or "") for tile in line] for line in lines]


def caption(excerpt: Excerpt, width: int = 1000) -> list[str]:
    """Wrapped to about `width` Latin letters. A Chinese character is as wide as two."""
    lines = [*excerpt.caption(), excerpt.words("sheet.tree-key")]
    is_wide = any(east_asian_width(char) == "W" for char in lines[-1])
    return [part for line in lines for part in wrap(line, width // 2 if is_wide else width)]
