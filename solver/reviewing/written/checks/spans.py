"""How many nodes a search can come to, whatever its ties.

A search by cost expands every node with f below the best path's cost, and none above it.
"""

from dataclasses import replace
from typing import NamedTuple

from solver.messages import Message, say
from solver.messages.work import Work
from solver.puzzle.board import Puzzle
from solver.puzzle.moves import LETTERS
from solver.reviewing.verdict import method_in_words
from solver.reviewing.written.reading.claims import Claim
from solver.search.driver import drive
from solver.search.settings import STORED_NODE_LIMIT, Settings


class Span(NamedTuple):
    method: Settings
    expanded: range
    generated: range
    cost: int

    def has(self, claim: Claim) -> bool:
        return claim.number in self._meant(claim)[1]

    def _meant(self, claim: Claim) -> tuple[str, range]:
        """Where the words leave it open, whichever count fits."""
        may_be_generated = claim.quantity != "expanded" and claim.number not in self.expanded
        if claim.quantity == "generated" or (may_be_generated and claim.number in self.generated):
            return "generated", self.generated
        return "expanded", self.expanded

    def in_words(self, claim: Claim) -> Message:
        name, numbers = self._meant(claim)
        facts = {"method": method_in_words(self.method), "least": numbers[0], "most": numbers[-1]}
        if self.has(claim):
            return say(f"review.count.within.{name}", claim=claim.words, **facts)
        return say(f"review.count.span.{name}", **facts)


def span_of(method: Settings, puzzle: Puzzle) -> Work[list[Span]]:
    """None for a method that does not go by cost, or a puzzle that is too hard."""
    row = method.heuristic_row
    is_steady = row is None or (row.admissible and row.consistent and method.weight == 1)
    is_by_cost = method.algorithm in ("astar", "ucs")
    if not is_steady or not (is_by_cost or (method.algorithm, method.cost) == ("bfs", "unit")):
        return []
    trace = yield from drive(puzzle, _widest(method))
    if trace.cost is None:
        return []
    live = [node for node in range(trace.generated) if node not in trace.dropped]
    f, moves = trace.priorities, len(trace.path) - 1
    # With no heuristic, a search may test the goal as it generates it, and so save a layer.
    surely_below = trace.cost - (row is None and method.cost == "unit")
    least = max(sum(f[node] < surely_below for node in live), moves)
    most = sum(f[node] <= trace.cost for node in live)
    fewest_made = sum(f[trace.parents[node]] < surely_below for node in live[1:])
    generated = range(max(fewest_made, moves), trace.generated + len(LETTERS))
    return [Span(method, range(least, max(most, least + 1)), generated, trace.cost)]


def _widest(method: Settings) -> Settings:
    """With ties to the lowest g, the goal comes last of all that have its f."""
    return replace(method, algorithm="astar" if method.heuristic else "ucs", ties="low-g")


def may_be_given(claim: Claim, span: Span, puzzle: Puzzle) -> Work[bool]:
    """Whether a sound search could: one that counts repeats too, or keeps no table of boards."""
    count = claim.number
    if count < span.expanded[0]:
        return False
    if count <= len(LETTERS) * span.expanded[-1]:
        return True
    limit = min(len(LETTERS) * count, STORED_NODE_LIMIT)
    for repeats in ("parent", "none"):
        trace = yield from drive(
            puzzle, replace(_widest(span.method), repeats=repeats, max_nodes=limit)
        )
        surely = sum(trace.priorities[node] < span.cost - 1 for node in trace.taken)
        most = len(trace.taken) if claim.quantity == "expanded" else trace.generated
        if surely <= count and (trace.cost is None or count <= most):
            return True
    return False
