"""Builds one pattern's table: a breadth-first search from the goal, over sets of placements.

Only moves of the pattern's own tiles cost anything, so tables of disjoint patterns can be added.
A placement's index is the sum of cell * cells**i over its tiles. A set of placements is the bits
of an integer, so one mask and one shift move a tile in all of them at once. The first few tiles
are in the bits, and the rest are in a dict's key with the blank: small integers stay in cache.
"""

from collections import defaultdict
from collections.abc import Generator
from functools import reduce
from itertools import permutations, product
from math import perm
from operator import or_

from solver.puzzle.board import Shape
from solver.puzzle.moves import openings

_MOST_BITS = 2**16
_PLANES = 7
"""A distance is kept as its binary digits, each in a set of its own, until the table is written."""

Cells = tuple[int, ...]
Placements = dict[tuple[int, Cells], int]
"""By the blank's cell and the keyed tiles' cells, the set of placements of the other tiles."""


def build_table(shape: Shape, blank: int, homes: Cells) -> Generator[float, None, bytes]:
    """For each placement, the fewest moves that bring its tiles home. Yields the share done."""
    search = _Search(shape, len(homes))
    layer = search.goal(blank, homes)
    planes: dict[Cells, list[int]] = defaultdict(lambda: [0] * _PLANES)
    known: dict[Cells, int] = defaultdict(int)
    distance = found = 0
    while layer:
        search.spread_blank(layer)
        for (_, keyed), placements in layer.items():
            if new := placements & ~known[keyed]:
                known[keyed] |= new
                found += new.bit_count()
                for digit in range(distance.bit_length()):
                    if distance >> digit & 1:
                        planes[keyed][digit] |= new
        yield found / perm(shape.cells, len(homes))
        layer, distance = search.move_tiles(layer), distance + 1
    keys = (key[::-1] for key in product(range(shape.cells), repeat=len(homes) - search.in_bits))
    return b"".join(_as_bytes(planes[key], search.size) for key in keys)


class _Search:
    def __init__(self, shape: Shape, tiles: int) -> None:
        cells = shape.cells
        self.in_bits = max(count for count in range(tiles + 1) if cells**count <= _MOST_BITS)
        self.size: int = cells**self.in_bits
        self.neighbours = [[move.cell for move in at.onward] for at in openings(shape)]
        self.strides = [cells**tile for tile in range(self.in_bits)]
        self.standing_on = [
            [self._with_digit(s, cell, cells) for s in self.strides] for cell in range(cells)
        ]
        vacant = [(1 << self.size) - 1 ^ reduce(or_, masks) for masks in self.standing_on]
        self.unseen: Placements = {
            (blank, tuple(keyed)): reduce(int.__and__, [vacant[cell] for cell in (blank, *keyed)])
            for blank, *keyed in permutations(range(cells), tiles - self.in_bits + 1)
        }

    def _with_digit(self, stride: int, cell: int, cells: int) -> int:
        """The placements in which the tile with this stride stands on `cell`."""
        period = "0" * stride * (cells - 1 - cell) + "1" * stride + "0" * stride * cell
        return int(period * (self.size // len(period)), 2)

    def goal(self, blank: int, homes: Cells) -> Placements:
        index = sum(cell * stride for cell, stride in zip(homes, self.strides, strict=False))
        return self._unseen_of({(blank, homes[self.in_bits :]): 1 << index})

    def spread_blank(self, layer: Placements) -> None:
        """Adds all that the blank reaches for free, by moving tiles outside the pattern."""
        fresh, unseen = layer.copy(), self.unseen
        while fresh:
            last, fresh = fresh, defaultdict(int)
            for (blank, keyed), placements in last.items():
                for cell in self.neighbours[blank]:
                    if new := placements & unseen.get(key := (cell, keyed), 0):
                        unseen[key] ^= new
                        layer[key] = layer.get(key, 0) | new
                        fresh[key] |= new

    def move_tiles(self, layer: Placements) -> Placements:
        """The next layer: a tile of the pattern slides from `cell` into the blank."""
        following: Placements = defaultdict(int)
        for (blank, keyed), placements in layer.items():
            for cell in self.neighbours[blank]:
                if cell in keyed:
                    following[cell, tuple(blank if c == cell else c for c in keyed)] |= placements
                    continue
                for stride, mask in zip(self.strides, self.standing_on[cell], strict=True):
                    if movers := placements & mask:
                        shift = (blank - cell) * stride
                        following[cell, keyed] |= movers << shift if shift > 0 else movers >> -shift
        return self._unseen_of(following)

    def _unseen_of(self, candidates: Placements) -> Placements:
        layer = {key: new for key, bits in candidates.items() if (new := bits & self.unseen[key])}
        for key, new in layer.items():
            self.unseen[key] ^= new
        return layer


def _as_bytes(planes: list[int], size: int) -> bytes:
    """A byte for each placement, from a set for each binary digit."""
    table = 0
    for digit, plane in enumerate(planes):
        if plane:
            values = bytes.maketrans(b"01", bytes([0, 1 << digit]))
            table |= int.from_bytes(format(plane, "b").encode().translate(values))
    return table.to_bytes(size, "little")
