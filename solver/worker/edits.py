"""The page's ways to set a board or a race. Each answers with the change to make to the address."""

from itertools import islice
from random import Random
from typing import NamedTuple

from solver.address import Address, puzzle_at
from solver.comparing.methods import parts_of, spell_method, split_methods, usual_methods
from solver.judging.forms import is_only_moves
from solver.messages import InputError, say
from solver.puzzle.board import (
    THREE_BY_THREE,
    Puzzle,
    blank_last,
    spell,
    spell_compactly,
    swap_tiles,
)
from solver.puzzle.reading import puzzles_from, read_board, read_goal, read_size
from solver.puzzle.reading.grid import TooFewCellsError
from solver.puzzle.reading.roles import Reader, TwoBoardsError
from solver.random_boards import MAX_DISTANCE, boards_at, random_board
from solver.search.settings import whole_number

_MOST_BOARDS_LISTED = 500
_FIRST_DISTANCE = 10


class Edit(NamedTuple):
    change: dict[str, str | None] | None
    """None if the text may be a start and its goal, or two starts: the user must say which."""
    listed: list[str]
    """Each puzzle that the text holds."""


def read(
    address: Address, field: str, text: str, is_unfinished: bool = False, pairs: bool | None = None
) -> Edit | None:
    """Typed text as the start or the goal. None if more of it may well be on its way."""
    before = _current(address)
    try:
        if field == "goal":
            return _change(before._replace(goal=read_goal(text, before.shape)))
        puzzles = _puzzles_in(Reader(text, None, before.shape, pairs=pairs), before)
    except TwoBoardsError:
        return Edit(None, [])
    except InputError as error:
        if is_unfinished and isinstance(error.__context__ or error, TooFewCellsError):
            return None
        if field == "board" and not is_unfinished and is_only_moves(text):
            raise InputError(say("review.is-a-path"), "work") from None
        raise
    if is_unfinished and puzzles[0].shape != before.shape:
        return None  # `1 2 3 4` is a 2x2, but not yet the user's
    has_own_goals = len({each.goal for each in puzzles}) > len({each.shape for each in puzzles})
    return _change(puzzles[0])._replace(listed=[_as_text(each, has_own_goals) for each in puzzles])


def _puzzles_in(reader: Reader, before: Puzzle) -> list[Puzzle]:
    """A start with no goal of its own keeps the page's, or gets the usual one for another shape."""
    found = puzzles_from(reader, lambda s: before.goal if s == before.shape else blank_last(s))
    return [Puzzle(*parts) for parts in islice(found, _MOST_BOARDS_LISTED)]


def _as_text(puzzle: Puzzle, with_goal: bool) -> str:
    start, goal, shape = puzzle
    return spell(start, shape) + f"\ngoal: {spell(goal, shape)}" * with_goal


def set_board(address: Address, field: str, board: list[int], swap: list[int]) -> Edit:
    before = _current(address)
    tiles = read_board(str(board), before.shape)[0]
    tiles = swap_tiles(tiles, *swap) if swap else tiles
    return _change(before._replace(goal=tiles) if field == "goal" else before._replace(start=tiles))


def shuffle(address: Address, seed: int, distance: str = "") -> Edit:
    before, random = _current(address), Random(seed)
    start, goal, shape = before
    if distance.strip():
        moves = whole_number("distance", distance.strip(), 0, MAX_DISTANCE)
        dealt = [*islice(boards_at(goal, shape, moves, random), 2)]
    else:
        dealt = [random_board(goal, shape, random) for _ in range(20)]
    fresh = next((board for board in dealt if board not in (start, goal)), dealt[0])
    return _change(before._replace(start=fresh))


def resize(address: Address, seed: int, size: str) -> Edit:
    """A puzzle of another size, near enough to its goal for any method."""
    shape = read_size(size)
    goal = blank_last(shape)
    start = next(boards_at(goal, shape, min(shape.cells, _FIRST_DISTANCE), Random(seed)))
    return _change(Puzzle(start, goal, shape))


def set_method(address: Address, place: int, change: dict[str, str] | None) -> Edit:
    """Changes the method at a place in the race, adds one after the last, or with None removes."""
    methods = split_methods(address.get("methods") or usual_methods(_current(address).shape))
    before = parts_of(methods[place]) if place < len(methods) else {}
    methods[place : place + 1] = [] if change is None else [spell_method(before | change)]
    return Edit({"methods": ",".join(methods)}, [])


def _current(address: Address) -> Puzzle:
    """The puzzle in the address, or as much of it as can be read."""
    for readable in (address, {"board": address.get("board", "")}):
        try:
            return puzzle_at(readable)
        except InputError:
            continue
    goal = blank_last(THREE_BY_THREE)
    return Puzzle(goal, goal, THREE_BY_THREE)


def _change(after: Puzzle) -> Edit:
    start, goal, shape = after
    change = {
        "board": spell_compactly(start, shape),
        "goal": None if goal == blank_last(shape) else spell_compactly(goal, shape),
        "size": None,
    }
    return Edit(change, [])
