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

from solver.search.rounds import Rounds, Taken


def ida_star(rounds: Rounds) -> Taken:
    # The heuristic makes the children, since a child's h is quick to work out from its parent's.
    # For that it keeps boards in a form of its own, which `prepare` gives.
    heuristic, puzzle = rounds.heuristic, rounds.puzzle
    start, goal = heuristic.prepare(puzzle.start), heuristic.prepare(puzzle.goal)
    start_h, make_children = heuristic(puzzle.start), heuristic.child_maker()

    stack = rounds.stack  # a list of nodes, each (board, last move, depth, g, h)
    bound = with_tolerance(start_h)
    while True:
        rounds.begin(bound)
        stack.append((start, rounds.no_move, 0, 0, start_h))
        lowest_cut_off = inf
        while stack:
            node = stack.pop()
            yield node  # one step: the caller counts it and notes the path, and may pause here
            board = node[0]
            if board == goal:
                return rounds.reach_goal()
            # A child at or over lowest_cut_off is cut off and cannot lower it, so it is not made.
            for child in make_children(node, lowest_cut_off):
                _, _, _, g, h = child
                if g + h > bound:
                    lowest_cut_off = min(lowest_cut_off, g + h)
                else:
                    stack.append(child)
        bound = with_tolerance(lowest_cut_off)


def with_tolerance(bound: float) -> float:
    """Floats pick up rounding errors, which must not cut a node off."""
    return round(bound, 9) + 1e-9 if isinstance(bound, float) else bound
