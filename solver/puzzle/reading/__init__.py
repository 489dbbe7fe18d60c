"""The one reader of boards, for the page, the command line and Python.

A board is a run of cells that names each tile once. Words only label what follows them. Every cell
and every goal's name is accounted for, or the text is refused with its line.

`lines` tells words from cells, `labels` and `cells` read each, and `scanner` queues them. `runs`
finds the boards in that queue, `grid` checks one, and `roles` tells starts from goals.
`layouts` spares a judge's boards all of that, once one like them has been read.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice

from solver.messages import InputError, quoted, say
from solver.puzzle.board import (
    MAX_SIDE,
    NAMED_GOALS,
    THREE_BY_THREE,
    Board,
    Puzzle,
    Shape,
    blank_last,
)
from solver.puzzle.reading.cells import Row, rows_in
from solver.puzzle.reading.grid import Grid, checked_shape
from solver.puzzle.reading.labels import GOAL_NAME, Role, label_of
from solver.puzzle.reading.roles import Reader
from solver.puzzle.reading.runs import SIZE
from solver.puzzle.reading.scanner import spelled_out

_NINE_DIGITS = [*"012345678"]


def read_grid(text: str, shape: Shape | None = None) -> Grid:
    """The one board in a text."""
    grid, goal = the_only(Reader(text, shape, pairs=False).starts())
    if goal:
        raise InputError(say("read.several"))
    return grid


def read_board(text: str, shape: Shape | None = None) -> tuple[Board, Shape]:
    return read_grid(text, shape)[:2]


def read_numbers(text: str) -> list[int]:
    """A board's numbers as they are written, or any one row of numbers that all differ."""
    try:
        board, _, blank = read_grid(text)
    except InputError:
        row, *others = rows_in(text.strip()) or [Row([], "")]
        numbers = [cell.value for cell in row.cells if isinstance(cell.value, int)]
        if (
            others
            or "\n" in text.strip()
            or not 0 < len({*numbers}) == len(row.cells) <= MAX_SIDE**2
        ):
            raise
        return numbers
    return [tile or blank for tile in board]


def read_puzzles(
    text: str | Iterable[str],
    goal: str | None,
    size: str | None,
    *,
    prompt: bool = False,
    pairs: bool = False,
) -> Iterator[tuple[Board, Board, Shape]]:
    """Each start, goal and shape in a text, or in a stream of lines, as it is read."""
    shape = read_size(size) if size else None
    is_told = pairs or bool(goal)
    reader = Reader(
        text, shape, shape_of_goal(goal), prompt=prompt, pairs=pairs if is_told else None
    )
    return puzzles_from(reader, cache(partial(read_goal, goal)), is_fixed=bool(goal))


def puzzles_from(
    reader: Reader, goal_for: Callable[[Shape], Board] = blank_last, *, is_fixed: bool = False
) -> Iterator[tuple[Board, Board, Shape]]:
    """`goal_for` serves where the text gives no goal. If it `is_fixed`, no other will do."""
    puzzle = None
    for (start, shape, _), goal in reader.starts():
        if goal and is_fixed and goal != goal_for(shape):
            raise InputError(say("read.two-goals"), "goal")
        puzzle = start, goal or goal_for(shape), shape
        reader.check_mentions(*puzzle)
        yield puzzle
    if puzzle:
        reader.check_mentions(*puzzle)


def read_puzzle(start: str, goal: str | None = None, size: str | None = None) -> Puzzle:
    if not size and sorted(start) == _NINE_DIGITS:  # reading takes longer than a short search
        return Puzzle(bytes(map(int, start)), read_goal(goal, THREE_BY_THREE), THREE_BY_THREE)
    return Puzzle(*the_only(read_puzzles(start, goal, size)))


def the_only[T](boards: Iterator[T]) -> T:
    first, *others = islice(boards, 2)
    if others:
        raise InputError(say("read.several"))
    return first


def read_goal(text: str | None, shape: Shape) -> Board:
    """A goal by name or written out; blank-last if there is none."""
    text = (text or "").strip("\r\n")
    if not text.strip():
        return blank_last(shape)
    if (name := GOAL_NAME.search(text)) and not text[name.end() :].strip(" ."):
        label = label_of(text[: name.start()], 1, is_before_board=True)
        if label.role is Role.GOAL or not label.text:
            return NAMED_GOALS[spelled_out(name[0])](shape)
    try:
        return read_grid(text, shape).board
    except InputError as error:
        raise InputError(say("read.in-goal", cause=error.message), "goal") from None


def read_size(text: str) -> Shape:
    if size := SIZE.fullmatch(text.strip(" ()[]").strip().replace("×", "x")):
        return checked_shape(int(size[1]), int(size[2] or size[1]))
    raise InputError(say("read.bad-size", text=quoted(text)), "size")


def shape_of_goal(text: str | None) -> Shape | None:
    """The shape of a goal that is written out in rows, which a start can then leave unsaid."""
    try:
        return read_board(text)[1] if text else None
    except InputError:
        return None


def read_goal_alone(goal: str | None, size: str | None) -> tuple[Board, Shape]:
    """For work that is given no start: 3x3, unless the size or the goal says otherwise."""
    shape = read_size(size) if size else shape_of_goal(goal) or THREE_BY_THREE
    return read_goal(goal, shape), shape
