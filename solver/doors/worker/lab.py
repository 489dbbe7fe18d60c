"""The page's checks of heuristics. The user's code never runs here: only its values arrive."""

from array import array
from collections.abc import Sequence

from solver.doors.worker.address import Address, puzzle_at, puzzle_from
from solver.heuristics import estimate_for
from solver.messages.work import Work
from solver.puzzle.space import Space, space_of
from solver.search.settings import read_heuristic
from solver.teaching.audit import RIVALS, Verdict, audit, built_in_values, dominance, plot


def all_boards(address: Address) -> "array[int]":
    return array("B", b"".join(_space_at(address).boards))


def check(
    address: Address, name: str, values: Sequence[float] | None = None
) -> Work[dict[str, object]]:
    space = _space_at(address)
    h = yield from _given_or_built_in(values, name, space)
    return {"audit": audit(h, space), "plot": plot(h, space), "shape": space.shape}


def rank_among_built_ins(
    address: Address, name: str, values: Sequence[float] | None = None
) -> Work[dict[str, Verdict]]:
    space = _space_at(address)
    h = yield from _given_or_built_in(values, name, space)
    return (yield from dominance(h, space))


def prepare(address: Address) -> Work[None]:
    """Does ahead, while the user types, all of a check that does not depend on their code."""
    space = _space_at(address)
    _ = space.neighbours
    for name in RIVALS:
        yield from built_in_values(name, space)


def breakdown(address: Address, name: str, board: list[int]) -> dict[str, object]:
    _, goal, shape = puzzle_from(address, board)
    estimate = estimate_for(read_heuristic(name), goal, shape)
    parts = estimate.parts(bytes(board))
    return {
        "board": board,
        "shape": shape,
        "goal": goal,
        "h": estimate(bytes(board)),
        "parts": parts,
    }


def _space_at(address: Address) -> Space:
    _, goal, shape = puzzle_at(address)
    return space_of(goal, shape)


def _given_or_built_in(
    values: Sequence[float] | None, name: str, space: Space
) -> Work[Sequence[float]]:
    return values or (yield from built_in_values(read_heuristic(name), space))
