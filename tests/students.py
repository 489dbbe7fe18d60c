"""Writes searches in the many ways that students do, each sound or with one fault planted."""

from dataclasses import dataclass
from random import Random

from solver.reviewing.running.events import Program

GOALS = ("123456780", "012345678", "123804765")
BOARDS = {
    # How a board is spelt, made from its cells, and taken apart into them.
    "tuple": (lambda text: repr(tuple(map(int, text))), "tuple(cells)", "list(board)"),
    "string": (repr, "''.join(map(str, cells))", "[int(c) for c in board]"),
    "rows": (
        lambda text: repr([[int(c) or "_" for c in text[at : at + 3]] for at in (0, 3, 6)]),
        "[[c or '_' for c in cells[at : at + 3]] for at in (0, 3, 6)]",
        "[0 if c == '_' else c for row in board for c in row]",
    ),
    "minus one": (
        lambda text: repr([int(c) or -1 for c in text]),
        "[c or -1 for c in cells]",
        "[max(c, 0) for c in board]",
    ),
}
NODES = {
    "class": """
class Node:
    def __init__(self, board, parent, move, g, f):
        self.parent, self.move = parent, move
        self.board, self.g, self.f = board, g, f
""",
    "slots": """
class Node:
    __slots__ = ("g", "f", "board", "parent", "move")
    def __init__(self, board, parent, move, g, f):
        self.board, self.parent, self.move, self.g, self.f = board, parent, move, g, f
""",
    "named tuple": """
from collections import namedtuple
Node = namedtuple("Node", "board parent move g f")
""",
}
FRONTIERS = {
    # How it is made, added to, taken from, and tested for being empty.
    "heapq": (
        "frontier = []",
        "heapq.heappush(frontier, (node.f, next(order), node))",
        "current = heapq.heappop(frontier)[-1]",
        "frontier",
    ),
    "PriorityQueue": (
        "frontier = queue.PriorityQueue()",
        "frontier.put((node.f, -next(order), node))",
        "_, _, current = frontier.get()",
        "not frontier.empty()",
    ),
    "sorted": (
        "frontier = []",
        "frontier.append(node)",
        "frontier.sort(key=lambda each: each.f); current = frontier[0]; del frontier[0]",
        "frontier",
    ),
    "min": (
        "frontier = {}",
        "frontier[next(order)] = node",
        "best_key = min(frontier, key=lambda k: frontier[k].f); current = frontier.pop(best_key)",
        "frontier",
    ),
}
STARTS = {
    "source": "start = {spelt}",
    "input": "start = make([int(word) for word in input('Start? ').split()])",
    "arguments": "start = make([int(word) for word in sys.argv[2].split(',')])",
    "file": "start = make([int(word) for word in open('start.txt').read().split()])",
}
ANSWERS = {
    "length": "print('Solved in', len(moves) {extra}, 'moves; nodes expanded:', steps)",
    "moves": "print('Path:', moves{order})",
    "boards": "for board in boards:\n    print(*cells_of(board))",
    "file": "print('path_to_goal:', moves{order}, file=open('output.txt', 'w'))",
    "nothing": "",
}
HEURISTICS = {
    "manhattan": "abs(at // 3 - home // 3) + abs(at % 3 - home % 3)",
    "misplaced": "int(at != home)",
    "rows and columns": "(at // 3 != home // 3) + (at % 3 != home % 3)",
}

COMMON = """
import heapq, itertools, queue, sys

def make(cells):
    return {make}

def cells_of(board):
    return {cells}

GOAL = {goal}
TARGET = cells_of(GOAL)
steps = 0

def estimate(board):
    total = 0
    for at, tile in enumerate(cells_of(board)):
        if {is_counted}:
            home = TARGET.index(tile)
            total += {share}
    return total

def successors(board):
    cells = cells_of(board)
    blank = cells.index(0)
    for move, step in (("Up", -3), ("Down", 3), ("Left", -1), ("Right", 1)):
        to = blank + step
        if {is_legal}:
            new = cells[:]
            new[blank], new[to] = new[to], 0
            yield move, make(new), {cost}
"""
BEST_FIRST = """
def search(start):
    global steps
    order, best = itertools.count(), {{str(start): 0}}
    {new}
    node = Node(start, None, None, 0, 0)
    {add}
    while {has_more}:
        {take}
        steps += 1
        if current.board == GOAL:
            return current
        {trouble}
        for move, board, cost in successors(current.board):
            g = current.g + cost
            if {is_new}:
                best[str(board)] = g
                node = Node(board, current, move, g, {priority})
                if {is_early}:
                    return node
                {add}
"""
DEEPENING = """
def visit(current, bound, seen):
    global steps
    steps += 1
    if current.f > bound:
        return None
    if current.board == GOAL:
        return current
    for move, board, cost in successors(current.board):
        if str(board) not in seen:
            seen.add(str(board))
            g = current.g + cost
            found = visit(Node(board, current, move, g, {priority}), bound, seen)
            if found:
                return found
            {forget}

def search(start):
    for bound in itertools.count():
        g, board = 0, start
        found = visit(Node(start, None, None, 0, {priority}), bound, {{str(start)}})
        if found:
            return found
"""
ENDING = """
{start}
node = search(start)
if node is None:
    sys.exit("No solution")
boards, moves = [node.board], []
while node.parent:
    moves.insert(0, node.move)
    node = node.parent
    boards.insert(0, node.board)
{answer}
"""
PRIORITIES = {
    "astar": "g + estimate(board)",
    "idastar": "g + estimate(board)",
    "greedy": "estimate(board)",
    "bfs": "g",
    "ucs": "g",
    "iddfs": "g",
    "dfs": "-g",
}
IS_LEGAL = "0 <= to < 9 and (to // 3 == blank // 3 or to % 3 == blank % 3)"

