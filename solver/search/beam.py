"""Beam search: breadth first, but each layer keeps only the few boards with the lowest h."""

from solver.puzzle.moves import slide
from solver.search.frontiers import BY_H_IN_LAYERS
from solver.search.tree import Steps, Tree


def beam(tree: Tree) -> Steps:
    start, goal, _ = tree.puzzle
    width = tree.settings.width
    tree.frontier_rule, h = BY_H_IN_LAYERS, tree.note_h

    layer, reached = [tree.add_root(start)], {start}
    while layer:
        children = []
        for node in layer:
            yield node
            board = tree.boards[node]
            if board == goal:
                return tree.found(node)
            for move in tree.moves[node].onward:
                child = slide(board, move)
                if child not in reached:
                    reached.add(child)
                    children.append(tree.add_child(child, node, move))
        children.sort(key=h)  # among equals, the oldest first
        layer = children[:width]
        tree.drop(children[width:], "passed-over")
    return tree.stuck()
