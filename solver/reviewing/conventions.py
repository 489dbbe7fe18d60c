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
    return next((each for each in tried if _takes(puzzle, each, boards)), None)


def _takes(puzzle: Puzzle, settings: Settings, boards: Sequence[Board]) -> bool:
    """It looks ever further ahead, since most searches part from the boards within a few steps."""
    algorithm = ALGORITHMS[settings.algorithm]
    tree = algorithm.tree(puzzle, settings, 5 * len(boards))
    steps, done, goes_on = algorithm.search(tree), 0, True
    while goes_on and done < len(boards):
        goes_on = tree.advance(steps, done + 4)
        taken = [tree.boards[row] for row in tree.taken[done : len(boards)]]
        if not taken or taken != boards[done : done + len(taken)]:
            return False
        done += len(taken)
    return done == len(boards)
