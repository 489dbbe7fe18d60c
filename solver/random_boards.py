"""Random boards."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random

from solver.heuristics import estimate_for
from solver.messages import InputError, say
from solver.puzzle.board import Board, Puzzle, Shape, swap_tiles
from solver.puzzle.distances import can_be_listed, layers
from solver.puzzle.moves import successors
from solver.puzzle.parity import is_solvable

MAX_DISTANCE = 1000
MAX_SEED = 10**15
_WALK_STEPS = 20_000
_FIRST_WALKS = 4


def random_board(goal: Board, shape: Shape, random: Random, *, solvable: bool = True) -> Board:
    """Any board that can reach the goal (or, if asked, any that cannot), each equally likely."""
    board = bytes(random.sample(goal, len(goal)))
    is_as_asked = is_solvable(Puzzle(board, goal, shape)) == solvable
    return board if is_as_asked else swap_tiles(board, 1, 2)


def boards_at(goal: Board, shape: Shape, distance: int, random: Random) -> Iterator[Board]:
    """An endless run of boards whose shortest path has exactly `distance` moves."""
    if not can_be_listed(shape):
        walks = (_walk_away(goal, shape, distance, random) for _ in count())
        if not (first := next(filter(None, islice(walks, _FIRST_WALKS)), None)):
            raise InputError(
                say("deal.out-of-reach", distance=distance, size=str(shape)), "distance"
            )
        yield first
        yield from filter(None, walks)  # one walk got that far, so others will
    *nearer, layer = islice(layers(goal, shape), distance + 1)
    if len(nearer) < distance:
        raise InputError(say("deal.too-far", farthest=len(nearer)), "distance")
    layer.sort()
    while True:  # no board comes twice until all have come once
        random.shuffle(layer)
        yield from layer


def _walk_away(goal: Board, shape: Shape, distance: int, random: Random) -> Board | None:
    """Walks from the goal by moves that raise Manhattan, so that no way back can be shorter."""
    manhattan = estimate_for("manhattan", goal, shape)
    stack, seen = [(goal, 0)], {goal}
    for _ in range(_WALK_STEPS):
        board, steps = stack.pop()
        if steps == distance:
            return board
        onward = [*successors(board, shape).values()]
        random.shuffle(onward)
        stack += [(b, steps + 1) for b in onward if b not in seen and manhattan(b) > steps]
        seen.update(onward)
        if not stack:
            break
    return None
