"""Methods side by side."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from solver.heuristics import Heuristic
from solver.puzzle.board import Puzzle, Shape
from solver.puzzle.distances import can_be_listed
from solver.puzzle.space import space_of
from solver.search import ALGORITHMS
from solver.search.choosing import choose_settings
from solver.search.result import result_of
from solver.search.settings import OPTIONS, Settings, one_of
from solver.search.trace import Trace

USUAL_METHODS = "bfs,bidirectional,astar:misplaced,astar:manhattan,astar:weight=3,greedy"


def read_method(text: str, shape: Shape, own: Callable[[str], Heuristic | None]) -> Settings:
    """An algorithm and its options, joined by colons: `astar:misplaced:weight=2`.

    `own` gives the user's own heuristic for a name that stands for one.
    """
    algorithm, *parts = text.split(":")
    options: dict[str, object] = {}
    for name, _, value in (part.rpartition("=") for part in parts):
        name = one_of("option", name or "heuristic", OPTIONS)
        options[name] = (name == "heuristic" and own(value)) or value
    return choose_settings(shape, algorithm, options)


def true_length(puzzle: Puzzle) -> int | None:
    """The shortest length of a puzzle that has one, if it is small enough to look that up."""
    start, goal, shape = puzzle
    if not can_be_listed(shape):
        return None
    space = space_of(goal, shape)
    return space.distances[space.number[start]] if start in space.number else None


def branching_factor(nodes: int, depth: int) -> float:
    """The b of a uniform tree with `nodes` below its root: b + b² + ... + b^depth = nodes."""
    low, high = 0.0, float(nodes ** (1 / depth))
    while high - low > 1e-9:
        b = (low + high) / 2
        total = depth if b == 1 else b * (b**depth - 1) / (b - 1)
        low, high = (b, high) if total < nodes else (low, b)
    return high


class Run(NamedTuple):
    """What is kept of one search, once its trace is let go."""

    moves: int | None
    is_guaranteed: bool
    expanded: int
    generated: int
    heuristic: str | None


def run_of(trace: Trace) -> Run:
    result = result_of(trace)
    is_informed = "heuristic" in ALGORITHMS[trace.settings.algorithm].options
    heuristic = trace.settings.heuristic if is_informed else None
    return Run(result.length, result.shortest, result.expanded, result.generated, heuristic)


class Summary(NamedTuple):
    """One method over some boards."""

    boards: int
    solved: int
    shortest: int | None
    """None if some board's shortest length is unknown."""
    moves: float | None
    expanded: float | None
    generated: float | None
    branching: float | None
    compared: int
    """The boards that the means are over. They are the same boards for every method."""
    heuristic: str | None


def summarise(
    runs: Mapping[str, Sequence[Run]], lengths: Sequence[int | None]
) -> dict[str, Summary]:
    """A method that fails on the hard boards must not look the better for it, so the means are over
    the boards that all solved. One that solved none is left out of that, or there would be none."""
    solved = {
        m: {n for n, run in enumerate(each) if run.moves is not None} for m, each in runs.items()
    }
    common = set(range(len(lengths))).intersection(*filter(None, solved.values()))
    summaries = {}
    for method, each in runs.items():
        compared = [each[number] for number in sorted(common & solved[method])]
        is_checked = all(lengths[number] is not None for number in solved[method])
        summaries[method] = Summary(
            boards=len(each),
            solved=len(solved[method]),
            shortest=sum(each[n].moves == lengths[n] for n in solved[method])
            if is_checked
            else None,
            moves=_mean([run.moves or 0 for run in compared]),
            expanded=_mean([run.expanded for run in compared]),
            generated=_mean([run.generated for run in compared]),
            branching=_mean(
                [branching_factor(r.generated - 1, r.moves) for r in compared if r.moves]
            ),
            compared=len(compared),
            heuristic=" and ".join(sorted({run.heuristic or "" for run in each})) or None,
        )
    return summaries


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None
