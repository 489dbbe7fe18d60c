"""Which lines of a text belong together as one board.

A board names each tile once, so a wrong guess at that almost never passes for a board.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from io import StringIO

from solver.messages import InputError, say
from solver.puzzle.board import BLANK, MAX_SIDE, THREE_BY_THREE, Board, Shape
from solver.puzzle.grid import Grid, checked_shape, make_grid
from solver.puzzle.notation import SIZE, Cell, Line, plain_board, scan_line, split_off_goal

_NINE_CELLS = frozenset(range(9))


class _Lines:
    """The lines that name cells, scanned only when they are asked for."""

    def __init__(self, raw: Iterable[str]) -> None:
        self.raw = enumerate(raw, 1)
        self.put_back: list[tuple[int, str]] = []
        self.ahead: deque[Line] = deque()

    def peek(self, index: int = 0) -> Line | None:
        empty = None
        while len(self.ahead) <= index:
            number, raw = self.put_back.pop() if self.put_back else next(self.raw, (0, None))
            if raw is None:
                return None
            raw, *goal = split_off_goal(raw)
            self.put_back += [(number, rest) for rest in goal]
            line = scan_line(raw, number, empty)
            empty = None if line.cells else line
            if line.cells:
                self.ahead.append(line)
        return self.ahead[index]

    def plain_boards(self) -> Iterator[Board]:
        """The run of lines in the judges' own form."""
        for number, raw in () if self.ahead or self.put_back else self.raw:
            if not (board := plain_board(raw)):
                self.put_back = [(number, raw)]
                return
            yield board

    def drop(self, count: int) -> None:
        for _ in range(count):
            self.ahead.popleft()


class Reader:
    """With `prompt`, nine cells that make a 3x3 board are given at once, without waiting to see
    whether the next line makes them the top of a larger one."""

    def __init__(
        self, text: str | Iterable[str], shape: Shape | None, likely: Shape | None, prompt: bool
    ) -> None:
        self.lines = _Lines(StringIO(text, newline=None) if isinstance(text, str) else text)
        self.shape = shape
        self.likely = likely
        self.prompt = prompt
        self.promised: int | None = None
        self.found = 0
        self.is_goal = False
        """Whether the board that was last given is labelled as a goal."""

    def boards(self) -> Iterator[Grid]:
        self._skip_titles()
        while line := self.lines.peek():
            self.is_goal = line.is_goal
            for grid in self._next_boards():
                self.found += 1
                yield grid
                self.is_goal = False
            if self.prompt and self.shape in (None, THREE_BY_THREE):
                for board in self.lines.plain_boards():
                    self.found += 1
                    yield board, THREE_BY_THREE
        if not self.found and not self.prompt:  # to a judge, no boards is an input too
            raise InputError(say("read.empty"))
        if self.promised not in (None, self.found):
            raise InputError(say("read.wrong-count", count=self.promised, found=self.found))

    def is_goal_next(self) -> bool:
        line = self.lines.peek()
        return line is not None and line.is_goal

    def _skip_titles(self) -> None:
        first = self.lines.peek()
        while (line := self.lines.peek()) and line.is_title:
            self.lines.drop(1)
        if first and not line:
            make_grid(first.rows, self.shape)  # no board follows: name the word that is no tile

    def _next_boards(self) -> list[Grid]:
        """Tries the next line as a size, a row and a count, and reports the likeliest's error."""
        first = self.lines.ahead[0]
        size = SIZE.fullmatch(first.text)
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
            at_fault = next((line for line in lines if line.words), lines[0])
            message = say("read.at-line", line=at_fault.number, cause=error.message)
            raise InputError(message) from None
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
    if line.is_goal or (line.after_gap and repeats):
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
