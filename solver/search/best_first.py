"""Best-first search: always take the node with the lowest score, which is called its priority.

g is the cost of the path from the start to a node, and h is an estimate of the cost still to go.
Uniform cost, greedy search and A* are one loop, with g, h and g + h as the priority.

A* finds a cheapest path if h never overestimates. Until it finds one, some node on such a path
is waiting, with g + h no higher than that path's cost. That node is taken before any costlier path
to the goal. So we test the goal only when it is taken, and keep a cheaper path to a known board.

A node is a number, its row in the search tree, which holds its board, its parent and its move.
"""

from solver.puzzle.moves import slide
from solver.search.frontiers import Priority, PriorityFrontier
from solver.search.repeats import reached_nodes
from solver.search.tree import Steps, Tree


def uniform_cost(tree: Tree) -> Steps:
    return best_first(tree, lambda g, h: g)


def greedy(tree: Tree) -> Steps:
    return best_first(tree, lambda g, h: h)


def a_star(tree: Tree) -> Steps:
    weight = tree.settings.weight
    if weight == 1:
        return best_first(tree, lambda g, h: g + h)
    # A weight above 1 gives up the cheapest path for speed.
    # In floats 1.1 * 50 is not quite 55, so we round to keep such ties.
    return best_first(tree, lambda g, h: round(g + weight * h, 9))


def best_first(tree: Tree, priority: Priority) -> Steps:
    start, goal = tree.puzzle.start, tree.puzzle.goal
    boards, last_moves = tree.boards, tree.moves
    # Two conventions of some courses. Both are off unless chosen, so skip them at first reading.
    tests_on_generate = tree.tests_on_generate  # stop as soon as a child is the goal
    skips_expanded = tree.skips_expanded  # let repeats wait too, and skip them when taken

    frontier = PriorityFrontier(tree, priority)  # works out each node's g and h as it is added
    # `reached` has the best node so far for each board. When `is_cheaper_path` says yes, it also
    # takes the old node out of the frontier. If that was expanded already, the board will be again.
    # For greedy search, which ignores g, it always says no.
    reached, is_cheaper_path = reached_nodes(tree, frontier)
    reached[start] = frontier.add_root(start)
    add_to_frontier = frontier.add
    for node in frontier:  # each turn pops the lowest priority; on a tie lowest h, then oldest
        yield node  # one step: the caller notes which node it took, and may pause here
        board = boards[node]
        if board == goal:
            return tree.found(node)
        if skips_expanded and tree.skip_if_expanded(node):
            continue
        for move in last_moves[node].onward:  # every move but the one straight back
            child = slide(board, move)
            if child not in reached or is_cheaper_path(child, node, move):
                reached[child] = new_node = add_to_frontier(child, node, move)
                if tests_on_generate and child == goal:
                    return tree.found(new_node)
