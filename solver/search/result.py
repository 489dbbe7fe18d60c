"""What a search came to."""

from dataclasses import dataclass, field

from solver.messages import Message, say
from solver.puzzle.board import Board
from solver.puzzle.moves import replay
from solver.puzzle.parity import is_solvable
from solver.search import ALGORITHMS
from solver.search.driver import node_limit
from solver.search.settings import Settings
from solver.search.trace import Outcome, Trace


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    solvable: bool
    moves: str | None
    """The path, or None if none was found. A solved board's is the empty string."""
    shortest: bool
    """Whether the path is guaranteed to be a shortest one."""
    expanded: int
    generated: int
    trace: Trace = field(repr=False, compare=False)

    @property
    def length(self) -> int | None:
        return None if self.moves is None else len(self.moves)

    @property
    def boards(self) -> list[Board]:
        """The boards along the path, from the start to the goal."""
        start, _, shape = self.trace.puzzle
        return [] if self.moves is None else replay(start, shape, self.moves)


def result_of(trace: Trace) -> Result:
    return Result(
        outcome=trace.outcome,
        solvable=trace.solution is not None or is_solvable(trace.puzzle),
        moves=trace.solution,
        shortest=trace.solution is not None and promises_shortest(trace.settings),
        expanded=trace.expanded,
        generated=trace.generated,
        trace=trace,
    )


def promises_shortest(settings: Settings) -> bool:
    algorithm = ALGORITHMS[settings.algorithm]
    if "heuristic" not in algorithm.options:
        return algorithm.shortest
    heuristic = settings.heuristic_row
    # Testing on generate costs nothing as long as h is at least 1 one move from the goal. That
    # holds for every admissible built-in, unless a weight shrinks it.
    is_weight_safe = settings.weight == 1 or (
        settings.weight < 1 and settings.goal_test == "expand"
    )
    is_closing_safe = heuristic.consistent or settings.repeats != "closed"
    return algorithm.shortest and heuristic.admissible and is_weight_safe and is_closing_safe


def why_no_path(trace: Trace) -> Message:
    limit = (
        trace.settings.depth_limit if trace.outcome == "depth-limit" else node_limit(trace.settings)
    )
    return say(f"end.{trace.outcome}", count=trace.generated, limit=limit)
