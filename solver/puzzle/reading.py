"""The one reader of boards, for the page, the command line and Python.

`notation` takes a line apart and `grid` checks a board. This module decides which lines belong
together. A board names each tile once, so a wrong guess at that almost never passes for a board.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from io import StringIO
from itertools import islice

from solver.messages import InputError, quoted, say
from solver.puzzle.board import BLANK, MAX_SIDE, NAMED_GOALS, THREE_BY_THREE, Board, Puzzle, Shape
from solver.puzzle.grid import Grid, checked_shape, make_grid
from solver.puzzle.notation import Cell, Line, scan_line

_SIZE = re.compile(r"(?!\w{8})([0-9]{1,7})(?:(?:[xX*]| [xX] |[ ,;\t]+)([0-9]{1,3}))?[ ,;\t]*")
_NINE_TILES = bytes(range(9))
_NINE_CELLS = frozenset(_NINE_TILES)
_PLAIN = re.compile(r" {0,9}+(?:(?:[0-8x] {1,9}+){8}[0-8x]|[0-8x]{9}) {0,9}+\n?")
_AS_TILES = bytes.maketrans(b"x012345678", bytes([BLANK, *range(9)]))


def read_boards(
    text: str | Iterable[str],
    shape: Shape | None = None,
    *,
    likely: Shape | None = None,
    prompt: bool = False,
) -> Iterator[Grid]:
    """Every board in a text, or in a stream of lines, as it is read.

    With `prompt`, nine cells that make a 3x3 board are given at once, without waiting to see
    whether the next line makes them the top of a larger one.
    """
    lines = _Lines(StringIO(text, newline=None) if isinstance(text, str) else text)
    return _Reader(lines, shape, likely, prompt).boards()


def read_board(text: str, shape: Shape | None = None, likely: Shape | None = None) -> Grid:
    grids = [*islice(read_boards(text, shape, likely=likely), 2)]
    if len(grids) > 1:
        raise InputError(say("read.several"))
    return grids[0]


def read_goal(text: str | None, shape: Shape) -> Board:
    """A goal by name or written out; blank-last if there is none."""
    if named := NAMED_GOALS.get((text or "").strip().lower() or "blank-last"):
        return named(shape)
    try:
        return read_board(text or "", shape)[0]
    except InputError as error:
        raise InputError(say("read.in-goal", cause=error.message), "goal") from None


def read_size(text: str) -> Shape:
    if size := _SIZE.fullmatch(text.strip().replace("×", "x")):
        return checked_shape(int(size[1]), int(size[2] or size[1]))
    raise InputError(say("read.bad-size", text=quoted(text)), "size")


def shape_of_goal(text: str | None) -> Shape | None:
    """The shape of a goal that is written out in rows, which a start can then leave unsaid."""
    try:
        return read_board(text or "")[1]
    except InputError:
        return None


def read_goal_alone(goal: str | None, size: str | None) -> Grid:
    """For work that is given no start: 3x3, unless the size or the goal says otherwise."""
    shape = read_size(size) if size else shape_of_goal(goal) or THREE_BY_THREE
    return read_goal(goal, shape), shape


def read_puzzle(start: str, goal: str | None = None, size: str | None = None) -> Puzzle:
    board, shape = read_board(start, read_size(size) if size else None, shape_of_goal(goal))
    return Puzzle(board, read_goal(goal, shape), shape)


class _Lines:
    """The lines that name cells, scanned only when they are asked for."""

    def __init__(self, raw: Iterable[str]) -> None:
        self.raw = enumerate(raw, 1)
        self.put_back: list[tuple[int, str]] = []
        self.ahead: deque[Line] = deque()

    def peek(self, index: int = 0) -> Line | None:
        after_gap = False
        while len(self.ahead) <= index:
            number, raw = self.put_back.pop() if self.put_back else next(self.raw, (0, None))
            if raw is None:
                return None
            line = scan_line(raw, number, after_gap)
            after_gap = not line.cells
            if line.cells:
                self.ahead.append(line)
        return self.ahead[index]

    def plain_boards(self) -> Iterator[Board]:
        """The run of lines in the judges' own form. These come by the million, so skip the scan."""
        for number, raw in () if self.ahead else self.raw:
            board = raw.encode().translate(_AS_TILES, b" \n") if _PLAIN.fullmatch(raw) else b""
            if _NINE_TILES.translate(None, board):  # some tile is missing
                self.put_back = [(number, raw)]
                return
            yield board

    def drop(self, count: int) -> None:
        for _ in range(count):
            self.ahead.popleft()


