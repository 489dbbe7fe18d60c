"""The g, h and f that are written beside the boards.

A number need not be labelled. Each slot is taken to mean what most of its numbers agree with, and
the few that do not are the faults.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.messages import say
from solver.puzzle.board import BLANK, Board
from solver.puzzle.moves import MOVE_COSTS
from solver.reviewing.verdict import Exhibit, Witness
from solver.reviewing.written.checks.faults import Fault, Search
from solver.reviewing.written.checks.rules import TILE_BY_TILE, with_the_blank
from solver.reviewing.written.reading.mentions import Mention, Value
from solver.search.settings import Settings

_MEANINGS: dict[str, Callable[[int, float, float], float]] = {
    "g": lambda g, h, weight: g,
    "h": lambda g, h, weight: h,
    "f": lambda g, h, weight: g + weight * h,
    "g from 1": lambda g, h, weight: g + 1,
    "f from 1": lambda g, h, weight: g + 1 + weight * h,
}
_MAY_MEAN = {
    "g": ("g", "g from 1", "h"),  # some courses swap the two letters
    "h": ("h", "g"),
    "f": ("f", "f from 1", "h", "g"),
    "depth": ("g", "g from 1"),
    "first": ("g", "h", "g from 1"),
    "second": ("h", "g"),
}
_LABELLED = ("g", "h", "f", "first", "second")
_ANYTHING = ("f", "h", "g")
_ONE_OF_TWO = ("h1", "h2")
"""Two heuristics agree on many boards, so most is not enough to tell which a column has."""
_TOLERANCE = 0.051
_SAMPLE = 150
_MOST_COSTS = 15
_USUAL_SHARE, _CLEAR_SHARE = 0.6, 0.75
_FEWEST_TO_GO_BY = 3


class Tally(NamedTuple):
    meaning: str
    agreeing: int
    written: int

    @property
    def is_usual(self) -> bool:
        return self.agreeing >= _USUAL_SHARE * self.written


class Values:
    def __init__(self, search: Search, settings: Settings) -> None:
        self._search, self._settings = search, settings
        self._h = settings.estimate(search.puzzle)
        self._costs: dict[Board, tuple[int, ...]] = defaultdict(tuple)
        """Each g that the steps so far give a board."""
        self._when_taken: dict[Mention, tuple[int, ...]] = {}
        self._walked = 0
        self.tallies = self._tallied(search.with_values[:_SAMPLE])

    def _walk(self, steps: int) -> None:
        search, (start, goal, _) = self._search, self._search.puzzle
        costs, move_costs = self._costs, MOVE_COSTS[self._settings.cost]
        if not self._walked:
            is_from_the_goal = (
                goal in search.boards[:1] or self._settings.algorithm == "bidirectional"
            )
            costs[start] = (0,)
            if is_from_the_goal:
                costs[goal] = (0,)
        for mention in search.taken[self._walked : steps]:
            board = mention.board
            self._when_taken[mention] = own = costs[board]
            said = [
                v.number for v in mention.values if v.slot in ("g", "depth") and v.number in own
            ]
            # A long depth-first search would gather ever more of them.
            for g in [int(said[0])] if said else sorted(own)[:_MOST_COSTS]:
                for new in search.next_to(board):
                    cost = g + move_costs[new[board.index(BLANK)]]
                    if cost not in costs[new]:
                        costs[new] += (cost,)
        self._walked = max(self._walked, steps)

    def _costs_of(self, mention: Mention) -> Sequence[int]:
        """A step back gives every board a longer path too, but only once it has been taken."""
        search = self._search
        if mention in search.steps:
            self._walk(search.steps[mention])
            return self._when_taken[mention]
        first = search.first_taken_at.get(mention.board, 0)
        if first > search.steps_before[mention]:
            return self._costs_of(search.taken[first - 1])
        self._walk(len(search.taken))
        return self._costs[mention.board]

    def _right_values(self, mention: Mention, meaning: str) -> list[float]:
        h = self._h(mention.board) if "g" not in meaning else 0
        costs = [0] if meaning == "h" else sorted(self._costs_of(mention))
        return [_MEANINGS[meaning](g, h, self._settings.weight) for g in costs]

    def _agrees(self, mention: Mention, value: Value, meaning: str) -> bool:
        """A board that no step leads to has no g. That is for another check to say."""
        right = self._right_values(mention, meaning)
        return not right or any(abs(each - value.number) < _TOLERANCE for each in right)

    def _tallied(self, sample: list[Mention]) -> dict[str, Tally]:
        slots: dict[str, list[tuple[Mention, Value]]] = defaultdict(list)
        for mention in sample:
            for value in mention.values:
                slots[value.slot].append((mention, value))
        tallies = {}
        for slot, written in slots.items():
            numbers = sorted(value.number for _, value in written)
            counts_steps = slot not in _MAY_MEAN and numbers == [*range(1, len(numbers) + 1)]
            if not counts_steps and slot != "order":
                meanings = _MAY_MEAN.get(slot, _ANYTHING)
                if slot == "f" and self._settings.algorithm in ("astar", "idastar"):
                    meanings = meanings[:2]
                each = (
                    Tally(m, sum(self._agrees(*pair, m) for pair in written), len(written))
                    for m in meanings
                )
                best = max(each, key=lambda tally: tally.agreeing)
                tallies[slot] = (
                    best if best.is_usual else best._replace(meaning=meanings[0], agreeing=0)
                )
                if slot in _ONE_OF_TWO and best.agreeing < best.written:
                    tallies[slot] = best._replace(agreeing=0)
        return tallies

    @property
    def agreeing(self) -> int:
        return sum(tally.agreeing for tally in self.tallies.values())

    @property
    def shows_the_heuristic(self) -> bool:
        return any(
            "g" not in tally.meaning and tally.agreeing >= _FEWEST_TO_GO_BY
            for tally in self.tallies.values()
        )

    @property
    def checked(self) -> list[str]:
        return sorted({t.meaning[0] for t in self.tallies.values() if t.agreeing}, key="ghf".index)

    @property
    def has_unchecked(self) -> bool:
        return any(not t.agreeing and slot not in _MAY_MEAN for slot, t in self.tallies.items())

    def faults(self, is_method_known: bool) -> Iterator[Fault]:
        """The first in each slot."""
        open_slots = {s: t for s, t in self.tallies.items() if t.agreeing or s in _MAY_MEAN}
        for mention in self._search.with_values:
            # A wrong h makes f wrong too, so it is named first.
            for value in sorted(mention.values, key=lambda value: value.slot in ("f", "sum")):
                tally = open_slots.get(value.slot)
                if tally and not self._agrees(mention, value, tally.meaning):
                    del open_slots[value.slot]
                    is_sure = self._is_sure(mention, value, tally, is_method_known)
                    yield self._fault(mention, value, tally.meaning, is_sure)

    def _is_sure(self, mention: Mention, value: Value, tally: Tally, is_method_known: bool) -> bool:
        """That the number means what it is taken to. The others in its slot must bear that out."""
        if value.is_loose:
            return False
        if value.slot in _LABELLED:
            return tally.agreeing >= (1 if is_method_known else _FEWEST_TO_GO_BY)
        is_the_first = mention is self._search.with_values[0]  # which is often laid out otherwise
        return (
            tally.agreeing >= max(_FEWEST_TO_GO_BY, _CLEAR_SHARE * tally.written)
            and not is_the_first
        )

    def _fault(self, mention: Mention, value: Value, meaning: str, is_sure: bool) -> Fault:
        search, name = self._search, meaning[0]
        board, right = search.spelt(mention.board), self._right_values(mention, meaning)[0]
        facts = {"step": search.step_of(mention), "line": mention.line, "board": board}
        facts |= {"name": name, "written": value.number, "right": right}
        heuristic = say(f"heuristic.{self._settings.heuristic or 'manhattan'}")
        h = self._h(mention.board)
        why = {
            "g": say("review.why.g"),
            "h": say("review.why.h", heuristic=heuristic),
            "f": say("review.why.f", g=right - self._settings.weight * h, h=h),
        }[name]
        sentence = say(f"review.value.{'wrong' if is_sure else 'doubt'}", why=why, **facts)
        caption = say("review.shown.value", name=name, written=value.number, right=right)
        witness = Witness(board, right, value.number, None, mention.line)
        exhibits = [Exhibit("taken", mention.board, caption)]
        return Fault(search.step_of(mention), sentence, is_sure, exhibits, witness)


def methods_shown(search: Search, methods: Sequence[Settings]) -> tuple[list[Settings], bool]:
    """Those that the numbers agree with best, and whether they do so by counting the blank."""
    scores: Mapping[tuple[Settings, bool], int] = Counter(
        {
            (each, counts_blank): Values(search, _counting(each) if counts_blank else each).agreeing
            for counts_blank in (False, True)
            for each in methods
            if not counts_blank or (each.heuristic in TILE_BY_TILE and each.cost == "unit")
        }
    )
    best = [key for key, score in scores.items() if score == max(scores.values())]
    return [each for each, counts_blank in best if counts_blank == best[0][1]], best[0][1]


def _counting(settings: Settings) -> Settings:
    return replace(settings, own=with_the_blank(settings.heuristic))
