"""Best-first search: always take the node that looks best. Its priority says what that means."""

from collections import deque
from heapq import heappop, heappush

from solver.heuristics.estimate import Estimate, NoEstimate
from solver.puzzle.moves import SWAP
from solver.search.scores import Priority, Scores
from solver.search.trace import Search, Trace


def uniform_cost(trace: Trace) -> Search:
    return best_first(trace, lambda g, h: g, NoEstimate(trace.puzzle.goal, trace.puzzle.shape))


def greedy(trace: Trace) -> Search:
    return best_first(trace, lambda g, h: h, trace.settings.estimate(trace.puzzle))


def a_star(trace: Trace) -> Search:
    weight, estimate = trace.settings.weight, trace.settings.estimate(trace.puzzle)
    if weight == 1:
        return best_first(trace, lambda g, h: g + h, estimate)
    # Rounded, or 1.1 * 10 would not tie with 11.
    return best_first(trace, lambda g, h: round(g + weight * h, 9), estimate)


def best_first(trace: Trace, priority: Priority, estimate: Estimate) -> Search:
    start, goal, _ = trace.puzzle
    settings = trace.settings
    boards, parents, moves, scores = trace.boards, trace.parents, trace.moves, trace.scores
    replaced_by, estimate_after = trace.replaced_by, estimate.after
    test_on_generate = settings.goal_test == "generate"
    is_tree_search = settings.repeats == "ancestors"
    reopens = settings.repeats != "closed"
    minds_cost = priority(0, 0) < priority(1, 0)  # to greedy search, a cheaper path is no better
    take = deque[int].pop if settings.ties == "newest" else deque[int].popleft

    reached = trace.reached_from(start)
    closed: set[int] = set()
    known = Scores(priority, settings.ties)
    scores.append(known.add(0, estimate(start)))
    scores[0].tied.append(0)
    frontier = [scores[0].key]  # a heap of keys, each with its queue of rows

    while frontier:
        tied = known.tied[frontier[0]]
        row = take(tied)
        if not tied:
            heappop(frontier)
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
        g, parent_h = scores[row].g + 1, scores[row].h
        by_h = known.by_g_and_h[g]
        for move in moves[row].onward:
            child = board.translate(SWAP[board[move.cell]])
            if child in reached:
                rival = reached[child]
                if is_tree_search:
                    if trace.is_on_path(child, row):
                        continue
                elif minds_cost and g < scores[rival].g and rival not in closed:
                    replaced_by[rival] = len(boards)
                else:
                    continue
            reached[child] = child_row = len(boards)
            h = estimate_after(move, child, parent_h)
            score = by_h.get(h) or known.add(g, h)
            if not score.tied:
                heappush(frontier, score.key)
            score.tied.append(child_row)
            boards.append(child)
            parents.append(row)
            moves.append(move)
            scores.append(score)
            if test_on_generate and child == goal:
                return trace.finish(child_row)
    return None
