"""The page's ways to set a board. Each answers with the change to make to the address."""

from itertools import islice
from random import Random

from solver.doors.worker.address import Address, puzzle_at, puzzle_from
from solver.messages import InputError
from solver.puzzle.board import (
    THREE_BY_THREE,
    Puzzle,
    blank_last,
    spell,
    spell_compactly,
    swap_tiles,
)
from solver.puzzle.moves import successors
from solver.puzzle.reading import puzzles_from, read_board, read_goal, read_size
from solver.puzzle.reading.grid import TooFewCellsError
from solver.puzzle.reading.roles import Reader, TwoBoardsError
from solver.search.settings import whole_number
from solver.teaching.dealing import MAX_DISTANCE, deal, deal_at

_MOST_BOARDS_LISTED = 500
_FIRST_DISTANCE = 10


def read(
    address: Address, field: str, text: str, is_unfinished: bool = False, pairs: bool | None = None
) -> dict[str, object] | None:
    """Typed text as the start or the goal. None if more of it may well be on its way."""
    before = _current(address)
    try:
        if field == "goal":
            return _change(before._replace(goal=read_goal(text, before.shape)))
        puzzles = _puzzles_in(Reader(text, None, before.shape, pairs=pairs), before)
    except TwoBoardsError:
        return {"isTwoBoards": True}
    except InputError as error:
        if is_unfinished and isinstance(error.__context__ or error, TooFewCellsError):
            return None
        raise
    if is_unfinished and puzzles[0].shape != before.shape:
        return None  # `1 2 3 4` is a 2x2, but not yet the user's
    has_own_goals = len({each.goal for each in puzzles}) > len({each.shape for each in puzzles})
    return _change(puzzles[0]) | {"boards": [_as_text(each, has_own_goals) for each in puzzles]}


def _puzzles_in(reader: Reader, before: Puzzle) -> list[Puzzle]:
    """A start with no goal of its own keeps the page's, or gets the usual one for another shape."""
    found = puzzles_from(reader, lambda s: before.goal if s == before.shape else blank_last(s))
    return [Puzzle(*parts) for parts in islice(found, _MOST_BOARDS_LISTED)]


def _as_text(puzzle: Puzzle, with_goal: bool) -> str:
    start, goal, shape = puzzle
    return spell(start, shape) + f"\ngoal: {spell(goal, shape)}" * with_goal


def set_board(address: Address, field: str, board: list[int], swap: list[int]) -> dict[str, object]:
    before = _current(address)
    tiles = read_board(str(board), before.shape)[0]
    tiles = swap_tiles(tiles, *swap) if swap else tiles
    return _change(before._replace(goal=tiles) if field == "goal" else before._replace(start=tiles))


def shuffle(address: Address, distance: str = "") -> dict[str, object]:
    before, random = _current(address), Random()
    start, goal, shape = before
    if distance.strip():
        moves = whole_number("distance", distance.strip(), 0, MAX_DISTANCE)
        dealt = [*islice(deal_at(goal, shape, moves, random), 2)]
    else:
        dealt = [deal(goal, shape, random) for _ in range(20)]
    fresh = next((board for board in dealt if board not in (start, goal)), dealt[0])
    return _change(before._replace(start=fresh))


def resize(address: Address, size: str) -> dict[str, object]:
    """A puzzle of another size, near enough to its goal for any method."""
    shape = read_size(size)
    goal = blank_last(shape)
    start = next(deal_at(goal, shape, min(shape.cells, _FIRST_DISTANCE), Random()))
    return _change(Puzzle(start, goal, shape))


def slide(address: Address, board: list[int], tile: int) -> dict[str, object] | None:
    """The move that slides a tile into the blank, or None if the tile is not next to it."""
    start, goal, shape = puzzle_from(address, board)
    for letter, after in successors(start, shape).items():
        if after.index(tile) != board.index(tile):
            return {"letter": letter, "board": after, "solved": after == goal}
    return None


def _current(address: Address) -> Puzzle:
    """The puzzle in the address, or as much of it as can be read."""
    for readable in (address, {"board": address.get("board", "")}):
        try:
            return puzzle_at(readable)
        except InputError:
            continue
    goal = blank_last(THREE_BY_THREE)
    return Puzzle(goal, goal, THREE_BY_THREE)


def _change(after: Puzzle) -> dict[str, object]:
    start, goal, shape = after
    change = {
        "board": spell_compactly(start, shape),
        "goal": None if goal == blank_last(shape) else spell_compactly(goal, shape),
        "size": None,
    }
    return {"change": change}
