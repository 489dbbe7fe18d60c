"""Hill climbing: go to the successor with the lowest h, for as long as that is downhill."""

from solver.puzzle.moves import slide
from solver.search.frontiers import BY_H_IN_LAYERS
from solver.search.tree import Steps, Tree


def hill_climbing(tree: Tree) -> Steps:
    start, goal, _ = tree.puzzle
    tree.frontier_rule, h = BY_H_IN_LAYERS, tree.note_h

    node = tree.add_root(start)
    while True:
        yield node
        board = tree.boards[node]
        if board == goal:
            return tree.found(node)
        children = [tree.add_child(slide(board, m), node, m) for m in tree.moves[node].onward]
        best = min([node, *children], key=h)  # among equals, the first
        tree.drop([child for child in children if child != best], "passed-over")
        if best == node:
            return tree.stuck()
        node = best
