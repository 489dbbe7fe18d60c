"""Rows of cells, checked and made into a board."""

from collections import Counter
from math import isqrt
from typing import NamedTuple

from solver.messages import InputError, Message, quoted, say
from solver.puzzle.board import BLANK, MAX_SIDE, MIN_SIDE, Board, Shape
from solver.puzzle.reading.cells import EMPTY, Cell, Row, values_in

_MAX_FAULTS_NAMED = 4

Table = list[list[int]]


class Grid(NamedTuple):
    board: Board
    shape: Shape
    blank: int = BLANK
    """The number that the text has for the blank."""


class TooFewCellsError(InputError):
    """More than one cell is missing, as when a board is still being typed."""


def checked_shape(rows: int, columns: int) -> Shape:
    shape = Shape(rows, columns)
    if min(shape) < MIN_SIDE or max(shape) > MAX_SIDE:
        raise InputError(say("read.size-limit", size=str(shape), least=MIN_SIDE, most=MAX_SIDE))
    return shape


def make_grid(table: Table, shape: Shape | None, likely: Shape | None = None) -> Grid:
    """The board in `table`. It must have `shape`; `likely` settles what the text leaves open."""
    tiles, widths = [tile for row in table for tile in row], [*map(len, table)]
    if BLANK not in tiles and min(widths) < max(widths):
        raise _why_no_shape(widths, tiles, shape)  # the short row is where the blank went missing
    found = _shape_of(widths, tiles, shape, likely)
    blank = BLANK if BLANK in tiles else found.cells
    tiles = [BLANK if tile == blank else tile for tile in tiles]
    if faults := _faults(tiles, found.cells):
        raise InputError(say("read.wrong-tiles", faults=faults))
    return Grid(bytes(tiles), found, blank)


def table_of(rows: list[Row], boards: int = 1) -> Table:
    """The rows as numbers. Where a board has no blank written, a gap that shows is its blank."""
    values = values_in(rows)
    for value in values:
        if isinstance(value, str):
            raise InputError(say("read.not-a-tile", word=quoted(value)))
    cells = [row.filled for row in rows]
    if values.count(BLANK) < boards:
        for with_gaps in (_delimited(rows), _aligned(rows)):
            if with_gaps and 0 < sum(map(len, with_gaps)) - len(values) <= boards:
                cells = with_gaps
                break
    return [[int(cell.value or BLANK) for cell in row] for row in cells]


def _delimited(rows: list[Row]) -> list[list[Cell]] | None:
    """A spreadsheet's cells, without its empty margins."""
    if not all(row.is_delimited for row in rows):
        return None
    *table, last = [row.cells for row in rows]
    if not table:
        count = len(rows[0].filled)
        return None if isqrt(count) ** 2 == count else [last]  # a whole board, and a comma after it
    if "\t" in rows[-1].text and len(last) == len(table[0]) - 1:
        last = [*last, Cell(EMPTY)]  # copying drops an empty last cell
    if any(len(row) != len(last) for row in table):
        return None
    columns = [c for c in zip(*table, last, strict=True) if any(cell.value != EMPTY for cell in c)]
    return [[*row] for row in zip(*columns, strict=True)]


def _aligned(rows: list[Row]) -> list[list[Cell]] | None:
    """Rows typed one under another, with an empty cell wherever a column has only spaces."""
    if len({tuple(at for at, mark in enumerate(row.text) if mark == "\t") for row in rows}) > 1:
        return None  # how wide a tab is depends on the editor
    width = max(len(row.filled) for row in rows)
    full = [row.filled for row in rows if len(row.filled) == width]
    if len(full) > 1 and full[0][0].start > max(row[0].end for row in full[1:]):
        del full[0]  # a label before it has pushed it aside
    table = []
    for row in rows:
        cells, *others = [_laid_against(row, ruler) for ruler in full]
        if cells is None or any(other != cells for other in others):
            return None
        table.append(cells)
    return table


def _laid_against(row: Row, ruler: list[Cell]) -> list[Cell] | None:
    if len(row.filled) == len(ruler):
        return row.filled
    margin = min(1, ruler[1].start - ruler[0].end)  # none where the cells run together
    cells = []
    for column in ruler:
        near = [
            c for c in row.filled if column.start - margin < c.end and c.start < column.end + margin
        ]
        if not near and column.end > len(row.text):
            return None  # `7 5` may be all that copying left of `7   5`
        cells += (
            [c for c in near if column.start < c.end and c.start < column.end]
            if near
            else [Cell(EMPTY)]
        )
    is_whole = len(cells) == len(ruler) and [c for c in cells if c.value != EMPTY] == row.filled
    return cells if is_whole else None


def _shape_of(
    widths: list[int], tiles: list[int], shape: Shape | None, likely: Shape | None
) -> Shape:
    count, side = len(tiles), isqrt(len(tiles))
    if len(widths) > 1 and min(widths) == max(widths) > 1:
        typed = checked_shape(len(widths), widths[0])
        if shape and typed != shape:
            raise InputError(say("read.other-size", found=str(typed), size=str(shape)))
        return typed
    if shape is None and likely and likely.cells == count:
        return likely
    if shape is None and side * side == count > 1:
        return checked_shape(side, side)
    if shape and shape.cells == count:
        return shape
    raise _why_no_shape(widths, tiles, shape)


def _why_no_shape(widths: list[int], tiles: list[int], shape: Shape | None) -> InputError:
    count = len(tiles)
    if count > MAX_SIDE**2:
        return InputError(say("read.too-many-cells", count=count, most=MAX_SIDE))
    if shape is None and len(widths) == 1 and (fitting := _rectangle_for(tiles)):
        return InputError(say("read.ambiguous", count=count, **fitting._asdict()))
    if shape is None and len(widths) > 1 and max(widths) > 1:
        shape = Shape(len(widths), Counter(widths).most_common(1)[0][0])
    if shape is None:
        side = max(3, round(count**0.5))
        shape = Shape(side, side)
    faults = _faults(tiles, shape.cells)
    message = say("read.cell-count", count=count, size=str(shape), cells=shape.cells, faults=faults)
    return (TooFewCellsError if count < shape.cells - 1 else InputError)(message)


def _rectangle_for(tiles: list[int]) -> Shape | None:
    """The squarest shape that `tiles` would fill, if they are a whole board but for that."""
    count = len(tiles)
    if count > 3 and isqrt(count + 1) ** 2 == count + 1:
        return None  # eight cells are far more often a 3x3 with one forgotten than a 2x4
    lowest = 0 if BLANK in tiles else 1
    if sorted(tiles) != [*range(lowest, lowest + count)]:
        return None
    shapes = (Shape(rows, count // rows) for rows in range(isqrt(count), 1, -1))
    return next((s for s in shapes if s.cells == count and s.columns <= MAX_SIDE), None)


def _faults(tiles: list[int], cells: int) -> list[Message]:
    """What keeps `tiles` from being each of 0..cells-1 once."""
    seen = Counter(tiles)
    faults = [
        say("read.too-large", tile=str(tile), largest=cells - 1) for tile in seen if tile >= cells
    ]
    faults += [
        say("read.doubled", tile=tile, count=count) if tile else say("read.blanks", count=count)
        for tile, count in seen.items()
        if count > 1
    ]
    faults += [
        say("read.missing", tile=tile) if tile else say("read.no-blank")
        for tile in range(cells)
        if tile not in seen
    ]
    if len(faults) > _MAX_FAULTS_NAMED + 1:
        faults[_MAX_FAULTS_NAMED:] = [say("read.more", count=len(faults) - _MAX_FAULTS_NAMED)]
    return faults
