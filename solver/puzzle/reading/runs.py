"""Which pieces of a text belong together as one board.

A board names each tile once, so a wrong guess at that almost never passes for a board.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from solver.messages import InputError, say
from solver.puzzle.board import BLANK, MAX_SIDE, THREE_BY_THREE, Shape
from solver.puzzle.reading.cells import Row, names_each_tile_once
from solver.puzzle.reading.grid import Grid, checked_shape, make_grid, table_of
from solver.puzzle.reading.labels import Label, Role, joined
from solver.puzzle.reading.scanner import Piece, Scanner

SIZE = re.compile(r"(?!\w{8})([0-9]{1,7})(?:(?:[xX*]| [xX] |[ ,;\t]+)([0-9]{1,3}))?[ .),;\t]*")
_SIZE_IN_WORDS = re.compile(r"\b([2-9]) ?x ?([2-9])\b")


class Run(NamedTuple):
    grids: list[Grid]
    end: int
    """How many pieces it uses."""
    is_side_by_side: bool = False


class Runs:
    """With `prompt`, nine cells that make a 3x3 board are given at once, without waiting to see
    whether the next line makes them the top of a larger one."""

    def __init__(
        self, scanner: Scanner, shape: Shape | None, likely: Shape | None, prompt: bool
    ) -> None:
        self._scanner = scanner
        self._shape = shape
        self._likely = likely
        self._prompt = prompt
        self.found = 0
        self.promised: int | None = None
        """The count of boards that the text begins with."""

    def take(self) -> tuple[Run, Label, list[Piece]]:
        """The next boards, their label, and the pieces that they stand on."""
        first = self._scanner.pieces[0]
        if size := _SIZE_IN_WORDS.search(first.label.text):
            self._likely = Shape(int(size[1]), int(size[2]))
        run = self._read(0, may_count=not self.found)
        pieces = [self._scanner.pieces.popleft() for _ in range(run.end)]
        label = first.label
        for piece in pieces[1:]:
            if piece.label.role in (Role.START, Role.GOAL, Role.UNSURE):  # after a size or a count
                label = joined(label, piece.label)
        self.found += len(run.grids)
        return run, label, pieces

    def _read(self, index: int, may_count: bool) -> Run:
        """A line with one or two numbers is a size, a count or a row: whichever makes a board."""
        first = self._scanner.pieces[index]
        size = SIZE.fullmatch(first.text.strip())
        second = self._scanner.peek(index + 1) if size else None
        if not size or not second or not second.rows:
            return self._boards_from(index, self._shape)
        rows, columns = int(size[1]), int(size[2] or size[1])
        as_size: Callable[[], Run] = partial(self._sized, index + 1, rows, columns)
        others: list[Callable[[], Run]] = [partial(self._boards_from, index, self._shape)]
        is_like_a_row = len(first.values) == len(second.values)
        is_second_item = second.label.text.strip(",;") == str(
            rows + 1
        )  # so item `rows` has no board
        if (
            not size[2]
            and not is_second_item
            and (may_count or (index == 0 and rows == self.found + 1))
        ):
            others.insert(is_like_a_row, partial(self._counted, index + 1, rows))
        errors = []
        for reading in [as_size, *others]:
            try:
                return reading()
            except InputError as error:
                errors.append(error)
        raise errors[0 if len(others) == 1 and rows > 1 and not is_like_a_row else 1]

    def _sized(self, index: int, rows: int, columns: int) -> Run:
        shape = checked_shape(rows, columns)
        if self._shape not in (None, shape):
            raise InputError(say("read.other-size", found=str(shape), size=str(self._shape)))
        run = self._boards_from(index, shape)
        self._likely = shape
        return run

    def _counted(self, index: int, number: int) -> Run:
        run = self._read(index, may_count=False)
        self.promised = None if self.found else number  # `1`, a board, `2`: these number the boards
        return run

    def _boards_from(self, index: int, shape: Shape | None) -> Run:
        first = self._scanner.pieces[index]
        if not self._prompt and _has_gutter(first) and (pair := self._side_by_side(index, shape)):
            return pair
        pieces = self._gather(index, shape)
        rows, end = [row for piece in pieces for row in piece.rows], index + len(pieces)
        try:
            return Run([make_grid(table_of(rows), shape, self._likely)], end)
        except InputError as error:
            if len(first.values) < 18 and (pair := self._side_by_side(index, shape)):
                return pair
            if grids := _in_nines(pieces, shape):
                return Run(grids, end)
            if first.line == 1 and not self._prompt and not self._scanner.peek(end):
                raise  # the text is this board and nothing else
            slipped = (p for p in pieces if any(isinstance(value, str) for value in p.values))
            line = next(slipped, first).line
            raise InputError(say("read.at-line", line=line, cause=error.message)) from None

    def _gather(self, index: int, shape: Shape | None) -> list[Piece]:
        pieces = [self._scanner.pieces[index]]
        values = [*pieces[0].values]
        while len(values) < (shape.cells if shape else MAX_SIDE**2 + 1):
            if (
                self._prompt
                and len(values) == 9
                and BLANK in values
                and names_each_tile_once(values)
            ):
                break
            piece = self._scanner.peek(index + len(pieces))
            if piece is None or _begins_another(piece, pieces, values):
                break
            pieces.append(piece)
            values += piece.values
        return pieces

    def _side_by_side(self, index: int, shape: Shape | None) -> Run | None:
        """The tallest block of lines whose left and right halves are each a board."""
        rows: list[Row] = []
        found = None
        while len(rows) < MAX_SIDE and (piece := self._scanner.peek(index + len(rows))):
            if not piece.rows or (rows and piece.label.line) or (found and piece.after_gap):
                break
            cells = [cell for row in piece.rows for cell in row.cells]
            rows.append(piece.rows[0]._replace(cells=cells))
            with suppress(InputError):
                table = table_of(rows, boards=2)
                half = len(table[0]) // 2
                if len(rows) > 1 and half > 1 and all(len(row) == 2 * half for row in table):
                    sides = [[row[:half] for row in table], [row[half:] for row in table]]
                    grids = [make_grid(side, shape) for side in sides]
                    found = Run(grids, index + len(rows), is_side_by_side=True)
        return found


def _has_gutter(piece: Piece) -> bool:
    """Whether the widest gap between a line's cells is in their middle."""
    cells = piece.rows[0].filled if len(piece.rows) == 1 else []
    gaps = [piece.rows[0].text[left.end : right.start] for left, right in pairwise(cells)]
    if len(gaps) < 3:
        return False
    middle = gaps.pop(len(gaps) // 2)
    return all(len(middle) > len(gap) or middle.count("\t") > gap.count("\t") for gap in gaps)


def _begins_another(piece: Piece, run: list[Piece], values: list[int | str]) -> bool:
    """Whether `piece` begins a new board, rather than adding to the run with `values` so far."""
    if piece.label.role in (Role.START, Role.GOAL, Role.UNSURE) or piece.line == run[-1].line:
        return True
    repeats = sum(value in values for value in piece.values)
    is_apart = _is_apart(piece) and not (len(run) > 1 and _is_apart(run[1]))
    tiles = {*values} - {BLANK}
    if len(tiles) < 3 or tiles != {*range(1, len(tiles) + 1)}:  # not whole: only a slip ends it
        return (is_apart and repeats > 0) or (len(values) >= 8 and 2 * repeats > len(piece.values))
    is_next_row = len(piece.values) == len(run[-1].values) <= MAX_SIDE
    is_large = BLANK in values and len(values) >= 9
    is_ended = (is_apart and len(run) + len(run[0].rows) > 2) or (is_large and not is_next_row)
    return is_ended or 2 * repeats > len(piece.values)


def _is_apart(piece: Piece) -> bool:
    return piece.after_gap or piece.label.role is not Role.UNLABELLED


def _in_nines(pieces: list[Piece], shape: Shape | None) -> list[Grid]:
    """Several 3x3 boards in one run of cells, which the judges' programs would accept."""
    values = [value for piece in pieces for value in piece.values]
    nines = [values[start : start + 9] for start in range(0, len(values), 9)]
    if shape in (None, THREE_BY_THREE) and all({*nine} == {*range(9)} for nine in nines):
        return [Grid(bytes(map(int, nine)), THREE_BY_THREE) for nine in nines]
    return []
