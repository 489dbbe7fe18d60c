"""What a search came to."""

from dataclasses import dataclass, field

from solver.heuristics import HEURISTICS
from solver.puzzle.board import Board
from solver.puzzle.moves import replay
from solver.puzzle.parity import is_solvable
from solver.search import ALGORITHMS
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
    searched = trace.outcome != "unsolvable"
    return Result(
        outcome=trace.outcome,
        solvable=trace.solution is not None or (searched and is_solvable(trace.puzzle)),
        moves=trace.solution,
        shortest=trace.solution is not None and promises_shortest(trace.settings),
        expanded=trace.expanded,
        generated=trace.generated if searched else 0,
        trace=trace,
    )


def promises_shortest(settings: Settings) -> bool:
    algorithm = ALGORITHMS[settings.algorithm]
    uses_h = "heuristic" in algorithm.options
    return algorithm.shortest and (not uses_h or HEURISTICS[settings.heuristic].admissible)
