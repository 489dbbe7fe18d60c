"""A heuristic, checked on every board."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil, fsum
from operator import gt, sub
from typing import NamedTuple

from solver.heuristics import HEURISTICS, estimate_for
from solver.heuristics.estimate import Estimate
from solver.messages import Message, say
from solver.messages.work import Work
from solver.puzzle.board import THREE_BY_THREE, Board
from solver.puzzle.space import Space, space_of

TOLERANCE = 1e-9
"""Rounding in a sum of fractions is no counterexample."""
RIVALS = [name for name, row in HEURISTICS.items() if row.admissible and row.suits(THREE_BY_THREE)]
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


def values_of(estimate: Estimate, boards: Sequence[Board], values: array[float]) -> Work[None]:
    """Fills `values` with h for each board, going on from any that it has.

    During a pause, another job may fill some or all of the rest.
    """
    while chunk := boards[len(values) : len(values) + _CHUNK]:
        values.fromlist([*estimate.on_each(chunk)])
        yield say("audit.progress", done=len(values), count=len(boards))


def built_in_values(name: str, space: Space) -> Work[array[float]]:
    values = _known_values(space)[name]
    yield from values_of(estimate_for(name, space.goal, space.shape), space.boards, values)
    return values


@lru_cache(maxsize=1)
def _known_values(space: Space) -> dict[str, array[float]]:
    return defaultdict(lambda: array("d"))


def audit(values: Sequence[float], space: Space) -> Audit:
    """`values` has h for each of the space's boards. `dominance` takes longer, and comes apart."""
    h = [*values]
    over = _above(0, map(sub, h, space.distances))
    at_goal = [0] if abs(h[0]) > TOLERANCE else []
    return Audit(
        boards=len(h),
        admissible=_verdict("admissible", len(over), over[:1], h, space),
        consistent=_consistency(h, space),
        zero_at_goal=_verdict("zero", len(at_goal), at_goal, h, space),
        dominates={},
        mean=fsum(h) / len(h),
        mean_distance=sum(space.distances) / len(h),
    )


def dominance(values: Sequence[float], space: Space) -> Work[dict[str, Verdict]]:
    h, verdicts = [*values], {}
    bars = [value + TOLERANCE for value in h]
    for name in RIVALS:
        other = yield from built_in_values(name, space)
        is_below = bytes(map(gt, other, bars))
        below = [is_below.index(True)] if True in is_below else []
        facts = {"other": say(f"heuristic.{name}"), "theirs": other[below[0]] if below else None}
        verdicts[name] = _verdict("dominates", is_below.count(True), below, h, space, **facts)
    return verdicts


def whole_audit(estimate: Estimate) -> Work[Audit]:
    space, values = space_of(estimate.goal, estimate.shape), array("d")
    yield from values_of(estimate, space.boards, values)
    return audit(values, space)._replace(dominates=(yield from dominance(values, space)))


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


def _above(bar: float, amounts: Iterable[float]) -> list[int]:
    """The places of the amounts that are over the bar."""
    bar += TOLERANCE
    return [place for place, amount in enumerate(amounts) if amount > bar]


def _consistency(h: list[float], space: Space) -> Verdict:
    """A move costs 1, so h may drop by at most 1. A pair can break that in one direction only."""
    ones, others = space.neighbours
    drops = [abs(h[one] - h[other]) for one, other in zip(ones, others, strict=True)]
    steep = [sorted((ones[at], others[at]), reverse=True) for at in _above(1, drops)]
    example = sorted(min(steep, default=[]), key=h.__getitem__, reverse=True)
    after = h[example[1]] if steep else None
    return _verdict("consistent", len(steep), example, h, space, after=after)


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
