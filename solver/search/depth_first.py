"""Depth-first search (DFS): always take the newest node. Its paths can be very long."""

from solver.puzzle.moves import slide
from solver.search.frontiers import STACK
from solver.search.repeats import reached_boards
from solver.search.tree import Steps, Tree


def depth_first(tree: Tree) -> Steps:
    start, goal, _ = tree.puzzle
    limit = tree.settings.depth_limit
    tree.frontier_rule = STACK

    frontier = [(tree.add_root(start), 0)]
    reached = reached_boards(tree)
    reached.add(start)
    while frontier:
        node, depth = frontier.pop()
        yield node
        board = tree.boards[node]
        if board == goal:
            return tree.found(node)
        if tree.skips_expanded and tree.skip_if_expanded(node):
            continue
        if depth == limit:
            tree.not_expanded[node] = "at-limit"
            tree.outcome = "depth-limit"  # if the stack runs empty, that is why
            continue
        top = len(frontier)
        for move in tree.moves[node].onward:
            child = slide(board, move)
            if child not in reached:
                reached.add(child)
                new = tree.add_child(child, node, move)
                frontier.insert(top, (new, depth + 1))  # under its elder siblings, which go first
                if tree.tests_on_generate and child == goal:
                    return tree.found(new)
