"""Iterative deepening: depth-first rounds under a growing bound, in almost no memory.

h is the larger of two sums of look-ups (a heuristic with one sum has 0 for the other). A node
carries its slack under each, bound - g - sum, and is cut off when either falls below zero.
"""

from math import inf

from solver.heuristics.estimate import Estimate, NoEstimate
from solver.heuristics.lookups import constant, total
from solver.puzzle.board import BLANK
from solver.puzzle.moves import LETTERS
from solver.search.detours import detours, skips_detours
from solver.search.lookup_moves import EXPANDED, GENERATED, Node, Slide, node_of, opening_slides
from solver.search.recorder import Recorder
from solver.search.trace import Search, Trace

_DIVE = 330
"""Expansions in one dive. Recursion is the fast way down, but only a loop can pause.
Three times this must fit in a field of the tally."""

_NO_DEPTH = 10**9

Waiting = tuple[Node, Slide, int, float, float]
"""A node, the slide that made it, its g, and its two slacks."""


def iterative_deepening(trace: Trace) -> Search:
    # With no h, every child of a node at the bound is over it, so that node is not expanded.
    return _deepen(trace, NoEstimate(trace.puzzle.goal, trace.puzzle.shape), stops_at_bound=True)


def ida_star(trace: Trace) -> Search:
    return _deepen(trace, trace.settings.estimate(trace.puzzle), stops_at_bound=False)


def _deepen(trace: Trace, estimate: Estimate, *, stops_at_bound: bool) -> Search:
    start, goal, shape = trace.puzzle
    first, second, *_ = *estimate.sums, constant(shape)
    order = trace.settings.order
    skipped = detours(shape, order) if skips_detours(trace.settings, shape) else frozenset()
    opening = opening_slides((first, second), goal, shape, order, skipped)[start.index(BLANK)]
    target = node_of(goal, (first, second))
    path: list[Slide] = []  # by depth, the slides down to the node in hand
    postponed: list[Waiting] = []
    expanded = generated = duplicates = tally = allowance = 0
    last_expanded = nearest_miss = -inf

    def is_goal(node: Node, g: int) -> bool:
        node[path[g].cell] = BLANK  # left stale elsewhere, since no move reads it
        if node == target:
            trace.solution = "".join(slide.move.letter for slide in path[: g + 1])
        return trace.solution is not None

    def dive(node: Node, arrival: Slide, g: int, slack: float, other_slack: float) -> bool:
        """Searches below a node, in place. Once its allowance is spent it postpones the rest."""
        nonlocal tally, nearest_miss
        path[g] = arrival
        if arrival.reaches_home and is_goal(node, g):
            return True
        slides = arrival.onward
        if g >= last_expanded:
            if g > last_expanded:
                return False
            if trace.outran_record:  # its children are only tested, and most cannot be the goal
                slides = arrival.homeward
        tally += arrival.tally
        for slide in slides:
            tile = node[slide.cell]
            slot, table, change = slide.first[tile]
            old = node[slot]
            new = old + change
            left = slack - 1 + table[old] - table[new]
            if left > nearest_miss:
                other_slot, table, change = slide.second[tile]
                other_old = node[other_slot]
                other_new = other_old + change
                other_left = other_slack - 1 + table[other_old] - table[other_new]
                if left >= 0 and other_left >= 0:
                    node[slide.source] = tile
                    node[slot] = new
                    node[other_slot] = other_new
                    if tally >= allowance:
                        postponed.append((node.copy(), slide, g + 1, left, other_left))
                    elif dive(node, slide, g + 1, left, other_left):
                        return True
                    node[slide.cell] = tile
                    node[slot] = old
                    node[other_slot] = other_old
                elif other_left > nearest_miss:
                    nearest_miss = min(left, other_left)
        return False

    bound = estimate(start)
    recorder = Recorder(trace, estimate)
    while True:
        last_expanded, nearest_miss = (bound - 1, -1) if stops_at_bound else (_NO_DEPTH, -inf)
        # Fractions pick up rounding errors, which must not cut a node off.
        room = bound + 1e-9 if isinstance(bound, float) else bound
        slacks = room - total(first, start), room - total(second, start)
        stack: list[Waiting] = [(node_of(start, (first, second)), opening, 0, *slacks)]
        generated += 1
        recorder.begin_round(bound)
        while stack:
            if generated > trace.pause_at:
                trace.totals = (expanded, generated, duplicates)
                yield
            trace.outran_record |= generated > trace.record
            # A recorded step is a dive of one expansion, which postpones all its children.
            expansions = min(_DIVE, 1 + (trace.stop_at - generated) // len(LETTERS))
            tally, allowance = 0, EXPANDED * (expansions if trace.outran_record else 1)
            if len(path) <= stack[-1][2] + _DIVE:
                path += [opening] * 2 * _DIVE
            waiting = stack.pop()
            is_solved = dive(*waiting)
            expanded += tally // EXPANDED
            generated += tally % EXPANDED // GENERATED
            duplicates += tally % GENERATED
            if not trace.outran_record:
                recorder.step(waiting[1] if tally else None, [kept for _, kept, *_ in postponed])
            if is_solved:
                trace.totals = (expanded, generated, duplicates)
                return
            stack += reversed(postponed)
            postponed.clear()
        bound = round(room - nearest_miss, 9)
