"""Breadth-first search."""

from solver.puzzle.moves import SWAP
from solver.search.trace import Search, Trace


def breadth_first(trace: Trace) -> Search:
    start, goal, _ = trace.puzzle
    boards, parents, moves = trace.boards, trace.parents, trace.moves
    test_on_generate = trace.settings.goal_test == "generate"
    reached = {start: trace.add_root(start)}

    # Rows are added in the order that they will be taken, so the list of boards is the queue.
    for row, board in enumerate(boards):
        if len(boards) > trace.pause_at:
            yield
        trace.taken.append(row)
        if board == goal:
            return trace.finish(row)
        for move in moves[row].onward:
            child = board.translate(SWAP[board[move.cell]])
            if child in reached:
                continue
            reached[child] = row
            boards.append(child)
            parents.append(row)
            moves.append(move)
            if test_on_generate and child == goal:
                return trace.finish(len(boards) - 1)
    return None
