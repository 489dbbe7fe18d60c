"""A user's own heuristic: as source code, as a function, or as the table of its values."""

import sys
from collections.abc import Callable, Sequence
from decimal import Decimal
from math import isfinite
from numbers import Real
from types import ModuleType

from solver.heuristics.estimate import Estimate
from solver.messages import InputError, Message, quoted, say
from solver.puzzle.board import Board, Shape, spell
from solver.puzzle.space import space_of

Function = Callable[[tuple[int, ...], tuple[int, ...]], object]
"""`h(board, goal)`, on flat tuples with the blank as 0."""

_MODULE = "own_heuristic"
_LONGEST_CAUSE = 300
_LARGEST_VALUE = 1e15


class HeuristicError(InputError):
    """The user's code went wrong, at `line` and on `board` where those are known."""

    def __init__(
        self, cause: Message, line: int | None = None, board: tuple[Board, Shape] | None = None
    ) -> None:
        message = say("own.on-board", board=spell(*board), cause=cause) if board else cause
        super().__init__(say("read.at-line", line=line, cause=message) if line else message, "code")
        self.cause = cause
        self.line = line
        self.board = board[0] if board else None


class Stop(BaseException):
    """Raised inside the user's code to end it. Not an Exception, which that code might catch."""

    def __init__(self, cause: Message) -> None:
        self.cause = cause


def load(source: str | bytes, filename: str) -> Function:
    """Runs the source, and gives the `h` that it defines."""
    # Dataclasses and pickling look a class's module up by its name.
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__, names = filename, vars(module)
    try:
        code = compile(source, filename, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = say(
            "own.raised", error=type(error).__name__, text=getattr(error, "msg", str(error))
        )
        raise HeuristicError(cause, getattr(error, "lineno", None)) from None
    try:
        exec(code, names)
    except (Exception, SystemExit, Stop) as error:
        raise HeuristicError(_cause(error), _line(error, _MODULE)) from error
    h: Function | None = names.get("h")
    if not callable(h):
        raise HeuristicError(say("own.no-h"))
    return h


class FunctionEstimate(Estimate):
    def __init__(self, function: Function, goal: Board, shape: Shape) -> None:
        super().__init__(goal, shape)
        self.function = function
        self.goal_tiles = tuple(goal)

    def __call__(self, board: Board) -> float:
        try:
            value = self.function(tuple(board), self.goal_tiles)
            # The first test is the usual case, and far quicker than the general one.
            is_number = type(value) is int or (
                isinstance(value, Real | Decimal) and isfinite(value)
            )
            if is_number and abs(number := float(value)) <= _LARGEST_VALUE:  # type: ignore[arg-type]
                return number
            shown = quoted(repr(value))
        except (Exception, SystemExit, Stop) as error:
            line = _line(error, _MODULE, getattr(self.function, "__module__", _MODULE))
            raise HeuristicError(_cause(error), line, (board, self.shape)) from error
        cause = say("own.no-return" if value is None else "own.not-a-number", value=shown)
        raise HeuristicError(cause, None, (board, self.shape))


class TableEstimate(Estimate):
    """Values that were worked out elsewhere, in the order of the space's boards."""

    def __init__(self, values: Sequence[float], goal: Board, shape: Shape) -> None:
        super().__init__(goal, shape)
        self.values = values
        self.number = space_of(goal, shape).number

    def __call__(self, board: Board) -> float:
        if board not in self.number:
            raise InputError(say("own.unsolvable"), "heuristic")
        return self.values[self.number[board]]


def _cause(error: BaseException) -> Message:
    if isinstance(error, Stop):
        return error.cause
    if isinstance(error, RecursionError):
        return say("own.recursion")
    return say("own.raised", error=type(error).__name__, text=str(error)[:_LONGEST_CAUSE])


def _line(error: BaseException, *modules: str) -> int | None:
    """The deepest line that is the user's own."""
    from traceback import walk_tb  # slow to import, and needed only after a fault

    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_globals.get("__name__") in modules]
    return lines[-1] if lines else None
