"""Parity: the one thing no move changes, and so the test of whether a goal can be reached."""

from itertools import combinations

from solver.puzzle.board import BLANK, Board, Puzzle, Shape


def inversions(board: Board) -> list[tuple[int, int]]:
    """The pairs of tiles in which the larger comes first, reading row by row."""
    tiles = [tile for tile in board if tile != BLANK]
    return [(first, second) for first, second in combinations(tiles, 2) if first > second]


def blank_row(board: Board, shape: Shape) -> int:
    return board.index(BLANK) // shape.columns


def blank_row_counts(shape: Shape) -> bool:
    """Moving up or down carries a tile past `columns - 1` others: an odd number on even widths."""
    return shape.columns % 2 == 0


def parity(board: Board, shape: Shape) -> int:
    return (len(inversions(board)) + blank_row(board, shape) * blank_row_counts(shape)) % 2


def is_solvable(puzzle: Puzzle) -> bool:
    return parity(puzzle.start, puzzle.shape) == parity(puzzle.goal, puzzle.shape)
