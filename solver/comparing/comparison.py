"""Several methods, run on the same boards."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import fsum
from typing import NamedTuple

from solver.comparing.sharing import SharedSearches
from solver.messages import Message, say
from solver.messages.work import Work, retold
from solver.puzzle.board import Puzzle, Shape, spell
from solver.replay.result import result_of
from solver.search.settings import Settings
from solver.search.trace import Outcome, Trace


class Run(NamedTuple):
    """What is kept of one search, once its trace is let go."""

    outcome: Outcome
    moves: int | None
    cost: int | None
    is_fewest_moves: bool
    """Whether that is sure."""
    taken: int
    expanded: int
    generated: int
    largest_frontier: int
    deepest: int
    branching: float | None
    heuristic: str | None


class Summary(NamedTuple):
    """One method over some boards."""

    boards: int
    solved: int
    shortest: int | None
    """How many paths have the fewest moves. None if some board's shortest length is unknown."""
    moves: float | None
    expanded: float | None
    generated: float | None
    branching: float | None
    taken: float | None
    largest_frontier: float | None
    deepest: float | None
    cost: float | None
    compared: int
    """The boards that the means are over. They are the same boards for every method."""
    heuristic: str | None


_MEANS = [name for name in Summary._fields if name in Run._fields and name != "heuristic"]
EACH_COLUMNS = ("board", "goal", "method", "outcome", "shortest", *_MEANS, "heuristic")


class Comparison(NamedTuple):
    puzzles: Sequence[Puzzle]
    runs: dict[str, list[Run]]
    """By method, a run for each puzzle."""
    lengths: Sequence[int | None]
    """Each puzzle's shortest length, where that is known."""

    def summaries(self) -> dict[str, Summary]:
        """A method that fails on the hard boards must not look the better for it. So the means are
        over the boards that all solved, leaving aside any method that solved none."""
        solved = {
            method: {number for number, run in enumerate(runs) if run.moves is not None}
            for method, runs in self.runs.items()
        }
        common = set(range(len(self.puzzles))).intersection(*filter(None, solved.values()))
        return {
            m: self._summary(runs, solved[m], common & solved[m]) for m, runs in self.runs.items()
        }

    def _summary(self, runs: list[Run], solved: set[int], compared: set[int]) -> Summary:
        is_checked = all(self.lengths[number] is not None for number in solved)
        return Summary(
            boards=len(runs),
            solved=len(solved),
            shortest=sum(runs[n].moves == self.lengths[n] for n in solved) if is_checked else None,
            compared=len(compared),
            heuristic=" and ".join(sorted({run.heuristic or "" for run in runs})) or None,
            **{name: _mean([getattr(runs[n], name) for n in compared]) for name in _MEANS},
        )

    def each(self) -> Iterator[list[object]]:
        """A row of EACH_COLUMNS for each board and method. Spaces keep a board text in a sheet."""
        for number, (start, goal, shape) in enumerate(self.puzzles):
            for method, runs in self.runs.items():
                run, fewest = runs[number], self.lengths[number]
                is_shortest = None if None in (run.moves, fewest) else int(run.moves == fewest)
                row = [spell(start, shape), spell(goal, shape), method, run.outcome, is_shortest]
                yield [*row, *(getattr(run, name) for name in _MEANS), run.heuristic]


def run_all(
    puzzles: Sequence[Puzzle],
    methods: Callable[[Shape], dict[str, Settings]],
    searches: SharedSearches,
) -> Work[dict[str, list[Run]]]:
    runs: dict[str, list[Run]] = {}
    for number, puzzle in enumerate(puzzles, 1):
        place = say("compare.progress", number=number, count=len(puzzles))
        for method, settings in methods(puzzle.shape).items():
            yield place
            trace = yield from retold(searches.trace_of(puzzle, settings), partial(_same, place))
            runs.setdefault(method, []).append(_run_of(trace))
            del trace  # or two large traces would be in memory at once
    return runs


def _same(place: Message, _: Message) -> Message:
    return place


def _run_of(trace: Trace) -> Run:
    result = result_of(trace)
    return Run(
        outcome=result.outcome,
        moves=result.length,
        cost=result.cost,
        is_fewest_moves=result.shortest and trace.settings.cost == "unit",
        taken=result.taken,
        expanded=result.expanded,
        generated=result.generated,
        largest_frontier=result.largest_frontier,
        deepest=result.deepest,
        branching=branching_factor(result.generated - 1, result.length) if result.length else None,
        heuristic=trace.settings.heuristic,
    )


def branching_factor(nodes: int, depth: int) -> float:
    """The b of a uniform tree with `nodes` below its root: b + b² + ... + b^depth = nodes."""
    low, high = 0.0, float(nodes ** (1 / depth))
    while high - low > 1e-9:
        b = (low + high) / 2
        total = depth if b == 1 else b * (b**depth - 1) / (b - 1)
        low, high = (b, high) if total < nodes else (low, b)
    return high


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fsum(known) / len(known) if known else None
