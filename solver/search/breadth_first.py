"""Breadth-first search: from the start, from the goal, and from both."""

from solver.puzzle.board import Board
from solver.puzzle.moves import SWAP
from solver.search.trace import Search, Trace


def breadth_first(trace: Trace) -> Search:
    return _spread(trace, trace.puzzle.start, trace.puzzle.goal)


def reverse_breadth_first(trace: Trace) -> Search:
    return _spread(trace, trace.puzzle.goal, trace.puzzle.start)


def _spread(trace: Trace, origin: Board, target: Board) -> Search:
    boards, parents, moves = trace.boards, trace.parents, trace.moves
    test_on_generate = trace.settings.goal_test == "generate"
    drops_all_repeats = trace.settings.repeats != "ancestors"
    reached = trace.reached_from(origin)

    # Rows are added in the order that they will be taken, so the list of boards is the queue.
    for row, board in enumerate(boards):
        if len(boards) > trace.pause_at:
            yield
        trace.taken.append(row)
        if board == target:
            return trace.finish(row)
        for move in moves[row].onward:
            child = board.translate(SWAP[board[move.cell]])
            if child in reached and (drops_all_repeats or trace.is_on_path(child, row)):
                continue
            reached[child] = row
            boards.append(child)
            parents.append(row)
            moves.append(move)
            if test_on_generate and child == target:
                return trace.finish(len(boards) - 1)
    return None


def bidirectional(trace: Trace) -> Search:
    """Whole layers at a time, so that the first contact between the sides is a shortest path."""
    start, goal, _ = trace.puzzle
    if start == goal:
        return (yield from breadth_first(trace))
    reached = [trace.reached_from(start), trace.reached_from(goal)]
    layers = [[reached[0][start]], [reached[1][goal]]]

    while all(layers):
        side = int(len(layers[1]) < len(layers[0]))
        ours, theirs = reached[side], reached[1 - side]
        layer, layers[side] = layers[side], []
        for row in layer:
            if len(trace.boards) > trace.pause_at:
                yield
            trace.taken.append(row)
            board = trace.boards[row]
            for move in trace.moves[row].onward:
                child = board.translate(SWAP[board[move.cell]])
                if child in ours:
                    continue
                ours[child] = child_row = trace.add(child, row, move)
                layers[side].append(child_row)
                if child in theirs:
                    return trace.finish(child_row, theirs[child])
    return None
