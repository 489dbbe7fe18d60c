"""Moves. A move is a letter, u d l r, for the way the blank goes."""

from dataclasses import dataclass, field
from functools import cache

from solver.puzzle.board import BLANK, MAX_SIDE, Board, Shape

LETTERS = "udlr"
OPPOSITE = str.maketrans("udlr", "durl")

SWAP = [bytes.maketrans(bytes([BLANK, tile]), bytes([tile, BLANK])) for tile in range(MAX_SIDE**2)]
"""A move swaps the blank with one tile, so it is one call: `board.translate(SWAP[tile])`."""


@dataclass(slots=True, eq=False)
class Move:
    """The blank's step from one cell to the next, linked to the moves that can follow."""

    letter: str
    source: int
    cell: int
    onward: tuple["Move", ...] = field(default=(), repr=False)
    """The next moves, in order, without the one that would only undo this."""


@cache
def openings(shape: Shape, order: str = LETTERS) -> tuple[Move, ...]:
    """For each cell, the empty move that leaves the blank there: every legal move can follow."""
    leaving = [
        tuple(
            Move(letter, source, cell)
            for letter in order
            if (cell := neighbour(shape, source, letter)) is not None
        )
        for source in range(shape.cells)
    ]
    for moves in leaving:
        for move in moves:
            move.onward = tuple(then for then in leaving[move.cell] if then.cell != move.source)
    return tuple(Move("", cell, cell, moves) for cell, moves in enumerate(leaving))


@cache
def moves_by_letter(shape: Shape, order: str = LETTERS) -> tuple[dict[str, Move], ...]:
    """The legal moves from each cell."""
    return tuple({move.letter: move for move in at.onward} for at in openings(shape, order))


def neighbour(shape: Shape, cell: int, letter: str) -> int | None:
    """The cell next to `cell` in a letter's direction, or None at the edge."""
    row, column = divmod(cell, shape.columns)
    row += (letter == "d") - (letter == "u")
    column += (letter == "r") - (letter == "l")
    inside = 0 <= row < shape.rows and 0 <= column < shape.columns
    return row * shape.columns + column if inside else None


def successors(board: Board, shape: Shape, order: str = LETTERS) -> dict[str, Board]:
    """The board after each legal move."""
    legal = openings(shape, order)[board.index(BLANK)].onward
    return {move.letter: board.translate(SWAP[board[move.cell]]) for move in legal}


def replay(board: Board, shape: Shape, letters: str) -> list[Board]:
    """The boards along a path, the first included. It ends early at an illegal move."""
    boards, legal, blank = [board], moves_by_letter(shape), board.index(BLANK)
    for letter in letters:
        if letter not in legal[blank]:
            break
        blank = legal[blank][letter].cell
        board = board.translate(SWAP[board[blank]])
        boards.append(board)
    return boards


def backwards(letters: str) -> str:
    """The same path, walked from its other end."""
    return letters[::-1].translate(OPPOSITE)
