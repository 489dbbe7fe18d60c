"""Rows of cells, checked and made into a board."""

from collections import Counter
from math import isqrt

from solver.messages import InputError, Message, quoted, say
from solver.puzzle.board import BLANK, MAX_SIDE, MIN_SIDE, Board, Shape
from solver.puzzle.notation import EMPTY, Cell

_MAX_FAULTS_NAMED = 4


Grid = tuple[Board, Shape]


class TooFewCellsError(InputError):
    """More than one cell is missing, as when a board is still being typed."""


def checked_shape(rows: int, columns: int) -> Shape:
    shape = Shape(rows, columns)
    if min(shape) < MIN_SIDE or max(shape) > MAX_SIDE:
        raise InputError(say("read.size-limit", size=str(shape), least=MIN_SIDE, most=MAX_SIDE))
    return shape


def make_grid(rows: list[list[Cell]], shape: Shape | None, likely: Shape | None = None) -> Grid:
    """The board in `rows`. It must have `shape`; `likely` settles what the text leaves open."""
    for row in rows:
        for cell in row:
            if isinstance(cell, str) and cell != EMPTY:
                raise InputError(say("read.not-a-tile", word=quoted(cell)))
    numbers = [[cell for cell in row if isinstance(cell, int)] for row in rows]
    if not any(BLANK in row for row in numbers):
        numbers = _with_empty_cell_as_blank(rows) or numbers
    tiles = [tile for row in numbers for tile in row]
    found = _shape_of([len(row) for row in numbers], tiles, shape, likely)
    if BLANK not in tiles:
        tiles = [BLANK if tile == found.cells else tile for tile in tiles]
    if faults := _faults(tiles, found.cells):
        raise InputError(say("read.wrong-tiles", faults=faults))
    return bytes(tiles), found


def _with_empty_cell_as_blank(rows: list[list[Cell]]) -> list[list[int]] | None:
    """A spreadsheet's cells, if just one of them is empty once the margins are cut off."""
    width = max(map(len, rows))
    # Copying drops an empty last cell. Anywhere else a short row is a mistake.
    padded = [*rows[:-1], rows[-1] + [EMPTY] * (len(rows[-1]) == width - 1)]
    if any(len(row) != width for row in padded):
        return None
    used = [index for index in range(width) if any(row[index] != EMPTY for row in padded)]
    if len(rows) > 1:
        padded = [row[used[0] : used[-1] + 1] for row in padded]
    elif isqrt(len(used)) ** 2 == len(used):
        return None  # a whole board with a comma after it
    if sum(row.count(EMPTY) for row in padded) != 1:
        return None
    return [[cell if isinstance(cell, int) else BLANK for cell in row] for row in padded]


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
    # Tiles 1 to 8 are far more often a 3x3 with its blank forgotten than a 2x4 with 8 as the blank.
    lowest = 0 if BLANK in tiles or isqrt(count + 1) ** 2 == count + 1 else 1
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
