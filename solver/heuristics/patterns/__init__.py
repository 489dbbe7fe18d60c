"""Additive pattern databases: exact distances for groups of tiles, looked up and added."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from string import ascii_uppercase
from typing import Any, NamedTuple

from solver.heuristics.estimate import Estimate, MakeChildren, Node, Part
from solver.heuristics.in_bulk import cell_sums
from solver.heuristics.patterns import store
from solver.heuristics.patterns.building import Cells, build_table
from solver.heuristics.patterns.partitions import MAX_PATTERN_CELLS, partitions, views
from solver.messages import InputError, Message, say
from solver.puzzle.board import BLANK, Board, Shape
from solver.puzzle.moves import LETTERS, Move, openings

_LEAST_STORED = 2**16
"""A smaller table is built as quickly as it is read."""

_tables: dict[str, bytes] = {}


class Pattern(NamedTuple):
    """Some tiles and their table. Each tile adds to the index by where it stands."""

    table: bytes
    weights: dict[int, list[int]]
    """By tile, and then by cell."""

    def index_of(self, board: Board) -> int:
        return sum([by_cell[board.index(tile)] for tile, by_cell in self.weights.items()])

    def value(self, board: Board) -> int:
        return self.table[self.index_of(board)]

    def values(self, boards: Sequence[Board]) -> Iterable[int]:
        cells = range(len(boards[0]))
        by_tile = [self.weights.get(tile, [0] * len(cells)) for tile in cells]
        return [self.table[at] for at in cell_sums([*zip(*by_tile, strict=True)], boards)]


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
    def _views(self) -> list[list[Pattern]]:
        """The patterns as the board stands, and mirrored. With no mirror image, the same twice."""
        for _ in self.get_ready():
            pass
        views = self.views[0], self.views[-1]
        return [[self._pattern(homes, view) for homes in self.patterns] for view in views]

    def _sums(self, board: Board) -> list[int]:
        return [sum([pattern.value(board) for pattern in view]) for view in self._views]

    def __call__(self, board: Board) -> float:
        return max(self._sums(board))

    def on_each(self, boards: Sequence[Board]) -> Iterable[float]:
        values = ([pattern.values(boards) for pattern in view] for view in self._views)
        plain, mirrored = (map(sum, zip(*view, strict=True)) for view in values)
        return [h if h > other else other for h, other in zip(plain, mirrored, strict=True)]

    def parts(self, board: Board) -> list[Part]:
        sums = self._sums(board)
        return [
            Part(
                say("part.pattern", letter=letter, tiles=sorted(pattern.weights)),
                pattern.value(board),
                dict.fromkeys(pattern.weights, letter),
            )
            for letter, pattern in zip(
                ascii_uppercase, self._views[sums.index(max(sums))], strict=False
            )
        ]

    def prepare(self, board: Board) -> list[int]:
        """The tiles, each pattern's index, and the two sums: a move changes only a few of these."""
        indexes = [pattern.index_of(board) for view in self._views for pattern in view]
        return [*board, *indexes, *self._sums(board)]

    def child_maker(self) -> MakeChildren:
        effects, own_sum = self._effects, self.shape.cells + 2 * len(self.patterns)
        mirror_sum = own_sum + 1

        def make_children(node: Node, too_high: float) -> list[Node]:
            board, last_move, depth, parent_g, _ = node
            children: list[Node] = []
            for move in last_move.onward_reversed:
                tile = board[move.cell]
                effect = effects[move.number][tile]
                cost, slot, table, change, mirror_slot, mirror_table, mirror_change = effect
                g = parent_g + cost
                index = board[slot]
                h = board[own_sum] - table[index] + table[index := index + change]
                if g + h >= too_high:
                    continue  # as half of all children do, before the mirror or any copying
                mirror_index = board[mirror_slot]
                mirror_h = board[mirror_sum] - mirror_table[mirror_index]
                mirror_h += mirror_table[mirror_index := mirror_index + mirror_change]
                if g + mirror_h >= too_high:
                    continue
                child = board.copy()
                child[move.source] = tile
                child[move.cell] = BLANK
                child[slot] = index
                child[own_sum] = h
                child[mirror_slot] = mirror_index
                child[mirror_sum] = mirror_h
                children.append((child, move, depth + 1, g, h if h > mirror_h else mirror_h))
            return children

        return make_children

    @cached_property
    def _effects(self) -> list[list[Any]]:
        """By move and tile: its cost, and in each view the slot of the tile's pattern in a prepared
        board, that pattern's table, and the change to its index."""
        cells, (plain, mirrored) = self.shape.cells, self._views

        def effect(move: Move, tile: int, view: list[Pattern], first_slot: int) -> tuple[Any, ...]:
            place = next(place for place, pattern in enumerate(view) if tile in pattern.weights)
            table, by_cell = view[place].table, view[place].weights[tile]
            return first_slot + place, table, by_cell[move.source] - by_cell[move.cell]

        effects: list[list[Any]] = [[None] for _ in range(len(LETTERS) * cells)]
        for move in (move for at in openings(self.shape) for move in at.onward):
            for tile in range(1, cells):
                in_mirror = effect(move, tile, mirrored, cells + len(plain))
                here = effect(move, tile, plain, cells)
                effects[move.number].append((self.move_costs[tile], *here, *in_mirror))
        return effects

    def _pattern(self, homes: Cells, view: Cells) -> Pattern:
        weights = {
            self.goal[view.index(home)]: [cell * self.shape.cells**place for cell in view]
            for place, home in enumerate(homes)
        }
        return Pattern(_tables[self._name(homes)], weights)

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
