"""The page's address, read as a puzzle and settings. It uses the names of the flags."""

from collections.abc import Mapping, Sequence
from functools import partial

from solver.heuristics import OWN, Heuristic
from solver.heuristics.own import TableEstimate
from solver.messages import InputError, say
from solver.puzzle.board import Puzzle, Shape
from solver.puzzle.reading import read_board, read_puzzle
from solver.search import ALGORITHMS
from solver.search.choosing import choose_settings, read_algorithm, usual_method
from solver.search.settings import Settings

Address = Mapping[str, str]

MOOT_WITH = {"repeats": "depth-limit"}
"""Options that another one decides, once it is set."""


def puzzle_at(address: Address) -> Puzzle:
    try:
        return read_puzzle(address.get("board", ""), address.get("goal"), address.get("size"))
    except InputError as error:
        raise InputError(error.message, error.setting or "board") from None


def puzzle_from(address: Address, board: list[int]) -> Puzzle:
    """The address's puzzle, begun from a board on the screen, which may be an older puzzle's."""
    _, goal, shape = puzzle_at(address)
    return Puzzle(read_board(str(board), shape)[0], goal, shape)


def settings_at(address: Address, shape: Shape, values: Sequence[float] | None) -> Settings:
    """Options that do not apply stay in the address, unread, until the algorithm changes back."""
    algorithm = read_algorithm(address.get("algorithm") or usual_method(shape)["algorithm"])
    options: dict[str, object] = {
        key: address[key] for key in ALGORITHMS[algorithm].options if address.get(key)
    }
    if "heuristic" in options:
        options["heuristic"] = own_heuristic(address["heuristic"], values) or options["heuristic"]
    moot = {name for name, other in MOOT_WITH.items() if other in options}
    return choose_settings(
        shape,
        algorithm if address.get("algorithm") else None,
        {key: options[key] for key in options if key not in moot},
    )


def own_heuristic(name: str, values: Sequence[float] | None) -> Heuristic | None:
    """The user's own heuristic, from its `values`, if that is what the name asks for."""
    if name.lower() != OWN:
        return None
    if values is None:
        raise InputError(say("own.missing"), "code")
    return Heuristic(partial(TableEstimate, values), admissible=False)
