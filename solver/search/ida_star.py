"""IDA*: depth-first rounds, each of which cuts off every node whose g + h is over a bound.

g is the cost of the path from the start to a node, and h is an estimate of the cost still to go.
The first bound is h(start), and each next one is the lowest g + h that was cut off. If h never
overestimates, no bound is higher than the cheapest path's cost, so the path it finds is cheapest.

It keeps no table of boards, only a stack. So it meets some boards many times, and each round does
the one before again, but it needs almost no memory where A* would run out.

`rounds` only keeps count and remembers the path. A puzzle with no path would keep this loop going,
so the caller checks parity first and stops it at a limit.
"""

from math import inf

from solver.heuristics.estimate import Node
from solver.search.rounds import Rounds, StackSizes


def ida_star(rounds: Rounds) -> StackSizes:
    # The heuristic makes the children, since a child's h is quick to work out from its parent's.
    # For that it keeps boards in a form of its own, which `prepare` gives.
    heuristic, expand = rounds.heuristic, rounds.expand
    start, goal = heuristic.prepare(rounds.puzzle.start), heuristic.prepare(rounds.puzzle.goal)
    start_h, make_children = heuristic(rounds.puzzle.start), heuristic.child_maker()

    bound = with_tolerance(start_h)
    while True:
        stack: list[Node] = [
            (start, rounds.no_move, 0, 0, start_h)
        ]  # board, last move, depth, g, h
        rounds.begin(bound, stack)
        lowest_cut_off = inf
        while stack:
            yield len(stack)  # one step: the caller notes the memory in use, and may pause here
            node = stack.pop()
            board, last_move, depth, _, _ = node
            if board == goal:
                return rounds.reach_goal(last_move, depth)
            moves = expand(board, last_move, depth)  # notes the path; gives all moves but back
            # A child at or over lowest_cut_off is cut off and cannot lower it, so it is not made.
            for child in make_children(node, moves, lowest_cut_off):
                _, _, _, g, h = child
                if g + h > bound:
                    lowest_cut_off = min(lowest_cut_off, g + h)
                else:
                    stack.append(child)
        bound = with_tolerance(lowest_cut_off)


def with_tolerance(bound: float) -> float:
    """Floats pick up rounding errors, which must not cut a node off."""
    return round(bound, 9) + 1e-9 if isinstance(bound, float) else bound
