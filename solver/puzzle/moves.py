"""Moves. A move is a letter, u d l r, for the way the blank goes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from solver.puzzle.board import BLANK, MAX_SIDE, Board, Shape

LETTERS = "udlr"
OPPOSITE = str.maketrans("udlr", "durl")

SWAP = [bytes.maketrans(bytes([BLANK, tile]), bytes([tile, BLANK])) for tile in range(MAX_SIDE**2)]
"""A move swaps the blank with one tile, so it is one call: `board.translate(SWAP[tile])`."""

MOVE_COSTS: dict[str, Sequence[int]] = {"unit": [1] * MAX_SIDE**2, "tile": [*range(MAX_SIDE**2)]}
"""What it costs to slide each tile."""
BOARD_ORDERS = ("tile", "board")
"""The orders of successors that depend on the board, unlike an order of letters."""


@dataclass(slots=True, eq=False)
class Move:
    """The blank's step from one cell to the next, linked to the moves that can follow."""

    letter: str
    source: int
    cell: int
    number: int
    """Its place in a table with an entry for each cell and letter."""
    legal: tuple[Move, ...] = field(default=(), repr=False)
    """All the next moves, in order."""
    onward: tuple[Move, ...] = field(default=(), repr=False)
    """Those that a search tries: usually all but the one that would only undo this."""
    # Worked out once, since IDA* needs them millions of times.
    onward_reversed: tuple[Move, ...] = field(default=(), repr=False)
    tried: int = 0
    left_out: int = 0

    def followed_by(self, legal: Iterable[Move], onward: Iterable[Move]) -> Move:
        self.legal, self.onward = tuple(legal), tuple(onward)
        self.onward_reversed = self.onward[::-1]
        self.tried, self.left_out = len(self.onward), len(self.legal) - len(self.onward)
        return self


def slide(board: Board, move: Move) -> Board:
    return board.translate(SWAP[board[move.cell]])


@cache
def openings(shape: Shape, order: str = LETTERS, goes_back: bool = False) -> tuple[Move, ...]:
    """For each cell, the empty move that leaves the blank there: every legal move can follow."""
    leaving = [
        [
            Move(letter, source, cell, source * len(LETTERS) + LETTERS.index(letter))
            for letter in order
            if (cell := neighbour(shape, source, letter)) is not None
        ]
        for source in range(shape.cells)
    ]
    for moves in leaving:
        for move in moves:
            legal = leaving[move.cell]
            move.followed_by(
                legal, (then for then in legal if goes_back or then.cell != move.source)
            )
    return tuple(Move("", c, c, -1).followed_by(moves, moves) for c, moves in enumerate(leaving))


def in_order(move: Move, board: Board, order: str) -> Move:
    """The move that made `board`, with those after it sorted by their tiles or their boards."""
    by_tile = order == "tile"
    legal = sorted(move.legal, key=lambda then: board[then.cell] if by_tile else slide(board, then))
    return _reordered(move, tuple(legal))


@cache
def _reordered(move: Move, legal: tuple[Move, ...]) -> Move:
    return replace(move).followed_by(legal, (then for then in legal if then in move.onward))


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
    return {move.letter: slide(board, move) for move in legal}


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
