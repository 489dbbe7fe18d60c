"""The record of a finished search. Everything that is shown or exported is read from it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from solver.messages import Message
from solver.puzzle.board import Board, Puzzle
from solver.puzzle.moves import MOVE_COSTS, Move, backwards
from solver.search.settings import Settings

NO_PARENT = -1
NEVER = 2**31 - 1
"""The step at which something happens that does not happen."""

Outcome = Literal[
    "solved",
    "unsolvable",
    "exhausted",
    "stuck",
    "node-limit",
    "depth-limit",
    "cancelled",
    "unfinished",
]
FrontierKind = Literal["queue", "two-queues", "stack", "priority", "layers"]
WhyNotExpanded = Literal["goal", "at-limit", "skipped"]
WhyDropped = Literal["cut-off", "replaced", "passed-over", "unrecorded"]
WhyNotAdded = Literal["reached", "on-path", "closed", "detour"]


@dataclass(slots=True)
class Score:
    g: int
    h: float
    priority: float
    tie_break: float = 0


class Frontier(NamedTuple):
    kind: FrontierKind
    order: Callable[[Trace], Iterable[int]]
    """All rows, so that those in any one step's frontier stand next first."""
    ties: str | None = None
    """If it goes by priority, the rule among equals."""


class Round(NamedTuple):
    number: int
    bound: float
    root: int
    step: int
    """The step that adds its root."""


class SummaryStep(NamedTuple):
    """A step that is not the taking of one node, and so tells its own story."""

    takes: int
    """How many nodes had been taken by its end."""
    focus: int
    sentences: list[Message]
    lines_run: dict[str, int]


class Totals(NamedTuple):
    """The counts of a search that went on past its record."""

    taken: int
    expanded: int
    generated: int
    duplicates: int
    largest_frontier: int
    deepest: int


@dataclass(frozen=True, eq=False)
class Trace:
    """The search tree as columns, with a row for each node in the order it was generated.

    A parent is a row number, not an object: that is faster, and freeing a long chain of linked
    objects overflows the stack in Pyodide. Step 0 shows the start, and step k takes `taken[k - 1]`.
    """

    puzzle: Puzzle
    settings: Settings
    outcome: Outcome
    frontier: Frontier
    boards: Sequence[Board]
    parents: Sequence[int]
    moves: Sequence[Move]
    scores: Sequence[Score]
    """Empty if the search gives its nodes no priority."""
    taken: Sequence[int]
    ends: Sequence[int] = ()
    """The node where the path was found, or the two where two trees met."""
    not_expanded: Mapping[int, WhyNotExpanded] = field(default_factory=dict)
    dropped: Mapping[int, tuple[int, WhyDropped]] = field(default_factory=dict)
    """The nodes that left the frontier without being taken, or never entered it: when and why."""
    replaces: Mapping[int, int] = field(default_factory=dict)
    """For a node that reached its board more cheaply, the older node."""
    not_added: WhyNotAdded = "reached"
    """Why a successor that has no row was left out, if it is not simply the parent."""
    rounds: Sequence[Round] = ()
    summaries: Sequence[SummaryStep] = ()
    """The steps that follow the first `single_steps`."""
    single_steps: int = 0
    totals: Totals | None = None
    overlooked: Mapping[int, int] | None = None
    """In a student's search: for each step that broke the rule, a node that came first."""
    is_observed: bool = False
    """Whether it is what a student's program did, with its own h, rather than what our loop did."""

    @property
    def expanded(self) -> int:
        return self.totals.expanded if self.totals else len(self.taken) - len(self.not_expanded)

    @property
    def generated(self) -> int:
        return self.totals.generated if self.totals else len(self.boards)

    @cached_property
    def depths(self) -> Sequence[int]:
        depths: list[int] = []
        for parent in self.parents:
            depths.append(0 if parent == NO_PARENT else depths[parent] + 1)
        return depths

    @cached_property
    def g(self) -> Sequence[int]:
        if self.settings.cost == "unit":
            return self.depths
        costs: list[int] = []
        for row, parent in enumerate(self.parents):
            costs.append(0 if parent == NO_PARENT else costs[parent] + self.cost_of(row))
        return costs

    def cost_of(self, row: int) -> int:
        """Of the move that made a node."""
        return MOVE_COSTS[self.settings.cost][self.boards[row][self.moves[row].source]]

    @cached_property
    def h(self) -> Sequence[float]:
        """Empty if the search has no heuristic."""
        return [score.h for score in self.scores] if self.settings.heuristic_row else ()

    @cached_property
    def priorities(self) -> Sequence[float]:
        return [score.priority for score in self.scores]

    @cached_property
    def sides(self) -> Sequence[int]:
        """For a search from both ends, 0 in the start's tree and 1 in the goal's. Else empty."""
        sides: list[int] = []
        for row, parent in enumerate(self.parents if self.frontier.kind == "two-queues" else ()):
            sides.append(row if parent == NO_PARENT else sides[parent])
        return sides

    @property
    def is_backward(self) -> bool:
        return self.boards[0] != self.puzzle.start

    @cached_property
    def taken_at(self) -> Sequence[int]:
        """For each row, the step that took it."""
        steps, done = [NEVER] * len(self.boards), self.single_steps
        for step, row in zip(range(1, done + 1), self.taken, strict=False):
            steps[row] = step
        for step, summary in enumerate(self.summaries, done + 1):
            for row in self.taken[done : summary.takes]:
                steps[row] = step
            done = summary.takes
        return steps

    def lineage(self, row: int) -> list[int]:
        """The rows from the root down to `row`."""
        rows = []
        while row != NO_PARENT:
            rows.append(row)
            row = self.parents[row]
        return rows[::-1]

    @cached_property
    def _halves(self) -> tuple[list[int], list[int]]:
        """The path's rows in a tree that grew from the start, and in one from the goal."""
        forward: list[int] = []
        backward: list[int] = []
        for rows in map(self.lineage, self.ends):
            (forward if self.boards[rows[0]] == self.puzzle.start else backward).extend(rows)
        return forward, backward

    @property
    def path(self) -> list[int]:
        """The rows from start to goal."""
        return self._halves[0] + self._halves[1][::-1]

    @property
    def cost(self) -> int | None:
        """Of the path. A move slides the same tile whichever way it is made."""
        rows = [row for row in self.path if self.parents[row] != NO_PARENT]
        return sum(map(self.cost_of, rows)) if self.ends else None

    @cached_property
    def solution(self) -> str | None:
        forward, backward = ("".join([self.moves[r].letter for r in rows]) for rows in self._halves)
        return forward + backwards(backward) if self.ends else None
