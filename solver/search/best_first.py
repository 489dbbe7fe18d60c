"""Best-first search: always take the node that looks best. Its priority says what that means."""

from collections import deque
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
    weight, estimate = trace.settings.weight, trace.settings.estimate(trace.puzzle)
    if weight == 1:
        return best_first(trace, lambda g, h: g + h, estimate)
    # Rounded, or 1.1 * 10 would not tie with 11.
    return best_first(trace, lambda g, h: round(g + weight * h, 9), estimate)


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
    estimates, keys, replaced_by = trace.estimates, trace.keys, trace.replaced_by
    test_on_generate = settings.goal_test == "generate"
    is_tree_search = settings.repeats == "ancestors"
    reopens = settings.repeats != "closed"
    low_h_first = settings.ties == "low-h"
    take = deque[int].pop if settings.ties == "newest" else deque[int].popleft

    reached = trace.reached_from(start)
    closed: set[int] = set()
    costs, estimate_after = [0], estimate.after
    estimates.append(estimate(start))
    keys.append((priority(0, estimates[0]), estimates[0] if low_h_first else 0))
    # Thousands of nodes share a few dozen keys, so the heap holds keys and each key has a queue.
    heap, waiting = keys.copy(), {keys[0]: deque([0])}

    while heap:
        tied = waiting[heap[0]]
        row = take(tied)
        if not tied:
            del waiting[heappop(heap)]
        if row in replaced_by:
            continue  # skipping an outdated row when it comes up is cheaper than removing it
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
            key = (priority(g, h), h if low_h_first else 0)
            if key in waiting:
                waiting[key].append(child_row)
            else:
                waiting[key] = deque([child_row])
                heappush(heap, key)
            boards.append(child)
            parents.append(row)
            moves.append(move)
            costs.append(g)
            estimates.append(h)
            keys.append(key)
            if test_on_generate and child == goal:
                return trace.finish(child_row)
    return None
