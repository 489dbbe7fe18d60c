"""Writes a search or a path as a student might, in a seeded mix of layouts and words.

It shares no code with the solver. A fault is planted in the work itself, not in its text.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from tests import oracle

GOALS = [oracle.GOAL, (0, 1, 2, 3, 4, 5, 6, 7, 8), (1, 2, 3, 8, 0, 4, 7, 6, 5)]
STEPS = {"u": -3, "d": 3, "l": -1, "r": 1}


def moved(board, letter):
    at = board.index(0)
    to = at + STEPS[letter]
    if not 0 <= to < 9 or (letter in "lr" and to // 3 != at // 3):
        return None
    new = [*board]
    new[at], new[to] = new[to], 0
    return tuple(new)


def shortest(start, goal):
    layer, seen = {start: ""}, {start}
    while goal not in layer:
        layer = {
            new: path + letter
            for board, path in layer.items()
            for letter in STEPS
            if (new := moved(board, letter)) and new not in seen
        }
        seen |= layer.keys()
    return layer[goal]


def start_near(goal, distance, random):
    while True:
        board = goal
        for _ in range(distance + 4):
            board = moved(board, random.choice("udlr")) or board
        if len(shortest(board, goal)) == distance:
            return board


def h_of(name, board, goal):
    homes = [(cell, goal.index(tile)) for cell, tile in enumerate(board) if tile]
    if name == "misplaced":
        return sum(cell != home for cell, home in homes)
    return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in homes) if name else 0


@dataclass(eq=False)
class Node:
    board: tuple
    g: int
    h: int
    name: int
    parent: Node | None = None
    children: list = field(default_factory=list)
    waiting: list = field(default_factory=list)


def searched(start, goal, algorithm, heuristic, random, fault=None):
    """The nodes taken, and the step of the fault. None if the fault found no place."""

    def priority(node):
        return {"astar": node.g + node.h, "greedy": node.h}.get(algorithm, node.g)

    order, taken, wrong_step = random.sample("udlr", 4), [], None
    frontier = [Node(start, 0, h_of(heuristic, start, goal), 0)]
    seen = {start}
    while frontier and len(taken) < 40:
        lowest = min(map(priority, frontier))
        choices = [each for each in frontier if priority(each) == lowest]
        worse = [each for each in frontier if each not in choices and each.board != goal]
        is_now = not wrong_step and len(taken) >= 1
        if fault == "out-of-turn" and is_now and worse and len(taken) > 1:
            choices, wrong_step = worse, len(taken) + 1
        node = choices[0] if algorithm == "bfs" else random.choice(choices)
        frontier.remove(node)
        taken.append(node)
        if node.board == goal:
            node.waiting = [*frontier]
            return (taken, wrong_step) if bool(fault) == bool(wrong_step) else None
        new = [b for letter in order if (b := moved(node.board, letter)) and b not in seen]
        spare = [b for b in new if len(shortest(b, goal)) > len(shortest(node.board, goal))]
        if fault == "left-out" and is_now and len(new) > 1 and spare and goal not in new:
            new.remove(spare[0])
            seen.add(spare[0])
            wrong_step = len(taken)
        for board in new:
            child = Node(board, node.g + 1, h_of(heuristic, board, goal), len(seen), node)
            if fault == "wrong-h" and is_now and not wrong_step and board in spare:
                child.h, wrong_step = child.h + 1, len(taken)
            seen.add(board)
            node.children.append(child)
            frontier.append(child)
        node.waiting = sorted(frontier, key=priority)
    return None


WORDS = [
    {
        "step": "Step {}:",
        "take": "expand",
        "children": "children:",
        "open": "OPEN",
        "closed": "CLOSED",
    },
    {
        "step": "{}.",
        "take": "pop",
        "children": "Successors:",
        "open": "frontier",
        "closed": "explored",
    },
    {
        "step": "Iteration {}",
        "take": "Current:",
        "children": "generates",
        "open": "Queue",
        "closed": "Visited",
    },
    {
        "step": "第{}步：",
        "take": "扩展",
        "children": "得到：",
        "open": "OPEN表",
        "closed": "CLOSED表",
    },
    {
        "step": "（{}）",
        "take": "取出",
        "children": "后继：",
        "open": "open表",
        "closed": "closed表",
    },
]


class Hand:
    """One student's habits."""

    def __init__(self, random, has_h):
        self.random, self.words, self.blank = random, random.choice(WORDS), random.choice("0_x*")
        self.form = random.choice(["tight", "slashes", "rows", "list", "spaced"])
        self.has_h = has_h
        self.style = random.choice(
            ["g={g} h={h}", "(g={g}, h={h}, f={f})", "{g}+{h}={f}", "f={g}+{h}={f}", "({f})"]
        )

    def rows(self, board, between=" "):
        cells = [str(tile or self.blank) for tile in board]
        return [between.join(cells[at : at + 3]) for at in (0, 3, 6)]

    def board(self, board):
        return {
            "tight": "".join(self.rows(board, "")),
            "slashes": "/".join(self.rows(board, "")),
            "rows": str([[*board[at : at + 3]] for at in (0, 3, 6)]),
            "list": str(board),
            "spaced": " / ".join(self.rows(board)),
        }[self.form]

    def values(self, node, style=None):
        if not self.has_h:
            return f"(g={node.g})"
        return (style or self.style).format(g=node.g, h=node.h, f=node.g + node.h)

    def node(self, node):
        return f"{self.board(node.board)} {self.values(node)}"

    def grids(self, nodes):
        columns = [[*self.rows(n.board), self.values(n, "g={g} h={h}")] for n in nodes]
        return [
            "".join(cell.ljust(13) for cell in line).rstrip() for line in zip(*columns, strict=True)
        ]

    def heading(self, step):
        return f"{self.words['step'].format(step)} {self.words['take']}"


