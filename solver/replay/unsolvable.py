"""Why a board cannot be solved, and the nearest puzzles that can."""

from itertools import combinations

from solver.heuristics import estimate_for
from solver.messages import Message, say
from solver.puzzle.board import NAMED_GOALS, Puzzle, swap_tiles
from solver.puzzle.parity import blank_row, blank_row_counts, inversions, is_solvable


def why_unsolvable(puzzle: Puzzle) -> Message:
    start, goal, shape = puzzle
    counts = {"count": len(inversions(start)), "goal": len(inversions(goal))}
    if not blank_row_counts(shape):
        return say("unsolvable.odd-width", **counts)
    rows = {"row": blank_row(start, shape) + 1, "goal_row": blank_row(goal, shape) + 1}
    return say("unsolvable.even-width", **counts, **rows)


def best_swap(puzzle: Puzzle) -> tuple[int, int]:
    """Any swap of two tiles flips parity. The one that gets nearest the goal undoes most slips."""
    start, goal, shape = puzzle
    manhattan = estimate_for("manhattan", goal, shape)
    pairs = combinations(range(1, shape.cells), 2)
    return min(pairs, key=lambda pair: manhattan(swap_tiles(start, *pair)))


def reachable_goal(puzzle: Puzzle) -> str | None:
    """A well-known goal that the start can reach: it may come from a book that uses that one."""
    for name, goal in NAMED_GOALS.items():
        if is_solvable(puzzle._replace(goal=goal(puzzle.shape))):
            return name
    return None
