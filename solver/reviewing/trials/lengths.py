"""Which of a program's answers can be relied on, and so how long each path was that it found."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from solver.puzzle.board import BLANK, Board
from solver.puzzle.moves import MOVE_COSTS
from solver.reviewing.running.events import Place
from solver.reviewing.trials.answers import (
    Answer,
    Source,
    answers_of,
    is_backwards,
    path_among,
    path_by,
    says_it_goes_backwards,
)
from solver.reviewing.trials.numbers import OwnG
from solver.reviewing.trials.searches import Search
from solver.reviewing.trials.starts import Distances

_OF_A_PATH = re.compile(r"move|step|length|depth|cost|level|path|步|长度|深度|代价")
_OF_SOMETHING_ELSE = re.compile(
    r"(?<!goal )(?:node|state)|board|expan|visit|explor|generat|max|time|second|queue|frontier"
    r"|fringe|memory|iter|search|open|close|limit|heuristic|consider|check|tried|attempt|evaluat"
    r"|节点|结点|状态|扩展|时间|搜索"
)
_EASIEST_TRIALS = 4


class Length(NamedTuple):
    cost: int
    place: Place
    how: str
    """`printed`, `written` or `returned`, or `kept` if it is only the goal's own g."""


class Lengths:
    def __init__(
        self, solved: Sequence[Search], g: OwnG | None, cost: str, distances: Distances
    ) -> None:
        self.answers = {search: answers_of(search) for search in solved}
        self._g, self._cost, self._distances = g, cost, distances

    def of(self, search: Search) -> Length | None:
        """By its path, its g, or the length that it reports. Of several, the shortest."""
        return self.by_path(search) or self.by_g(search) or self._by_number(search)

    @cached_property
    def sources(self) -> list[Source]:
        """Those that nearly every trial has."""
        every = dict.fromkeys(source for answers in self.answers.values() for source in answers)
        return [source for source in every if len(self.at(source)) >= 0.8 * len(self.answers)]

    def at(self, source: Source) -> dict[Search, Answer]:
        return {search: each[source] for search, each in self.answers.items() if source in each}

    @cached_property
    def paths(self) -> dict[Source, dict[Search, list[Board] | None]]:
        """For each source of boards or moves, the path that it gives in each trial, if any."""
        return {
            source: {s: self._path(source, s, answer) for s, answer in self.at(source).items()}
            for source in self.sources
            if source.form != "number"
        }

    @cached_property
    def sound_paths(self) -> list[Source]:
        sound = [source for source, paths in self.paths.items() if all(paths.values())]
        # What it returns may be worked on before it is shown, so what it shows comes first.
        return [source for source in sound if source.how != "returned"] or sound

    @cached_property
    def numbers(self) -> list[Source]:
        """Those whose label says that they are about the path."""
        return [
            source
            for source in self.sources
            if _OF_A_PATH.search(source.label) and not _OF_SOMETHING_ELSE.search(source.label)
        ]

    @cached_property
    def sound_numbers(self) -> list[Source]:
        """Those that always equal what it found or, where that is unknown, behave as lengths."""
        numbers = (source for source in self.sources if source.form == "number")
        return [source for source in numbers if self._is_a_length(source)]

    def by_path(self, search: Search) -> Length | None:
        lengths = [
            Length(self._cost_of(path), self.answers[search][source].place, source.how)
            for source in self.sound_paths
            # A path through boards that it never took is some other search's.
            if (path := self.paths[source].get(search)) and {*path[1:-2]} <= {*search.boards}
        ]
        return min(lengths, key=lambda length: length.cost, default=None)

    def by_g(self, search: Search) -> Length | None:
        last = search.takes[-1]
        if self._g is None or self._g.cost != self._cost or last.board != self._distances.goal:
            return None
        return Length(self._g.of(last), last.stream.site.place, "kept")

    def _by_number(self, search: Search) -> Length | None:
        answers = self.answers[search]
        lengths = [
            Length(answers[source].number, answers[source].place, source.how)
            for source in self.sound_numbers
            if source in answers and answers[source].number <= len(search.boards) + 1
        ]
        return min(lengths, key=lambda length: length.cost, default=None)

    def _is_a_length(self, source: Source) -> bool:
        answers = self.at(source)
        found = {search: self.by_path(search) or self.by_g(search) for search in answers}
        if all(found.values()):
            return all(each and answers[s].number == each.cost for s, each in found.items())
        extras = [a.number - (self._distances.of(s.start) or 0) for s, a in answers.items()]
        if self._cost != "unit" or any(extras[:_EASIEST_TRIALS]):
            return False
        # A detour has an even number of moves. A count of steps grows with the search instead.
        counts_steps = len({a.number - len(s.boards) for s, a in answers.items()}) <= 2
        may_be_longer = source in self.numbers or source.how == "returned" or not source.label
        are_detours = all(extra >= 0 and extra % 2 == 0 for extra in extras)
        return not any(extras) or (may_be_longer and are_detours and not counts_steps)

    def _path(self, source: Source, search: Search, answer: Answer) -> list[Board] | None:
        puzzle = search.trial.puzzle
        if source.form == "boards":
            return path_among(answer.boards, puzzle)
        boards = self.answers[search].get(Source("boards", source.how, None))
        is_traced_back = bool(boards and is_backwards(boards.boards, puzzle))
        may_be_backwards = (
            source.how == "returned" or is_traced_back or says_it_goes_backwards(search)
        )
        return path_by(answer.letters, puzzle, may_be_backwards=may_be_backwards)

    def _cost_of(self, path: list[Board]) -> int:
        costs = MOVE_COSTS[self._cost]
        return sum(costs[old[new.index(BLANK)]] for old, new in pairwise(path))
