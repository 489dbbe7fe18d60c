"""Every search, written naively from docs/definitions.md. Nothing here imports the solver.

A frontier is a plain list that is searched for its least node, and all arithmetic is exact.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count

from tests import oracle


@dataclass(eq=False)
class Node:
    board: tuple
    parent: Node | None = None
    letter: str = ""
    depth: int = 0
    g: int = 0
    age: int = 0

    def lineage(self):
        return [*self.parent.lineage(), self] if self.parent else [self]


@dataclass
class Record:
    taken: list = field(default_factory=list)
    expanded: int = 0
    generated: int = 0
    largest_frontier: int = 1
    deepest: int = 0
    moves: str | None = None
    cost: int | None = None


class OutOfNodes(Exception):
    pass


def tile_heuristic(name, goal, columns, cost):
    def h(board):
        total = 0
        for cell, tile in enumerate(board):
            home = goal.index(tile)
            apart = abs(cell // columns - home // columns) + abs(cell % columns - home % columns)
            weight = tile if cost == "tile" else bool(tile)
            total += weight * (apart if name == "manhattan" else bool(apart))
        return total

    return h


@dataclass
class Reference:
    start: tuple
    goal: tuple
    columns: int
    algorithm: str
    h: object = None
    weight: Fraction = Fraction(1)
    order: str = "udlr"
    ties: str = "low-h"
    goal_test: str = "expand"
    repeats: str = "reopen"
    depth_limit: int | None = None
    width: int = 3
    cost: str = "unit"
    max_nodes: int = 10**9

    def run(self):
        self.record = Record()
        special = {
            "bidirectional": self.bidirectional,
            "iddfs": self.rounds,
            "idastar": self.rounds,
            "hill-climbing": self.hill_climbing,
            "beam": self.beam,
        }
        try:
            special.get(self.algorithm, self.frontier_search)()
        except OutOfNodes:
            return self.record
        return self.record

    def successors(self, node, with_parent=False):
        found = []
        for letter in "udlr" if self.order in ("tile", "board") else self.order:
            board = oracle.slide(node.board, self.columns, letter)
            if board and (with_parent or not node.parent or board != node.parent.board):
                tile = node.board[board.index(0)]
                g = node.g + (tile if self.cost == "tile" else 1)
                rank = {"tile": tile, "board": board}.get(self.order, 0)
                found.append((rank, Node(board, node, letter, node.depth + 1, g)))
        return [child for _, child in sorted(found, key=lambda each: each[0])]

    def generate(self, node):
        node.age = self.record.generated
        self.record.generated += 1
        self.record.deepest = max(self.record.deepest, node.depth)
        return node

    def note(self, waiting):
        self.record.largest_frontier = max(self.record.largest_frontier, waiting)

    def take(self, node):
        if self.record.generated > self.max_nodes:
            raise OutOfNodes
        self.record.taken.append(node.board)

    def finish(self, forward, backward=None):
        letters = "".join(node.letter for node in forward.lineage()) if forward else ""
        back = [node.letter for node in backward.lineage()[1:]] if backward else []
        opposite = dict(zip("udlr", "durl", strict=True))
        self.record.moves = letters + "".join(opposite[letter] for letter in reversed(back))
        self.record.cost = sum(node.g for node in (forward, backward) if node)

    def rank(self, node):
        if self.algorithm in ("bfs", "reverse-bfs"):
            return node.age
        if self.algorithm == "dfs":
            return -(node.parent.taken_at if node.parent else 0), node.age
        h = self.h(node.board) if self.h else 0
        f = {"ucs": node.g, "greedy": h, "astar": node.g + self.weight * h}[self.algorithm]
        tie = {"low-h": h, "low-g": node.g, "newest": -node.age, "board": node.board}
        return f, tie.get(self.ties, 0), node.age

    def frontier_search(self):
        is_backward = self.algorithm == "reverse-bfs"
        start, goal = (self.goal, self.start) if is_backward else (self.start, self.goal)
        finish = (lambda node: self.finish(None, node)) if is_backward else self.finish
        frontier, closed = [self.generate(Node(start))], set()
        best = {start: frontier[0]}
        while frontier:
            node = min(frontier, key=self.rank)
            self.take(node)
            frontier.remove(node)
            node.taken_at = len(self.record.taken)
            if node.board == goal:
                return finish(node)
            if (
                self.repeats == "on-take" and node.board in closed
            ) or node.depth == self.depth_limit:
                continue
            closed.add(node.board)
            self.record.expanded += 1
            for child in self.successors(node, self.repeats in ("on-take", "none")):
                rival = best.get(child.board)
                if self.repeats in ("reopen", "closed", "first") and rival:
                    is_open = self.repeats == "reopen" or child.board not in closed
                    improves = self.algorithm in ("ucs", "astar") and self.repeats != "first"
                    if not (improves and is_open and child.g < rival.g):
                        continue
                    frontier = [other for other in frontier if other is not rival]
                if self.repeats == "copies" and child.board in closed:
                    continue
                if self.repeats == "ancestors" and child.board in [n.board for n in node.lineage()]:
                    continue
                best[child.board] = self.generate(child)
                frontier.append(child)
                if self.goal_test == "generate" and child.board == goal:
                    self.note(len(frontier))
                    return finish(child)
            self.note(len(frontier))

    def bidirectional(self):
        if self.start == self.goal:
            self.algorithm = "bfs"
            return self.frontier_search()
        layers = [[self.generate(Node(board))] for board in (self.start, self.goal)]
        reached = [{layer[0].board: layer[0]} for layer in layers]
        self.note(2)
        while all(layers):
            side = 0 if len(layers[0]) <= len(layers[1]) else 1
            for _ in range(len(layers[side])):
                self.take(layers[side][0])
                node = layers[side].pop(0)
                self.record.expanded += 1
                for child in self.successors(node):
                    if child.board not in reached[side]:
                        reached[side][child.board] = self.generate(child)
                        layers[side].append(child)
                        self.note(sum(map(len, layers)))
                        if child.board in reached[1 - side]:
                            return self.finish(*(each[child.board] for each in reached))

    def rounds(self):
        def f(node):
            return node.g + self.weight * self.h(node.board)

        is_blind = self.algorithm == "iddfs"
        bound = 0 if is_blind else f(Node(self.start))
        for _ in count():
            stack, over = [self.generate(Node(self.start))], []
            while stack:
                self.take(stack[0])
                node = stack.pop(0)
                if node.board == self.goal:
                    return self.finish(node)
                if is_blind and node.depth == bound:
                    continue
                self.record.expanded += 1
                children = [self.generate(child) for child in self.successors(node)]
                over += [f(child) for child in children if not is_blind and f(child) > bound]
                stack[:0] = [child for child in children if is_blind or f(child) <= bound]
                self.note(len(stack))
            bound = bound + 1 if is_blind else min(over)

    def hill_climbing(self):
        node = self.generate(Node(self.start))
        while self.take(node) or node.board != self.goal:
            self.record.expanded += 1
            children = [self.generate(child) for child in self.successors(node)]
            best = min(children, key=lambda child: self.h(child.board))
            if self.h(best.board) >= self.h(node.board):
                return None
            node = best
        return self.finish(node)

    def beam(self):
        layer, reached = [self.generate(Node(self.start))], {self.start}
        while layer:
            children = []
            while layer:
                self.take(layer[0])
                node = layer.pop(0)
                if node.board == self.goal:
                    return self.finish(node)
                self.record.expanded += 1
                new = [child for child in self.successors(node) if child.board not in reached]
                reached.update(child.board for child in new)
                children += map(self.generate, new)
                self.note(len(layer) + len(children) if layer else min(self.width, len(children)))
            layer = sorted(children, key=lambda child: self.h(child.board))[: self.width]
