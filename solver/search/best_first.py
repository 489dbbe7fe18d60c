"""Best-first search: always take the node that looks best. Its priority says what that means."""

from collections.abc import Callable
from heapq import heappop, heappush

from solver.heuristics.estimate import Estimate, NoEstimate
from solver.puzzle.moves import SWAP
from solver.search.trace import Search, Trace


def uniform_cost(trace: Trace) -> Search:
    return best_first(trace, lambda g, h: g, NoEstimate(trace.puzzle.goal, trace.puzzle.shape))


def greedy(trace: Trace) -> Search:
    return best_first(
        trace, lambda g, h: h, trace.settings.estimate(trace.puzzle), prefers_cheaper=False
    )


def a_star(trace: Trace) -> Search:
    weight = trace.settings.weight
    if weight == 1:
        return best_first(trace, lambda g, h: g + h, trace.settings.estimate(trace.puzzle))
    # Rounded, or 1.1 * 10 would not tie with 11.
    return best_first(
        trace, lambda g, h: round(g + weight * h, 9), trace.settings.estimate(trace.puzzle)
    )


def best_first(
    trace: Trace,
    priority: Callable[[int, float], float],
    estimate: Estimate,
    *,
    prefers_cheaper: bool = True,
) -> Search:
    start, goal, _ = trace.puzzle
    settings = trace.settings
    boards, parents, moves = trace.boards, trace.parents, trace.moves
    estimates, entries, replaced_by = trace.estimates, trace.entries, trace.replaced_by
    test_on_generate = settings.goal_test == "generate"
    is_tree_search = settings.repeats == "ancestors"
    reopens = settings.repeats != "closed"
    # A heap entry is (priority, h or 0, ± row): the last two settle ties, and say which row it is.
    low_h_first = int(settings.ties == "low-h")
    age_sign = -1 if settings.ties == "newest" else 1

    reached = trace.reached_from(start)
    closed: set[int] = set()
    costs = [0]
    estimates.append(estimate(start))
    entries.append((priority(0, estimates[0]), 0, 0))
    frontier, estimate_after = entries.copy(), estimate.after

    while frontier:
        row = abs(heappop(frontier)[2])
        if row in replaced_by:
            continue  # a heap cannot drop an entry, so an outdated one is skipped when it surfaces
        if len(boards) > trace.pause_at:
            yield
        trace.taken.append(row)
        board = boards[row]
        if board == goal:
            return trace.finish(row)
        if not reopens:
            closed.add(row)
        g, parent_h = costs[row] + 1, estimates[row]
        for move in moves[row].onward:
            child = board.translate(SWAP[board[move.cell]])
            if child in reached:
                known = reached[child]
                if is_tree_search:
                    if trace.is_on_path(child, row):
                        continue
                elif prefers_cheaper and g < costs[known] and known not in closed:
                    replaced_by[known] = len(boards)
                else:
                    continue
            reached[child] = child_row = len(boards)
            h = estimate_after(move, child, parent_h)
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
