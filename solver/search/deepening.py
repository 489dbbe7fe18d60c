"""Iterative deepening: depth-first search to depth 0, then 1, then 2, until it finds the goal."""

from itertools import count

from solver.puzzle.moves import slide
from solver.search.rounds import Rounds, StackSizes


def iterative_deepening(rounds: Rounds) -> StackSizes:
    start, goal, _ = rounds.puzzle
    for bound in count():
        stack = [(start, rounds.no_move, 0)]
        rounds.begin(bound, stack)
        while stack:
            yield len(stack)
            board, last_move, depth = stack.pop()
            if board == goal:
                return rounds.reach_goal(last_move, depth)
            if depth == bound:
                rounds.leave_at_bound(last_move, depth)
                continue
            for move in rounds.expand(board, last_move, depth):
                stack.append((slide(board, move), move, depth + 1))
