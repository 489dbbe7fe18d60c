"""The page's checks of heuristics. The user's code never runs here: only its values arrive."""

from array import array
from collections.abc import Generator, Sequence

from solver.doors.worker.address import Address, puzzle_at, puzzle_from
from solver.heuristics import HEURISTICS, estimate_for
from solver.messages import Message
from solver.puzzle.space import space_of
from solver.search.settings import one_of
from solver.teaching.audit import audit, built_in_values, plot


def all_boards(address: Address) -> "array[int]":
    _, goal, shape = puzzle_at(address)
    return array("B", b"".join(space_of(goal, shape).boards))


def check(
    address: Address, name: str, values: Sequence[float] | None = None
) -> Generator[Message, object, dict[str, object]]:
    _, goal, shape = puzzle_at(address)
    space = space_of(goal, shape)
    if values is None:
        values = yield from built_in_values(one_of("heuristic", name, tuple(HEURISTICS)), space)
    report = yield from audit(values, space)
    return {"audit": report, "plot": plot(values, space), "shape": shape}


def breakdown(address: Address, name: str, board: list[int]) -> dict[str, object]:
    _, goal, shape = puzzle_from(address, board)
    estimate = estimate_for(one_of("heuristic", name, tuple(HEURISTICS)), goal, shape)
    parts = estimate.parts(bytes(board))
    return {
        "board": board,
        "shape": shape,
        "goal": goal,
        "h": estimate(bytes(board)),
        "parts": parts,
    }
