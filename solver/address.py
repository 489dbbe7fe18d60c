"""An address, as a link or a lesson has it, read as a puzzle and settings."""

from collections.abc import Mapping
from dataclasses import replace

from solver.heuristics import OWN, Heuristic
from solver.messages import InputError, say
from solver.puzzle.board import Puzzle, Shape, spell_compactly
from solver.puzzle.reading import read_puzzle
from solver.search.algorithms import ALGORITHMS, stated
from solver.search.choosing import choose_settings, read_algorithm, usual_method
from solver.search.settings import Settings

Address = Mapping[str, str]
"""It uses the names of the command line's flags."""


def puzzle_at(address: Address) -> Puzzle:
    try:
        return read_puzzle(address.get("board", ""), address.get("goal"), address.get("size"))
    except InputError as error:
        raise InputError(error.message, error.setting or "board") from None


def settings_at(address: Address, shape: Shape, own: Heuristic | None = None) -> Settings:
    """Options that do not apply stay in the address, unread, until the algorithm changes back."""
    named = address.get("algorithm") or None
    algorithm = read_algorithm(named or usual_method(shape)["algorithm"])
    options: dict[str, object] = {
        key: address[key] for key in ALGORITHMS[algorithm].options if address.get(key)
    }
    if named is None and algorithm == "idastar":
        options.pop("weight", None)  # it would choose A*, where the page shows IDA*
    if str(options.get("heuristic")).lower() == OWN:
        if own is None:
            raise InputError(say("own.missing"), "code")
        options["heuristic"] = own
    return for_a_phone(choose_settings(shape, named, options), shape)


def for_a_phone(settings: Settings, shape: Shape) -> Settings:
    """A node costs the page about 300 bytes, and 5 more for each cell. This keeps to 400 MB."""
    return replace(settings, room=min(1_000_000, round(25_000_000 // shape.cells, -4)))


def as_address(settings: Settings) -> dict[str, str]:
    return {name: str(value).removesuffix(".0") for name, value in stated(settings).items()}


def puzzle_address(puzzle: Puzzle) -> dict[str, str]:
    start, goal, shape = puzzle
    return {"board": spell_compactly(start, shape), "goal": spell_compactly(goal, shape)}