def as_a_row(hand, taken):
    return [hand.node(node) for node in taken]


def with_children(hand, taken):
    for step, node in enumerate(taken, 1):
        yield f"{hand.heading(step)} {hand.node(node)}"
        if node.children:
            yield f"  {hand.words['children']} " + ", ".join(map(hand.node, node.children))


def indented_children(hand, taken):
    for node in taken:
        yield hand.node(node)
        yield from (f"    {hand.node(child)}" for child in node.children)


def as_grids(hand, taken):
    for step, node in enumerate(taken, 1):
        yield from [hand.heading(step), *hand.grids([node])]
        if node.children:
            yield from [hand.words["children"], *hand.grids(node.children), ""]


def with_lists(hand, taken):
    for step, node in enumerate(taken, 1):
        yield f"{hand.heading(step)} {hand.board(node.board)}"
        yield f"  {hand.words['open']}: " + ", ".join(map(hand.node, node.waiting))
        yield f"  {hand.words['closed']}: " + ", ".join(hand.board(n.board) for n in taken[:step])


def as_a_table(hand, taken):
    """With names for the boards, which a second table explains."""
    bar, has_taken = hand.random.choice([" | ", "\t"]), hand.random.random() < 0.6
    for node in [taken[0], *(child for each in taken for child in each.children)]:
        yield f"S{node.name} = {hand.board(node.board)}"
    yield ""
    take = [hand.words["take"].strip(":")] if has_taken else []
    yield bar.join(["#", *take, hand.words["open"], hand.words["closed"]])
    for step, node in enumerate(taken, 1):
        waiting = ", ".join(f"S{n.name}{hand.values(n, '({f})')}" for n in node.waiting)
        closed = ", ".join(f"S{n.name}" for n in taken[:step])
        yield bar.join([str(step), *([f"S{node.name}"] if has_taken else []), waiting, closed])


def with_parents(hand, taken):
    for node in taken:
        parent = hand.board(node.parent.board) if node.parent else "None"
        yield f"state={hand.board(node.board)} {hand.values(node)} parent={parent}"


SHOW_CHILDREN = [with_children, indented_children, as_grids, with_lists, as_a_table]
LAYOUTS = [*SHOW_CHILDREN, as_a_row, with_parents]


def trace(seed):
    """Its text, its puzzle and method as `review` takes them, and the step of its fault."""
    random = Random(seed)
    fault = [None, "out-of-turn", None, "left-out", None, "wrong-h"][seed % 6]
    while True:
        algorithm = (
            "astar" if fault == "wrong-h" else random.choice(["astar", "astar", "bfs", "greedy"])
        )
        heuristic = None if algorithm == "bfs" else random.choice(["manhattan", "misplaced"])
        goal = random.choice(GOALS)
        start = start_near(goal, random.randint(3, 4 if algorithm == "bfs" else 7), random)
        if found := searched(start, goal, algorithm, heuristic, random, fault):
            break
    layout = random.choice(LAYOUTS if fault in (None, "out-of-turn") else SHOW_CHILDREN)
    heading = random.choice(["", "Homework 2, question 3\n", "人工智能 作业二\n"])
    text = heading + "\n".join(layout(Hand(random, bool(heuristic)), found[0]))
    meant = {"algorithm": algorithm} | ({"heuristic": heuristic} if heuristic else {})
    return text, {"board": start, "goal": goal, **meant}, found[1]


NAMES = [
    dict(zip("udlr", names, strict=True))
    for names in (
        ("up", "down", "left", "right"),
        "UDLR",
        "上下左右",
        "↑↓←→",
        ("Up", "Down", "Left", "Right"),
    )
]
MOVES = [
    "{way}",
    "{step}. {way}",
    "Move {step} {way}",
    "move the blank {way}",
    "第{step}步：空格{way}",
    "Direction.{way}",
]


def path(seed):
    """Its text, its puzzle, and whether it is right."""
    random = Random(seed)
    goal = random.choice(GOALS)
    start = start_near(goal, random.randint(4, 9), random)
    letters, fault = (
        shortest(start, goal),
        [None, "detour", None, "dropped", None, "length"][seed % 6],
    )
    if fault == "detour":
        letters += next(a + b for a, b in ("ud", "du") if moved(goal, a))
    boards = [start]
    for letter in letters:
        boards.append(moved(boards[-1], letter))
    tiles = [old[new.index(0)] for old, new in pairwise(boards)]
    names, line = random.choice(NAMES), random.choice(MOVES)
    parts = random.choice(
        [
            [line.format(step=step, way=names[each]) for step, each in enumerate(letters, 1)],
            [line.format(step=step, way=names[each]) for step, each in enumerate(letters, 1)],
            [f"slide tile {tile}" for tile in tiles],
            [*map(Hand(random, has_h=False).board, boards)],
        ]
    )
    if fault == "dropped":
        del parts[2]
    count = len(letters) + 2 * (fault == "length")
    claims = [f"That is {count} moves.", f"共{count}步。", f"Length: {count}"]
    claim = random.choice(claims if fault == "length" else [*claims, "", ""])
    text = random.choice(["\n", ", ", ", then "]).join(parts)
    return (
        f"{random.choice(['', 'Q2\n', '答：'])}{text}\n{claim}",
        {"board": start, "goal": goal},
        not fault,
    )
