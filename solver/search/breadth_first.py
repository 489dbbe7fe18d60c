"""Breadth-first search (BFS): always take the node that has waited longest.

The frontier holds the nodes that are made but not yet taken. Here it is a queue, so every board
1 move away is taken before any that is 2 away, and so on. That makes the first path to the goal a
shortest one. The price is memory: it keeps every board. To expand a node is to make its children,
one for each move of the blank: up, down, left and right, unless another order is chosen.

A node is a number, its row in the search tree, which holds its board, its parent and the move that
made it. A search is a generator: it yields each node that it takes, so that it can be watched.
"""

from collections import deque

from solver.puzzle.board import Board
from solver.puzzle.moves import slide
from solver.search.frontiers import QUEUE
from solver.search.repeats import reached_boards
from solver.search.tree import Steps, Tree


def breadth_first(tree: Tree) -> Steps:
    return _search(tree, tree.puzzle.start, tree.puzzle.goal)


def reverse_breadth_first(tree: Tree) -> Steps:
    return _search(tree, tree.puzzle.goal, tree.puzzle.start)  # the tree reverses the path


def _search(tree: Tree, start: Board, goal: Board) -> Steps:
    boards, last_moves, add_child = tree.boards, tree.moves, tree.add_child
    # Two conventions of some courses. Both are off unless chosen, so skip them at first reading.
    tests_on_generate = tree.tests_on_generate  # stop as soon as a child is the goal
    skips_expanded = tree.skips_expanded  # let repeats wait too, and skip them when taken
    tree.frontier_rule = QUEUE  # only so that the page can list the frontier in order

    frontier = deque([tree.add_root(start)])
    reached = reached_boards(tree)  # a set, unless another rule for repeats is chosen
    reached.add(start)
    while frontier:
        node = frontier.popleft()
        yield node  # one step: the caller notes which node it took, and may pause here
        board = boards[node]
        if board == goal:
            return tree.found(node)
        if skips_expanded and tree.skip_if_expanded(node):
            continue
        for move in last_moves[node].onward:  # every move but the one straight back
            child = slide(board, move)
            if child not in reached:
                reached.add(child)
                frontier.append(add_child(child, node, move))
                if tests_on_generate and child == goal:
                    return tree.found(frontier[-1])
