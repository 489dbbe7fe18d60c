"""Additive pattern databases: exact distances for groups of tiles, looked up and added."""

from collections.abc import Iterator
from functools import cached_property
from string import ascii_uppercase

from solver.heuristics.estimate import Estimate, Part
from solver.heuristics.lookups import Sum, Term, total
from solver.heuristics.patterns import store
from solver.heuristics.patterns.building import Cells, build_table
from solver.heuristics.patterns.partitions import MAX_PATTERN_CELLS, partitions, views
from solver.messages import InputError, Message, say
from solver.puzzle.board import BLANK, Board, Shape

_LEAST_STORED = 2**16
"""A smaller table is built as quickly as it is read."""

_tables: dict[str, bytes] = {}


class PatternDatabase(Estimate):
    """Admissible, but not consistent: a table takes the best case for where the blank is."""

    def __init__(self, goal: Board, shape: Shape, *, is_large: bool = False) -> None:
        if shape.cells > MAX_PATTERN_CELLS:
            message = say("patterns.too-large", size=str(shape), most=MAX_PATTERN_CELLS)
            raise InputError(message, "heuristic")
        super().__init__(goal, shape)
        self.views = views(shape, goal.index(BLANK))
        self.blank = self.views[0][goal.index(BLANK)]
        self.patterns = partitions(shape, self.blank)[-1 if is_large else 0]

    def is_ready(self) -> bool:
        return all(map(self._table, self.patterns))

    def get_ready(self) -> Iterator[Message]:
        missing = [homes for homes in self.patterns if not self._table(homes)]
        for number, homes in enumerate(missing, 1):
            facts = {"number": number, "count": len(missing), "tiles": len(homes)}
            for share in self._build_one(homes):
                yield say("patterns.building", percent=round(100 * share), **facts)
            store.save(self._name(homes), _tables[self._name(homes)])

    @cached_property
    def sums(self) -> list[Sum]:
        for _ in self.get_ready():
            pass
        return [tuple(self._term(homes, view) for homes in self.patterns) for view in self.views]

    def __call__(self, board: Board) -> float:
        return max([total(terms, board) for terms in self.sums])

    def parts(self, board: Board) -> list[Part]:
        terms = max(self.sums, key=lambda terms: total(terms, board))
        return [
            Part(
                say("part.pattern", letter=letter, tiles=sorted(term.weights)),
                term.table[term.index_of(board)],
                dict.fromkeys(term.weights, letter),
            )
            for letter, term in zip(ascii_uppercase, terms, strict=False)
        ]

    def _term(self, homes: Cells, view: Cells) -> Term:
        weights = {
            self.goal[view.index(home)]: [cell * self.shape.cells**place for cell in view]
            for place, home in enumerate(homes)
        }
        return Term(_tables[self._name(homes)], weights)

    def _name(self, homes: Cells) -> str:
        return f"patterns-1-{self.shape}-{self.blank}-{'.'.join(map(str, homes))}.gz"

    def _table(self, homes: Cells) -> bytes | None:
        name, size = self._name(homes), self.shape.cells ** len(homes)
        if name not in _tables:
            if size < _LEAST_STORED:
                for _ in self._build_one(homes):
                    pass
            elif stored := store.load(name, size):
                _tables[name] = stored
        return _tables.get(name)

    def _build_one(self, homes: Cells) -> Iterator[float]:
        _tables[self._name(homes)] = yield from build_table(self.shape, self.blank, homes)
