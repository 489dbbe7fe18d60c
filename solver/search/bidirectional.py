"""Bidirectional search: breadth first from both ends, until the two trees touch."""

from solver.puzzle.moves import slide
from solver.search.breadth_first import breadth_first
from solver.search.frontiers import TWO_QUEUES
from solver.search.repeats import node_table
from solver.search.tree import Steps, Tree


def bidirectional(tree: Tree) -> Steps:
    """Whole layers at a time, so that the first contact between the sides is a shortest path."""
    start, goal, _ = tree.puzzle
    if start == goal:
        return (yield from breadth_first(tree))
    tree.frontier_rule = TWO_QUEUES

    layers = [[tree.add_root(start)], [tree.add_root(goal)]]
    reached = [node_table(tree), node_table(tree)]
    reached[0][start], reached[1][goal] = layers[0][0], layers[1][0]
    while layers[0] and layers[1]:
        side = 1 if len(layers[1]) < len(layers[0]) else 0
        ours, theirs = reached[side], reached[1 - side]
        layer, layers[side] = layers[side], []
        for node in layer:
            yield node
            for move in tree.moves[node].onward:
                child = slide(tree.boards[node], move)
                if child not in ours:
                    ours[child] = new = tree.add_child(child, node, move)
                    layers[side].append(new)
                    if child in theirs:
                        return tree.found(new, theirs[child])
