"""Boards and moves in the form that a search over look-ups can update in place."""

from dataclasses import dataclass
from functools import lru_cache

from solver.heuristics.lookups import Sum, Table
from solver.puzzle.board import BLANK, Board, Shape
from solver.puzzle.moves import Move, openings

Node = list[int]
"""The tiles cell by cell, and after them each term's index."""

Effect = tuple[int, Table, int]
"""A term's slot in the node, its table, and what a move adds to its index."""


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
    successors: int = 0


def node_of(board: Board, sums: tuple[Sum, Sum]) -> Node:
    return [*board, *(term.index_of(board) for terms in sums for term in terms)]


@lru_cache(maxsize=2)
def opening_slides(sums: tuple[Sum, Sum], goal: Board, shape: Shape, order: str) -> list[Slide]:
    """As `openings` is for moves."""

    def effects(terms: Sum, first_slot: int, move: Move) -> list[Effect]:
        by_tile = {
            tile: (slot, term.table, by_cell[move.source] - by_cell[move.cell])
            for slot, term in enumerate(terms, first_slot)
            for tile, by_cell in term.weights.items()
        }
        return [by_tile[tile or 1] for tile in range(shape.cells)]  # the blank's is never read

    first, second = sums
    slides = {
        move: Slide(
            move,
            move.source,
            move.cell,
            goal[move.cell] == BLANK,
            effects(first, shape.cells, move),
            effects(second, shape.cells + len(first), move),
        )
        for opening in openings(shape, order)
        for move in (opening, *opening.onward)
    }
    for move, slide in slides.items():
        slide.onward = tuple(slides[then] for then in move.onward)
        slide.successors = len(move.onward)
    return [slides[opening] for opening in openings(shape, order)]
