"""Iterative deepening: depth-first search to depth 0, then 1, then 2, until it finds the goal."""

from itertools import count

from solver.puzzle.moves import slide
from solver.search.rounds import Rounds, Taken


def iterative_deepening(rounds: Rounds) -> Taken:
    start, goal, _ = rounds.puzzle
    stack = rounds.stack
    for bound in count():
        rounds.begin(bound)
        stack.append((start, rounds.no_move, 0))
        while stack:
            node = stack.pop()
            yield node
            board, last_move, depth = node
            if board == goal:
                return rounds.reach_goal()
            if depth == bound:
                rounds.leave_at_bound(last_move)
                continue
            for move in last_move.onward_reversed:  # so that the first move ends up on top
                stack.append((slide(board, move), move, depth + 1))
