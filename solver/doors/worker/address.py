"""The page's address, read as a puzzle and settings. It uses the names of the flags."""

from collections.abc import Mapping

from solver.messages import InputError
from solver.puzzle.board import Puzzle
from solver.puzzle.reading import read_puzzle
from solver.search import ALGORITHMS
from solver.search.settings import Settings, one_of, read_settings

Address = Mapping[str, str]


def puzzle_at(address: Address) -> Puzzle:
    try:
        return read_puzzle(address.get("board", ""), address.get("goal"), address.get("size"))
    except InputError as error:
        raise InputError(error.message, error.setting or "board") from None


def settings_at(address: Address) -> Settings:
    """Options that do not apply stay in the address, unread, until the algorithm changes back."""
    name = address.get("algorithm", Settings.algorithm).lower()
    options = ALGORITHMS[one_of("algorithm", name, tuple(ALGORITHMS))].options
    return read_settings(name, {key: address[key] for key in options if address.get(key)})
