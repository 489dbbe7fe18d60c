"""Depth-first search."""

from solver.puzzle.board import Board
from solver.puzzle.moves import SWAP
from solver.search.trace import Search, Trace


def depth_first(trace: Trace) -> Search:
    start, goal, _ = trace.puzzle
    settings = trace.settings
    test_on_generate = settings.goal_test == "generate"
    reached = trace.reached_from(start)
    on_path: dict[Board, int] = {}
    repeats = on_path if settings.repeats == "ancestors" else reached
    stack = [(reached[start], 0)]

    while stack:
        if len(trace.boards) > trace.pause_at:
            yield
        row, depth = stack.pop()
        trace.taken.append(row)
        board = trace.boards[row]
        if board == goal:
            return trace.finish(row)
        if depth == settings.depth_limit:
            trace.unexpanded.add(row)
            continue
        while len(on_path) > depth:
            on_path.popitem()
        on_path[board] = row
        top = len(stack)
        for move in trace.moves[row].onward:
            child = board.translate(SWAP[board[move.cell]])
            if child in repeats:
                continue
            reached[child] = child_row = trace.add(child, row, move)
            stack.insert(top, (child_row, depth + 1))  # under its elder siblings, which go first
            if test_on_generate and child == goal:
                return trace.finish(child_row)
    return None