FAULTS = {
    # The algorithms that it can be planted in, and the parts that it changes.
    "illegal-move": (("astar", "bfs"), {"is_legal": "0 <= to < 9"}),
    "missing-move": (("astar", "bfs"), {"is_legal": f"{IS_LEGAL} and (blank, to) != (4, 3)"}),
    "counts-blank": (("astar", "idastar"), {"is_counted": "True"}),
    "overestimates": (("astar", "idastar"), {"share": "abs(at - home) + 1"}),
    "other-heuristic": (("astar", "greedy"), {}),
    "no-g": (("astar",), {"priority": "estimate(board)"}),
    "no-h": (("astar", "idastar"), {"priority": "g"}),
    "other-algorithm": (("bfs",), {"priority": "g + estimate(board)"}),
    "keeps-first-path": (("astar",), {"is_new": "str(board) not in best"}),
    "visited-with-limit": (("iddfs", "idastar"), {"forget": "pass"}),
    "early-goal-test": (("ucs",), {"is_early": "board == GOAL"}),
    "too-long": (("astar",), {"priority": "g // 3 + estimate(board)"}),
    "wrong-answer": (("astar", "bfs", "iddfs"), {"extra": "+ 1", "order": "[::-1]"}),
    "gives-up": (("astar", "bfs"), {"trouble": "if current.g == 5 and steps > 8: break"}),
    "loops": (("greedy",), {"is_new": "True"}),
    "crashes": (("astar", "bfs"), {"trouble": "steps // (7 - current.g)"}),
}


@dataclass
class Student:
    program: Program
    meant: dict
    style: str


def easy_start(goal, random):
    """A few moves away, where a broken search looks the same as a sound one."""
    cells, before = [*goal], None
    for _ in range(random.randint(1, 3)):
        at = cells.index("0")
        near = [to for to in range(9) if abs(to // 3 - at // 3) + abs(to % 3 - at % 3) == 1]
        to = random.choice([each for each in near if each != before])
        cells[at], cells[to], before = cells[to], "0", at
    return "".join(cells)


def student(seed, algorithm=None, fault=None):
    random = Random(f"{seed} {algorithm} {fault}")
    algorithms, changes = FAULTS.get(fault, ([algorithm], {}))
    algorithm = random.choice(algorithms)
    tables = (BOARDS, NODES, FRONTIERS, STARTS, ANSWERS, HEURISTICS, GOALS)
    board, node, frontier, given, answer, heuristic, goal = (random.choice([*t]) for t in tables)
    meant = {"algorithm": algorithm}
    if fault == "wrong-answer":
        answer = random.choice(["length", "moves", "file"])
    if fault == "other-heuristic":
        heuristic, meant["heuristic"] = (
            random.choice(["misplaced", "rows and columns"]),
            "manhattan",
        )
    if fault == "counts-blank":
        heuristic = random.choice(["manhattan", "misplaced"])
    if fault == "keeps-first-path":  # with a weaker h it spoils hardly any start
        heuristic = "manhattan"
    if fault == "early-goal-test":  # which spoils no easy start, and this one under some ties
        goal, frontier, meant["board"] = GOALS[0], "heapq", "123086457"
    if algorithm == "ucs":
        meant["cost"] = "tile"
    spell, make, cells = BOARDS[board]
    start = easy_start(goal, random)
    parts = {
        **dict(zip(("new", "add", "take", "has_more"), FRONTIERS[frontier], strict=True)),
        "make": make,
        "cells": cells,
        "goal": spell(goal),
        "spelt": spell(start),
        "is_counted": "tile",
        "share": HEURISTICS[heuristic],
        "is_legal": IS_LEGAL,
        "cost": "cells[to]" if algorithm == "ucs" else "1",
        "priority": PRIORITIES[algorithm],
        "is_new": "str(board) not in best"
        if algorithm == "dfs"
        else "g < best.get(str(board), 999)",
        "is_early": "board == GOAL" if algorithm == "bfs" and random.random() < 0.5 else "False",
        "trouble": "pass",
        "forget": "seen.remove(str(board))",
        "extra": "",
        "order": "",
    } | changes
    search = DEEPENING if algorithm in ("iddfs", "idastar") else BEST_FIRST
    ending = ENDING.format(start=STARTS[given], answer=ANSWERS[answer])
    source = (COMMON + NODES[node] + search + ending).format(**parts)
    files = {"main.py": source} | ({"start.txt": " ".join(start)} if given == "file" else {})
    typed = " ".join(start) if given == "input" else ""
    words = ["ast", ",".join(start)] if given == "arguments" else []
    style = (
        f"{algorithm} {board}, {node}, {frontier}, {given}, {answer}, {heuristic}: {start} {goal}"
    )
    return Student(Program(files, "main.py", typed, words), meant, style)
