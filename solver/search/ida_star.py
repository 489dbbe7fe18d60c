"""IDA*: depth-first rounds, each of which cuts off every node whose g + h is over a bound.

g is the cost of the path from the start to a node, and h is an estimate of the cost still to go.
The first bound is h(start), and each next one is the lowest g + h that was cut off. If h never
overestimates, no bound is higher than the cheapest path's cost, so the path it finds is cheapest.

It keeps no table of boards, only a stack. So it meets some boards many times, and each round
repeats the work of the last, but it needs almost no memory where A* would run out.

`rounds` holds the puzzle and the heuristic, and records the counts and the path. With no path this
loop would never end, so the caller checks that the board can be solved, and sets a node limit.
"""

from math import inf

from solver.search.rounds import Rounds, Taken


def ida_star(rounds: Rounds) -> Taken:
    # The heuristic makes the children, since a child's h is quick to work out from its parent's.
    # `prepare` lets it keep notes beside a board's tiles. Most heuristics keep none.
    heuristic, puzzle = rounds.heuristic, rounds.puzzle
    start, goal = heuristic.prepare(puzzle.start), heuristic.prepare(puzzle.goal)
    start_h, make_children = heuristic(puzzle.start), heuristic.child_maker()

    stack = rounds.stack  # a list of nodes, each (board, last move, moves so far, g, h)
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
            # A child for each move but the one straight back. The first move's ends up on top.
            # To save time, any with g + h >= lowest_cut_off may be left out: it changes nothing.
            for child in make_children(node, lowest_cut_off):
                _, _, _, g, h = child
                if g + h > bound:
                    lowest_cut_off = min(lowest_cut_off, g + h)
                else:
                    stack.append(child)
        bound = with_tolerance(lowest_cut_off)


def with_tolerance(bound: float) -> float:
    """With a weight or Euclidean h, g + h is a float. Rounding errors must not cut a node off."""
    return round(bound, 9) + 1e-9 if isinstance(bound, float) else bound
