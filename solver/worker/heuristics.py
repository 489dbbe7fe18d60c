"""The page's checks of heuristics. The user's code never runs here: only its values arrive."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.address import Address, puzzle_at
from solver.heuristics import audit, estimate_for
from solver.heuristics.estimate import Part
from solver.messages.work import Work
from solver.puzzle.board import Board, Shape
from solver.puzzle.space import Space, space_of
from solver.search.settings import CHOICES, one_of, read_heuristic
from solver.worker.wire import Bytes, OwnValues, as_bytes, puzzle_from


class Check(NamedTuple):
    audit: audit.Audit
    plot: audit.Plot
    shape: Shape


class Breakdown(NamedTuple):
    board: Board
    goal: Board
    shape: Shape
    h: float
    parts: list[Part]


def all_boards(address: Address) -> Bytes:
    return as_bytes(b"".join(_space_at(address).boards))


def check(address: Address, name: str, values: OwnValues | None = None) -> Work[Check]:
    space = _space_at(address)
    h = yield from _given_or_built_in(values, name, space)
    return Check(audit.audit(h, space), audit.plot(h, space), space.shape)


def dominance(
    address: Address, name: str, values: OwnValues | None = None
) -> Work[dict[str, audit.Verdict]]:
    space = _space_at(address)
    h = yield from _given_or_built_in(values, name, space)
    return (yield from audit.dominance(h, space))


def prepare(address: Address) -> Work[None]:
    """Does ahead, while the user types, all of a check that does not depend on their code."""
    space = _space_at(address)
    _ = space.neighbours
    for name in audit.RIVALS:
        yield from audit.built_in_values(name, space)


def breakdown(address: Address, name: str, board: list[int], cost: str = "unit") -> Breakdown:
    tiles, goal, shape = puzzle_from(address, board)
    estimate = estimate_for(
        read_heuristic(name), goal, shape, one_of("cost", cost, CHOICES["cost"])
    )
    return Breakdown(tiles, goal, shape, estimate(tiles), estimate.parts(tiles))


def _space_at(address: Address) -> Space:
    _, goal, shape = puzzle_at(address)
    return space_of(goal, shape)


def _given_or_built_in(values: OwnValues | None, name: str, space: Space) -> Work[Sequence[float]]:
    return values or (yield from audit.built_in_values(read_heuristic(name), space))