class _Reader:
    def __init__(
        self, lines: _Lines, shape: Shape | None, likely: Shape | None, prompt: bool
    ) -> None:
        self.lines = lines
        self.shape = shape
        self.likely = likely
        self.prompt = prompt
        self.promised: int | None = None
        self.found = 0

    def boards(self) -> Iterator[Grid]:
        self._skip_titles()
        while self.lines.peek():
            for grid in self._next_boards():
                self.found += 1
                yield grid
            if self.prompt and self.shape in (None, THREE_BY_THREE):
                for board in self.lines.plain_boards():
                    self.found += 1
                    yield board, THREE_BY_THREE
        if not self.found and not self.prompt:  # to a judge, no boards is an input too
            raise InputError(say("read.empty"))
        if self.promised not in (None, self.found):
            raise InputError(say("read.wrong-count", count=self.promised, found=self.found))

    def _skip_titles(self) -> None:
        first = self.lines.peek()
        while (line := self.lines.peek()) and line.is_title:
            self.lines.drop(1)
        if first and not line:
            make_grid(first.rows, self.shape)  # no board follows: name the word that is no tile

    def _next_boards(self) -> list[Grid]:
        """Tries the next line as a size, a row and a count, and reports the likeliest's error."""
        first = self.lines.ahead[0]
        size = _SIZE.fullmatch(first.text)
        second = self.lines.peek(1) if size else None
        if not size or not second:
            return self._grids_from(0, self.shape)
        rows, columns, width = int(size[1]), int(size[2] or size[1]), len(second.rows[0])
        readings = [partial(self._sized, rows, columns), partial(self._grids_from, 0, self.shape)]
        if width <= len(first.cells) and width != columns and "x" not in first.text:
            readings.reverse()
        if not size[2] and not self.found:
            fits_size = abs(width - columns) <= 1 or abs(width - rows * columns) <= 1
            readings.insert(2 if fits_size or width < 3 else 0, partial(self._counted, rows))
        errors = []
        for reading in readings:
            try:
                return reading()
            except InputError as error:
                errors.append(error)
        raise errors[0]

    def _sized(self, rows: int, columns: int) -> list[Grid]:
        shape = checked_shape(rows, columns)
        if self.shape not in (None, shape):
            raise InputError(say("read.other-size", found=str(shape), size=str(self.shape)))
        grids = self._grids_from(1, shape)
        self.likely = shape
        return grids

    def _counted(self, count: int) -> list[Grid]:
        count_line = self.lines.ahead.popleft()
        self.found += 1  # so that the next line is not taken for a count as well
        try:
            grids = self._next_boards()
        except InputError:
            self.lines.ahead.appendleft(count_line)
            raise
        finally:
            self.found -= 1
        self.promised = count
        return grids

    def _grids_from(self, index: int, shape: Shape | None) -> list[Grid]:
        lines = self._gather(index, shape)
        rows = [row for line in lines for row in line.rows]
        try:
            grids = [make_grid(part, shape, self.likely) for part in _side_by_side(rows)]
        except InputError as error:
            if lines[0].number == 1 and not self.prompt and not self.lines.peek(len(lines)):
                raise  # the text is this board and nothing else
            raise InputError(
                say("read.at-line", line=lines[0].number, cause=error.message)
            ) from None
        self.lines.drop(index + len(lines))
        return grids

    def _gather(self, index: int, shape: Shape | None) -> list[Line]:
        """The lines of the board that starts at `index`."""
        lines = [self.lines.ahead[index]]
        cells = lines[0].cells
        while len(cells) < (shape.cells if shape else MAX_SIDE**2 + 1):
            if self.prompt and not shape and len(cells) == 9 and set(cells) == _NINE_CELLS:
                break
            line = self.lines.peek(index + len(lines))
            if line is None or _starts_another(line, lines[-1], cells):
                break
            lines.append(line)
            cells += line.cells
        return lines


def _starts_another(line: Line, previous: Line, cells: list[Cell]) -> bool:
    """Whether `line` begins a new board rather than adding to the one with `cells` so far."""
    repeats = sum(cell in cells for cell in line.cells)
    if line.after_gap and repeats:
        return True
    tiles = set(cells) - {BLANK}
    could_be_whole = len(tiles) >= 3 and tiles == set(range(1, len(tiles) + 1))
    is_next_row = len(line.cells) == len(previous.cells) <= MAX_SIDE
    if could_be_whole and BLANK in cells and len(cells) >= 9 and not is_next_row:
        return True
    return (could_be_whole or len(cells) >= 8) and 2 * repeats > len(line.cells)


def _side_by_side(rows: list[list[Cell]]) -> list[list[list[Cell]]]:
    """Splits several 3x3 boards that share a line, which the judges' programs would accept."""
    cells = [cell for row in rows for cell in row]
    size = THREE_BY_THREE.cells
    parts = [cells[start : start + size] for start in range(0, len(cells), size)]
    if len(parts) > 1 and all(set(part) == _NINE_CELLS for part in parts):
        return [[part] for part in parts]
    return [rows]
