"""A heuristic, checked on every board."""

from array import array
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Sequence
from functools import lru_cache
from itertools import compress, count
from math import ceil, fsum
from operator import sub
from typing import NamedTuple

from solver.heuristics import HEURISTICS, estimate_for
from solver.heuristics.estimate import Estimate
from solver.messages import Message, say
from solver.puzzle.board import Board
from solver.puzzle.space import Space, space_of

TOLERANCE = 1e-9
"""Rounding in a sum of fractions is no counterexample."""
_CHUNK = 4096
_MOST_BANDS = 60


class Witness(NamedTuple):
    board: Board
    h: float
    distance: int


class Verdict(NamedTuple):
    title: Message
    failures: int
    """How many boards, or for consistency how many moves, break the rule."""
    example: tuple[Witness, ...]
    """The failure nearest the goal."""
    sentence: Message

    @property
    def holds(self) -> bool:
        return self.failures == 0


class Audit(NamedTuple):
    boards: int
    admissible: Verdict
    consistent: Verdict
    zero_at_goal: Verdict
    dominates: dict[str, Verdict]
    mean: float
    mean_distance: float


class Plot(NamedTuple):
    """h against true distance."""

    band: float
    cells: list[tuple[int, float, int, bool]]
    """Distance, h to the nearest `band`, how many boards have both, and if any is over."""
    means: list[float]


def values_of(
    estimate: Estimate, boards: Sequence[Board]
) -> Generator[Message, object, "array[float]"]:
    values = array("d")
    for first in range(0, len(boards), _CHUNK):
        yield say("audit.progress", done=first, count=len(boards))
        values.extend(map(estimate, boards[first : first + _CHUNK]))
    return values


def built_in_values(name: str, space: Space) -> Generator[Message, object, "array[float]"]:
    known = _known_values(space)
    if name not in known:
        estimate = estimate_for(name, space.goal, space.shape)
        known[name] = yield from values_of(estimate, space.boards)
    return known[name]


@lru_cache(maxsize=1)
def _known_values(space: Space) -> dict[str, "array[float]"]:
    return {}


def audit(values: Sequence[float], space: Space) -> Generator[Message, object, Audit]:
    """`values` has h for each of the space's boards. Yields its progress."""
    h = [*values]
    dominates = {}
    for name in (name for name, row in HEURISTICS.items() if row.admissible):
        other = yield from built_in_values(name, space)
        below = _positive(map(sub, other, h))
        facts = {"other": say(f"heuristic.{name}"), "theirs": other[below[0]] if below else None}
        dominates[name] = _verdict("dominates", len(below), below[:1], h, space, **facts)
    yield say("audit.moves")
    over = _positive(map(sub, h, space.distances))
    at_goal = [0] if abs(h[0]) > TOLERANCE else []
    return Audit(
        boards=len(h),
        admissible=_verdict("admissible", len(over), over[:1], h, space),
        consistent=_consistency(h, space),
        zero_at_goal=_verdict("zero", len(at_goal), at_goal, h, space),
        dominates=dominates,
        mean=fsum(h) / len(h),
        mean_distance=sum(space.distances) / len(h),
    )


def audit_of(estimate: Estimate, on_progress: Callable[[Message], None] | None = None) -> Audit:
    """The whole check in one call."""
    space = space_of(estimate.goal, estimate.shape)

    def work() -> Generator[Message, object, Audit]:
        return (yield from audit((yield from values_of(estimate, space.boards)), space))

    steps = work()
    while True:
        try:
            progress = next(steps)
        except StopIteration as done:
            report: Audit = done.value
            return report
        if on_progress:
            on_progress(progress)


def plot(values: Sequence[float], space: Space) -> Plot:
    counts = Counter(zip(space.distances, values, strict=True))
    heights = {h for _, h in counts}
    is_coarse = all(h == int(h) for h in heights)
    band = max(1 if is_coarse else 0.5, ceil((max(heights) - min(heights)) / _MOST_BANDS))
    banded: Counter[tuple[int, float]] = Counter()
    over = {(far, round(h / band) * band) for far, h in counts if h > far + TOLERANCE}
    for (distance, h), boards in counts.items():
        banded[distance, round(h / band) * band] += boards
    sizes = Counter(space.distances)
    means = [0.0] * len(sizes)
    for (distance, h), boards in counts.items():
        means[distance] += h * boards / sizes[distance]
    return Plot(band, [(*cell, boards, cell in over) for cell, boards in banded.items()], means)


def _positive(amounts: Iterable[float]) -> list[int]:
    """The places of the amounts above zero."""
    return [*compress(count(), map(TOLERANCE.__lt__, amounts))]


def _consistency(h: list[float], space: Space) -> Verdict:
    """A move costs 1, so h may drop by at most 1. A pair can break that in one direction only."""
    ones, others = space.neighbours
    steep = [
        pair
        for pair in zip(ones, others, strict=True)
        if abs(h[pair[0]] - h[pair[1]]) > 1 + TOLERANCE
    ]
    example = sorted(min(steep, key=max), key=h.__getitem__, reverse=True) if steep else []
    return _verdict(
        "consistent", len(steep), example, h, space, after=h[example[1]] if steep else None
    )


def _verdict(
    rule: str, failures: int, example: list[int], h: list[float], space: Space, **facts: object
) -> Verdict:
    witnesses = tuple(Witness(space.boards[at], h[at], space.distances[at]) for at in example)
    title = say(f"audit.{rule}", **facts)
    if not failures:
        return Verdict(title, 0, (), say(f"audit.{rule}.yes", count=len(h), **facts))
    _, value, distance = witnesses[0]
    sentence = say(
        f"audit.{rule}.no", count=failures, h=f"{value:.10g}", distance=distance, **facts
    )
    return Verdict(title, failures, witnesses, sentence)
