"""The numbers in a lesson's text, and the tools that lessons work with."""

from math import factorial
from typing import NamedTuple

from solver.address import Address
from solver.lessons import Fact, facts_for
from solver.messages import Message, say
from solver.puzzle import parity
from solver.puzzle.board import Board, Puzzle, Shape
from solver.puzzle.ranks import digits, rank, unrank
from solver.search.settings import whole_number
from solver.worker.wire import puzzle_from


class Term(NamedTuple):
    """One cell's share of a rank. Large numbers go as text, since they are beyond JavaScript's."""

    tile: int
    later: Board
    unused: list[int]
    digit: int
    places: int
    share: str
    before: str
    after: str


class Ranking(NamedTuple):
    board: Board
    shape: Shape
    rank: str
    terms: list[Term]


class Inversions(NamedTuple):
    board: Board
    pairs: list[tuple[int, int]]
    tally: Message
    verdict: Message


def lesson_facts(name: str, page: int) -> dict[str, Fact]:
    return facts_for(name, page)


def ranking(address: Address, board: list[int], typed: str = "") -> Ranking:
    """The rank of a board, or the board of a typed rank, digit by digit."""
    tiles, _, shape = puzzle_from(address, board)
    if typed.strip():
        tiles = unrank(
            whole_number("rank", typed.strip(), 0, factorial(shape.cells) - 1), shape.cells
        )
    terms, left = [], rank(tiles)
    for cell, digit in enumerate(digits(tiles)):
        places = shape.cells - 1 - cell
        share = digit * factorial(places)
        numbers = (f"{number:,}" for number in (share, left, left - share))
        terms.append(
            Term(tiles[cell], tiles[cell + 1 :], sorted(tiles[cell:]), digit, places, *numbers)
        )
        left -= share
    return Ranking(tiles, shape, f"{rank(tiles):,}", terms)


def inversions(address: Address, board: list[int]) -> Inversions:
    tiles, goal, shape = puzzle_from(address, board)
    row_counts = parity.blank_row_counts(shape)

    def tally(tiles: Board) -> Message:
        kind = say("parity.odd" if parity.parity(tiles, shape) != row_counts else "parity.even")
        count, row = len(parity.inversions(tiles)), parity.blank_row(tiles, shape) + 1
        return say(
            "parity.with-row" if row_counts else "parity.count", count=count, row=row, kind=kind
        )

    key = "parity.same" if parity.is_solvable(Puzzle(tiles, goal, shape)) else "parity.differs"
    return Inversions(tiles, parity.inversions(tiles), tally(tiles), say(key, goal=tally(goal)))
