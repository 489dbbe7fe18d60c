"""The one reader of boards, for the page, the command line and Python.

`notation` takes a line apart, `grouping` decides which lines make a board, and `grid` checks it.
"""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice
from typing import TypeVar

from solver.messages import InputError, quoted, say
from solver.puzzle.board import NAMED_GOALS, THREE_BY_THREE, Board, Puzzle, Shape
from solver.puzzle.grid import Grid, checked_shape
from solver.puzzle.grouping import Reader
from solver.puzzle.notation import SIZE, plain_board

T = TypeVar("T")


def read_board(text: str, shape: Shape | None = None, likely: Shape | None = None) -> Grid:
    return the_only(Reader(text, shape, likely, prompt=False).boards())


def read_starts(reader: Reader) -> Iterator[tuple[Board, Board | None, Shape]]:
    """Each start, with the goal that the text itself labels for it, if it labels any.

    A goal holds from the start just before it or, if the text begins with one, just after it.
    """
    boards, looks_ahead = reader.boards(), not reader.prompt
    goal: Grid | None = None
    goals_lead = has_starts = False
    for start, shape in boards:
        if reader.is_goal or (looks_ahead and not goals_lead and reader.is_goal_next()):
            if has_starts and not goal:
                raise InputError(say("read.late-goal"))
            if reader.is_goal:
                goal, goals_lead = (start, shape), True
                continue
            goal = next(boards)
        if goal and goal[1] != shape:
            sizes = say("read.other-size", found=str(goal[1]), size=str(shape))
            raise InputError(say("read.in-goal", cause=sizes))
        has_starts = True
        yield start, goal and goal[0], shape
    if goal and not has_starts:  # whatever it is called, it is the only board
        yield goal[0], None, goal[1]


def read_puzzles(
    text: str | Iterable[str], goal: str | None, size: str | None, *, prompt: bool = False
) -> Iterator[tuple[Board, Board, Shape]]:
    """Each start, goal and shape in a text, or in a stream of lines, as it is read."""
    reader = Reader(text, read_size(size) if size else None, shape_of_goal(goal), prompt)
    goal_for = cache(partial(read_goal, goal))
    for start, labelled, shape in read_starts(reader):
        if labelled and goal and labelled != goal_for(shape):
            raise InputError(say("read.two-goals"), "goal")
        yield start, labelled or goal_for(shape), shape


def read_puzzle(start: str, goal: str | None = None, size: str | None = None) -> Puzzle:
    if not size and (board := plain_board(start)):
        return Puzzle(board, read_goal(goal, THREE_BY_THREE), THREE_BY_THREE)
    return Puzzle(*the_only(read_puzzles(start, goal, size)))


def the_only(boards: Iterator[T]) -> T:
    first, *others = islice(boards, 2)
    if others:
        raise InputError(say("read.several"))
    return first


def read_goal(text: str | None, shape: Shape) -> Board:
    """A goal by name or written out; blank-last if there is none."""
    if named := NAMED_GOALS.get((text or "").strip().lower() or "blank-last"):
        return named(shape)
    try:
        return read_board(text or "", shape)[0]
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


def read_goal_alone(goal: str | None, size: str | None) -> Grid:
    """For work that is given no start: 3x3, unless the size or the goal says otherwise."""
    shape = read_size(size) if size else shape_of_goal(goal) or THREE_BY_THREE
    return read_goal(goal, shape), shape
