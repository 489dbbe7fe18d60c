"""Boards and moves in the form that a search over look-ups can update in place."""

from dataclasses import dataclass
from functools import cache, lru_cache

from solver.heuristics.lookups import Sum, Table
from solver.puzzle.board import BLANK, Board, Shape
from solver.puzzle.moves import Move, openings
from solver.search.detours import Run, ends_in

Node = list[int]
"""The tiles cell by cell, and after them each term's index."""

Effect = tuple[int, Table, int]
"""A term's slot in the node, its table, and what a move adds to its index."""

# Three counts in one small integer, which makes counting a node a single addition.
DROPPED, GENERATED, EXPANDED = 1, 2**10, 2**20


@dataclass(slots=True, eq=False)
class Slide:
    """A move, with its effect on each of two sums for every tile that it might slide."""

    move: Move
    source: int
    cell: int
    reaches_home: bool
    first: list[Effect]
    second: list[Effect]
    onward: tuple["Slide", ...] = ()
    homeward: tuple["Slide", ...] = ()
    """Those of `onward` that take the blank to its cell in the goal."""
    tally: int = 0
    """What expanding the node that it makes adds to the counts."""


def node_of(board: Board, sums: tuple[Sum, Sum]) -> Node:
    return [*board, *(term.index_of(board) for terms in sums for term in terms)]


@lru_cache(maxsize=2)
def opening_slides(
    sums: tuple[Sum, Sum], goal: Board, shape: Shape, order: str, skipped: frozenset[Run]
) -> list[Slide]:
    """As `openings` is for moves, but with no way to complete any of the `skipped` runs.

    A move has a slide for each beginning of such a run that can lead up to it, so that keeping
    clear of them costs the search nothing.
    """
    beginnings = {run[:length] for run in skipped for length in range(len(run))}
    unlinked: list[tuple[Slide, Run]] = []

    @cache
    def effects(view: int, move: Move) -> list[Effect]:
        by_tile = {
            tile: (slot, term.table, by_cell[move.source] - by_cell[move.cell])
            for slot, term in enumerate(sums[view], shape.cells + view * len(sums[0]))
            for tile, by_cell in term.weights.items()
        }
        return [by_tile[tile or 1] for tile in range(shape.cells)]  # the blank's is never read

    @cache
    def slide_for(move: Move, recent: Run) -> Slide:
        is_home = goal[move.cell] == BLANK
        slide = Slide(move, move.source, move.cell, is_home, effects(0, move), effects(1, move))
        unlinked.append((slide, recent))
        return slide

    first = [slide_for(opening, ()) for opening in openings(shape, order)]
    for slide, recent in unlinked:
        runs = [(*recent, move) for move in slide.move.onward]
        allowed = [run for run in runs if not ends_in(run, skipped)]
        slide.onward = tuple(slide_for(run[-1], ends_in(run, beginnings)) for run in allowed)
        slide.homeward = tuple(then for then in slide.onward if then.reaches_home)
        dropped = len(runs) - len(allowed) + (slide.move.letter != "")
        slide.tally = EXPANDED + GENERATED * len(allowed) + DROPPED * dropped
    return first
