"""Iterative deepening: depth-first rounds under a growing bound, in almost no memory."""

from math import inf

from solver.heuristics.estimate import Estimate, NoEstimate
from solver.puzzle.moves import SWAP, Move
from solver.search.trace import NO_PARENT, Round, Search, Trace


def iterative_deepening(trace: Trace) -> Search:
    # With no h, every child of a node at the bound is over it, so that node is not expanded.
    return _deepen(trace, NoEstimate(trace.puzzle.goal, trace.puzzle.shape), stops_at_bound=True)


def ida_star(trace: Trace) -> Search:
    return _deepen(trace, trace.settings.estimate(trace.puzzle), stops_at_bound=False)


def _deepen(trace: Trace, estimate: Estimate, *, stops_at_bound: bool) -> Search:
    start, goal, _ = trace.puzzle
    expanded = generated = 0
    is_recording = True
    path: dict[int, Move] = {}  # by depth, the moves to the node in hand
    bound = start_h = estimate(start)

    while True:
        root = trace.add_root(start) if is_recording else NO_PARENT
        trace.rounds.append(Round(bound, root if is_recording else None))
        if is_recording:
            trace.estimates.append(start_h)
        generated += 1
        next_bound = bound + 1 if stops_at_bound else inf
        stack = [(start, trace.opening(start), 0, start_h, root)]
        while stack:
            if generated > trace.pause_at:
                trace.totals = (expanded, generated)
                yield
            if is_recording and generated > trace.record:
                is_recording, trace.outran_record = False, True
            board, arrival, g, h, row = stack.pop()
            path[g] = arrival
            if is_recording:
                trace.taken.append(row)
            if board == goal:
                trace.totals = (expanded, generated)
                if is_recording:
                    return trace.finish(row)
                trace.solution = "".join(path[depth].letter for depth in range(g + 1))
                return None
            if stops_at_bound and g == bound:
                if is_recording:
                    trace.unexpanded.add(row)
                continue
            expanded += 1
            generated += len(arrival.onward)
            top, g, child_row = len(stack), g + 1, NO_PARENT
            for move in arrival.onward:
                child = board.translate(SWAP[board[move.cell]])
                child_h = estimate.after(move, child, h)
                f = g + child_h
                if is_recording:
                    child_row = trace.add(child, row, move)
                    trace.estimates.append(child_h)
                    if f > bound:
                        trace.cut_off.append(child_row)
                if f <= bound:
                    stack.insert(top, (child, move, g, child_h, child_row))
                elif f < next_bound:
                    next_bound = f
        bound = next_bound
