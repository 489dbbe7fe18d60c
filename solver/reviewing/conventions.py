"""The tie rule and the order of moves under which our own search takes the very same boards."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations, product

from solver.puzzle.board import Board, Puzzle
from solver.puzzle.moves import BOARD_ORDERS, LETTERS
from solver.search.algorithms import ALGORITHMS
from solver.search.settings import CHOICES, Settings

USUAL_ORDERS = (LETTERS, "lurd", "lrud", "urdl", "rldu")
ORDERS = (*dict.fromkeys([*USUAL_ORDERS, *map("".join, permutations(LETTERS))]), *BOARD_ORDERS)


def exactly(puzzle: Puzzle, settings: Settings, boards: Sequence[Board]) -> Settings | None:
    """The settings' own tie rule and order are tried first."""
    ties = CHOICES["ties"] if "ties" in ALGORITHMS[settings.algorithm].options else ()
    choices = dict.fromkeys([settings.ties, *ties]), dict.fromkeys([settings.order, *ORDERS])
    tried = (replace(settings, ties=tie, order=order) for tie, order in product(*choices))
    return next((each for each in tried if not first_difference(puzzle, each, boards)), None)


def first_difference(
    puzzle: Puzzle, settings: Settings, boards: Sequence[Board]
) -> tuple[int, Board] | None:
    """Where our own search first parts from the boards, and what it takes there, or took last.

    It looks ever further ahead, since most searches part within a few steps.
    """
    algorithm = ALGORITHMS[settings.algorithm]
    tree = algorithm.tree(puzzle, settings, 5 * len(boards))
    steps, goes_on = algorithm.search(tree), True
    for at, board in enumerate(boards):
        while goes_on and at == len(tree.taken):
            goes_on = tree.advance(steps, at + 4)
        if at == len(tree.taken):
            return at, boards[at - 1]
        if tree.boards[tree.taken[at]] != board:
            return at, tree.boards[tree.taken[at]]
    return None
