"""The page's ways to set a board. Each answers with the change to make to the address."""

from itertools import islice
from random import Random

from solver.doors.worker.address import Address, puzzle_at, puzzle_from
from solver.messages import InputError
from solver.puzzle.board import (
    NAMED_GOALS,
    THREE_BY_THREE,
    Board,
    Puzzle,
    Shape,
    blank_last,
    spell,
    spell_compactly,
    swap_tiles,
)
from solver.puzzle.grid import TooFewCellsError
from solver.puzzle.grouping import Reader
from solver.puzzle.moves import successors
from solver.puzzle.reading import read_board, read_goal, read_size, read_starts
from solver.search.settings import whole_number
from solver.teaching.dealing import MAX_DISTANCE, deal, deal_at

_MOST_BOARDS_LISTED = 500
_FIRST_DISTANCE = 10


def read(
    address: Address, field: str, text: str, is_unfinished: bool = False
) -> dict[str, object] | None:
    """Typed text as the start or the goal. None if more of it may well be on its way."""
    before = _current(address)
    try:
        after, listed = _read(before, field, text)
    except TooFewCellsError:
        if is_unfinished:
            return None
        raise
    if is_unfinished and after.shape != before.shape:
        return None  # `1 2 3 4` is a 2x2, but not yet the user's
    return _change(after) | {"boards": listed}


def _read(before: Puzzle, field: str, text: str) -> tuple[Puzzle, list[str]]:
    """The puzzle, and each start in the text. A start of another shape gets the usual goal."""
    if field == "goal" and (not text.strip() or text.strip().lower() in NAMED_GOALS):
        return before._replace(goal=read_goal(text, before.shape)), []
    if field == "goal":
        return before._replace(goal=read_board(text, before.shape)[0]), []
    reader = Reader(text, None, before.shape, prompt=False)
    starts = [*islice(read_starts(reader), _MOST_BOARDS_LISTED)]
    start, labelled, shape = starts[0]
    goal = labelled or (before.goal if shape == before.shape else blank_last(shape))
    return Puzzle(start, goal, shape), [_as_text(*each) for each in starts]


def _as_text(start: Board, goal: Board | None, shape: Shape) -> str:
    return spell(start, shape) + (f"\ngoal: {spell(goal, shape)}" if goal else "")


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
