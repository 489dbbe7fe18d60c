"""The puzzle in an address, and playing it by hand."""

from typing import NamedTuple

from solver.address import Address, puzzle_at
from solver.comparing.methods import usual_methods
from solver.heuristics import HEURISTICS, OWN
from solver.judging.answers import shortest_search
from solver.messages import Message, say
from solver.messages.work import Work
from solver.puzzle.board import BLANK, Board, Shape, spell
from solver.puzzle.distances import can_be_listed
from solver.puzzle.moves import successors
from solver.puzzle.parity import is_solvable
from solver.replay.unsolvable import best_swap, reachable_goal, why_unsolvable
from solver.search.choosing import usual_method
from solver.search.settings import STORED_NODE_LIMIT
from solver.worker.comparisons import Method, methods
from solver.worker.wire import puzzle_from


class Unsolvable(NamedTuple):
    why: Message
    swap: tuple[int, int]
    goal: str | None


class Described(NamedTuple):
    start: Board
    goal: Board
    shape: Shape
    text: dict[str, str]
    usual: dict[str, str]
    """The method for this size, where the address names none."""
    methods: list[Method]
    """The race for this size, where the address names none."""
    heuristics: list[str]
    unsolvable: Unsolvable | None


class Slide(NamedTuple):
    letter: str
    board: Board
    solved: bool


class Advice(NamedTuple):
    hint: Message
    left: int | None = None
    tile: int | None = None


def describe(address: Address) -> Described:
    puzzle = start, goal, shape = puzzle_at(address)
    offered = [name for name, row in HEURISTICS.items() if row.suits(shape)]
    return Described(
        *puzzle,
        text={"board": spell(start, shape), "goal": spell(goal, shape)},
        usual=usual_method(shape),
        methods=methods(usual_methods(shape)),
        heuristics=offered + [OWN] * can_be_listed(shape),
        unsolvable=None
        if is_solvable(puzzle)
        else Unsolvable(why_unsolvable(puzzle), best_swap(puzzle), reachable_goal(puzzle)),
    )


def slide(address: Address, board: list[int], tile: int) -> Slide | None:
    """The move that slides a tile into the blank, or None if the tile is not next to it."""
    start, goal, shape = puzzle_from(address, board)
    for letter, after in successors(start, shape).items():
        if after.index(tile) != board.index(tile):
            return Slide(letter, after, after == goal)
    return None


def advice(address: Address, board: list[int]) -> Work[Advice]:
    """How far a board played by hand is from the goal, and the tile to slide next."""
    puzzle = puzzle_from(address, board)
    if not is_solvable(puzzle):
        return Advice(say("hand.unsolvable"))
    path = (yield from shortest_search(puzzle, STORED_NODE_LIMIT)).solution
    if not path:
        return Advice(say("hand.too-far")) if path is None else Advice(say("hand.at-goal"), 0)
    tile = board[successors(puzzle.start, puzzle.shape)[path[0]].index(BLANK)]
    return Advice(say("hand.advice", tile=tile, count=len(path)), len(path), tile)
