"""The program's own g and h, found among the numbers that travel with its boards."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, permutations
from math import isfinite
from typing import NamedTuple

from solver.heuristics import estimate_for
from solver.puzzle.board import BLANK, Board, Shape
from solver.puzzle.moves import MOVE_COSTS
from solver.reviewing.running.events import Place, Sighting, Stream
from solver.reviewing.trials.searches import Search, neighbours, once_for_a_search

KNOWN_HEURISTICS = ("manhattan", "misplaced", "euclidean", "linear-conflict", "gaschnig")
_LEAST_BOARDS = 12
"""Fewer could agree with a formula by chance."""
_BOARDS_FOR_A_FORMULA = 2000
_LARGEST_H = 1000
_DIGITS = 6


class Column(NamedTuple):
    """A number beside the boards of a stream. Many programs keep only f and g, so it may be a
    difference."""

    stream: Stream
    place: int
    less: int | None = None

    @property
    def is_a_result(self) -> bool:
        """Whether it is what a function returned."""
        return (self.stream.site.kind, self.place, self.less) == ("returned", 0, None)

    def value(self, sighting: Sighting) -> float | None:
        numbers = sighting.numbers
        if max(self.place, self.less or 0) >= len(numbers):
            return None
        number, less = numbers[self.place], 0 if self.less is None else numbers[self.less]
        if number is None or less is None or not isfinite(number - less):
            return None
        return round(number - less, _DIGITS)


class OwnG(NamedTuple):
    column: Column
    at_start: float
    """Some count the start as 1."""
    cost: str

    def of(self, take: Sighting) -> int:
        return round((self.column.value(take) or 0) - self.at_start)


class Formula(NamedTuple):
    """A known heuristic, plus something for the cell that the blank is in."""

    name: str
    for_blank: dict[int, float]

    @property
    def is_exact(self) -> bool:
        return not any(self.for_blank.values())

    @property
    def counts_blank(self) -> bool:
        return len({*self.for_blank.values()}) > 1


@dataclass(eq=False)
class OwnH:
    column: Column | None
    """None for one of our heuristics that stands in for numbers that were not seen."""
    values: dict[Board, float]
    goal: Board
    shape: Shape
    cost: str
    stands_for: str | None = None

    @property
    def place(self) -> Place | None:
        return self.column and self.column.stream.site.place

    @property
    def is_a_function(self) -> bool:
        return self.column is not None and self.column.is_a_result

    @property
    def is_a_difference(self) -> bool:
        return self.column is not None and self.column.less is not None

    @cached_property
    def formula(self) -> Formula | None:
        if self.stands_for:
            return Formula(self.stands_for, dict.fromkeys(range(self.shape.cells), 0))
        for name in KNOWN_HEURISTICS if len(self.values) >= _LEAST_BOARDS else ():
            known = estimate_for(name, self.goal, self.shape, self.cost)
            rest: dict[int, float] = {}
            for board, h in islice(self.values.items(), _BOARDS_FOR_A_FORMULA):
                extra = round(h - known(board), _DIGITS - 2)
                if abs(rest.setdefault(board.index(BLANK), extra) - extra) > 10**-3:
                    break
            else:
                return Formula(name, rest)
        return None

    def __call__(self, board: Board) -> float | None:
        """What the program gave or, by its formula, would give."""
        if board in self.values or not self.formula:
            return self.values.get(board)
        extra = self.formula.for_blank.get(board.index(BLANK))
        known = estimate_for(self.formula.name, self.goal, self.shape, self.cost)
        return None if extra is None else known(board) + extra

    def agrees_with(self, other: OwnH) -> bool:
        shared = self.values.keys() & other.values.keys()
        return bool(shared) and all(self.values[board] == other.values[board] for board in shared)


def own_g(searches: Sequence[Search]) -> OwnG | None:
    """The number that is always one move's cost more than at a neighbour that was taken before."""
    begun = [search for search in searches if len(search.takes) > 1]
    if not begun:
        return None
    last = begun[-1].takes[-1]
    for cost in MOVE_COSTS:
        for place in range(len(last.numbers)):
            for at_start in (0, 1):
                candidate = OwnG(Column(last.stream, place), at_start, cost)
                if all(_grows_by_moves(search, candidate) for search in begun):
                    return candidate
    return None


@once_for_a_search
def _grows_by_moves(search: Search, g: OwnG) -> bool:
    start, _, shape = search.trial.puzzle
    costs, known = MOVE_COSTS[g.cost], {(start, 0.0)}
    for take in search.takes:
        value, blank = g.column.value(take), take.board.index(BLANK)
        if take.board != start:
            parents = neighbours(take.board, shape)
            if value is None:
                return False
            if not any((old, value - g.at_start - costs[old[blank]]) in known for old in parents):
                return False
        known.add((take.board, (value or 0) - g.at_start))
    return True


def columns_in(searches: Sequence[Search]) -> list[Column]:
    """All of them, with those first that are nearest to where a number is worked out."""
    widths: dict[Stream, int] = defaultdict(int)
    for search in searches:
        for stream, board, numbers in search.sightings:
            if board != search.start:  # whose numbers are often set by hand, before the search
                widths[stream] = max(widths[stream], len(numbers))
    plain = [Column(stream, place) for stream, width in widths.items() for place in range(width)]
    in_frontier = [stream for stream in widths if stream.site.kind in ("pushed", "popped")]
    returned = [stream for stream in widths if stream.site.kind == "returned"]
    return [
        *plain,
        *(Column(each, 0, less) for each in returned for less in range(1, widths[each])),
        *(
            Column(each, *two)
            for each in in_frontier
            for two in permutations(range(widths[each]), 2)
        ),
    ]


def possible_hs(searches: Sequence[Search], columns: Sequence[Column], cost: str) -> Iterator[OwnH]:
    """The columns that always have the same number for the same board, and not one for all."""
    _, goal, shape = searches[0].trial.puzzle
    for column in columns:
        values = _merged(_values_in(search, column) for search in searches)
        if values and _could_estimate(values):
            yield OwnH(column, values, goal, shape, cost)


def _could_estimate(values: dict[Board, float]) -> bool:
    """A constant, a board's number in a table and the place of its blank could not."""
    numbers = {*values.values()}
    by_blank = {(board.index(BLANK), value) for board, value in values.items()}
    goes_by_tiles = len(by_blank) > len({cell for cell, _ in by_blank})
    return len(numbers) > 2 and 0 < max(numbers) <= _LARGEST_H and goes_by_tiles


@once_for_a_search
def _values_in(search: Search, column: Column) -> dict[Board, float] | None:
    """None if a board has two. The start's are often set by hand, so only a function's count."""
    skipped = None if column.is_a_result else search.start
    values: dict[Board, float] = {}
    for sighting in search.streams.get(column.stream, ()):
        value = column.value(sighting) if sighting.board != skipped else None
        if value is not None and values.setdefault(sighting.board, value) != value:
            return None
    return values


def _merged(tables: Iterable[dict[Board, float] | None]) -> dict[Board, float] | None:
    merged: dict[Board, float] = {}
    for table in tables:
        if table is None or any(merged[board] != table[board] for board in table.keys() & merged):
            return None
        merged |= table
    return merged
