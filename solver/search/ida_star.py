"""IDA*: depth-first rounds, each of which cuts off every node whose g + h is over a bound.

g is the cost of the path from the start to a node, and h is an estimate of the cost still to go.
The first bound is h(start), and each next one is the lowest g + h that was cut off. If h never
overestimates, no bound is higher than the cheapest path's cost, so the path it finds is cheapest.

It keeps no table of boards, only a stack. So it meets some boards many times, and each round does
the one before again, but it needs almost no memory where A* would run out.
"""

from math import inf

from solver.heuristics.estimate import Node
from solver.search.rounds import Heights, Rounds


def ida_star(rounds: Rounds) -> Heights:
    # The heuristic keeps boards in the form that it is quickest on, so it makes the children too.
    heuristic, expand = rounds.heuristic, rounds.expand
    start, goal = heuristic.prepare(rounds.puzzle.start), heuristic.prepare(rounds.puzzle.goal)
    start_h, make_children = heuristic(rounds.puzzle.start), heuristic.child_maker()

    bound = with_tolerance(start_h)
    while True:
        stack: list[Node] = [(start, rounds.no_move, 0, 0, start_h)]
        rounds.begin(bound, stack)
        lowest_cut_off = inf
        while stack:
            yield len(stack)  # one step: the caller notes the memory in use, and may pause here
            board, last_move, depth, _, _ = node = stack.pop()
            if board == goal:
                return rounds.reach_goal(last_move, depth)
            moves = expand(board, last_move, depth)  # every move but the one straight back
            # A child at or over lowest_cut_off would change nothing, so it need not be made.
            for child in make_children(node, moves, lowest_cut_off):
                _, _, _, g, h = child
                if g + h > bound:
                    lowest_cut_off = min(lowest_cut_off, g + h)
                else:
                    stack.append(child)
        bound = with_tolerance(lowest_cut_off)


def with_tolerance(bound: float) -> float:
    """Fractions pick up rounding errors, which must not cut a node off."""
    return round(bound, 9) + 1e-9 if isinstance(bound, float) else bound
