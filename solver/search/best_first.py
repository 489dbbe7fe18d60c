"""Best-first search: always take the node that looks cheapest."""

from collections.abc import Callable
from heapq import heappop, heappush

from solver.heuristics import estimate_for
from solver.puzzle.moves import SWAP
from solver.search.trace import Search, Trace


def a_star(trace: Trace) -> Search:
    return best_first(trace, lambda g, h: g + h)


def best_first(trace: Trace, priority: Callable[[int, float], float]) -> Search:
    start, goal, shape = trace.puzzle
    settings = trace.settings
    boards, parents, moves = trace.boards, trace.parents, trace.moves
    costs, estimates, entries = trace.costs, trace.estimates, trace.entries
    estimate = estimate_for(settings.heuristic, goal, shape)
    test_on_generate = settings.goal_test == "generate"
    # A heap entry is (priority, h or 0, ± row): the last two settle ties, and say which row it is.
    low_h_first = int(settings.ties == "low-h")
    age_sign = -1 if settings.ties == "newest" else 1

    reached = {start: trace.add_root(start)}
    costs.append(0)
    estimates.append(estimate(start))
    entries.append((priority(0, estimates[0]), 0, 0))
    frontier = entries.copy()

    while frontier:
        row = abs(heappop(frontier)[2])
        if row in trace.replaced_by:
            continue  # a heap cannot drop an entry, so an outdated one is skipped when it surfaces
        if len(boards) > trace.pause_at:
            yield
        trace.taken.append(row)
        board = boards[row]
        if board == goal:
            return trace.finish(row)
        g = costs[row] + 1
        for move in moves[row].onward:
            child = board.translate(SWAP[board[move.cell]])
            if child in reached:
                if costs[reached[child]] <= g:
                    continue
                trace.replaced_by[reached[child]] = len(boards)
            reached[child] = child_row = len(boards)
            h = estimate.after(move, child, estimates[row])
            entry = (priority(g, h), h * low_h_first, child_row * age_sign)
            heappush(frontier, entry)
            boards.append(child)
            parents.append(row)
            moves.append(move)
            costs.append(g)
            estimates.append(h)
            entries.append(entry)
            if test_on_generate and child == goal:
                return trace.finish(child_row)
    return None
