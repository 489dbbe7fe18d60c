"""The page's address, read as a puzzle and settings. It uses the names of the flags."""

from collections.abc import Mapping

from solver.messages import InputError
from solver.puzzle.board import Puzzle
from solver.puzzle.reading import read_puzzle
from solver.search import ALGORITHMS
from solver.search.choosing import read_algorithm
from solver.search.settings import Settings, read_settings

Address = Mapping[str, str]

MOOT_WITH = {"repeats": "depth-limit"}
"""Options that another one decides, once it is set."""


def puzzle_at(address: Address) -> Puzzle:
    try:
        return read_puzzle(address.get("board", ""), address.get("goal"), address.get("size"))
    except InputError as error:
        raise InputError(error.message, error.setting or "board") from None


def settings_at(address: Address) -> Settings:
    """Options that do not apply stay in the address, unread, until the algorithm changes back."""
    algorithm = read_algorithm(address.get("algorithm") or Settings.algorithm)
    options = {key: address[key] for key in ALGORITHMS[algorithm].options if address.get(key)}
    moot = {name for name, other in MOOT_WITH.items() if other in options}
    return read_settings(algorithm, {key: options[key] for key in options if key not in moot})
