"""How a search is to be run. docs/definitions.md says what each choice means."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any

from solver.heuristics import HEURISTICS, OWN, Heuristic, estimate_for
from solver.heuristics.estimate import Estimate
from solver.messages import InputError, Message, label, quoted, say
from solver.puzzle.board import Puzzle
from solver.puzzle.moves import BOARD_ORDERS, LETTERS, MOVE_COSTS

CHOICES: dict[str, tuple[str, ...]] = {
    "heuristic": tuple(HEURISTICS),
    "ties": ("low-h", "low-g", "oldest", "newest", "board"),
    "goal-test": ("expand", "generate"),
    "repeats": ("reopen", "closed", "first", "copies", "on-take", "ancestors", "parent", "none"),
    "cost": tuple(MOVE_COSTS),
    "visited": ("dict", "cantor"),
}
RANGES = {"depth-limit": (0, 10**6), "width": (1, 10**6), "max-nodes": (1, 10**12)}
OTHER_NAMES = {"hamming": "misplaced"}
WAYS = {
    "up": "u",
    "down": "d",
    "left": "l",
    "right": "r",
    "上": "u",
    "下": "d",
    "左": "l",
    "右": "r",
}
MAX_WEIGHT = 1000
STORED_NODE_LIMIT = 2_000_000


@dataclass(frozen=True)
class Settings:
    algorithm: str = "astar"
    heuristic: str | None = None
    """None for a search that uses none."""
    weight: float = 1
    order: str = LETTERS
    ties: str = "low-h"
    goal_test: str = "expand"
    repeats: str = "reopen"
    depth_limit: int | None = None
    width: int = 3
    cost: str = "unit"
    visited: str = "dict"
    max_nodes: int | None = None
    room: int = STORED_NODE_LIMIT
    """Where `max_nodes` is not given, the limit for a search that stores its nodes."""
    own: Heuristic | None = None
    """The user's own heuristic, where `heuristic` names that."""
    is_usual: bool = False
    """Whether no method was named, and a shortest path by any means will do."""

    @property
    def heuristic_row(self) -> Heuristic | None:
        return self.own or HEURISTICS.get(self.heuristic or "")

    @property
    def variant(self) -> str:
        """The name under which the catalogue has this search's own sentences."""
        return self.algorithm if self.weight == 1 else f"{self.algorithm}.weighted"

    def estimate(self, puzzle: Puzzle) -> Estimate:
        _, goal, shape = puzzle
        if self.own:
            return self.own.prepare(goal, shape).for_cost(self.cost)
        return estimate_for(self.heuristic, goal, shape, self.cost)

    def option(self, name: str) -> Any:
        return getattr(self, name.replace("-", "_"))


OPTIONS = tuple(field.name.replace("_", "-") for field in fields(Settings)[1:-3])
"""The settings beside the algorithm, under the names that flags and addresses use."""


def read_settings(algorithm: str, options: Mapping[str, object]) -> Settings:
    """Settings from options as flags, addresses or Python give them: text or numbers."""
    values: dict[str, Any] = {
        name.replace("-", "_"): _read_option(name, str(value).strip().lower())
        for name, value in options.items()
        if not isinstance(value, Heuristic)
    }
    if isinstance(own := options.get("heuristic"), Heuristic):
        values |= {"heuristic": OWN, "own": own}
    if "depth_limit" in values:  # a board first met too deep should be allowed to come up again
        values.setdefault("repeats", "ancestors")
    return Settings(algorithm, **values)


def order_in_words(order: str) -> Message | str:
    return say(f"order.{order}") if order in BOARD_ORDERS else order


def read_heuristic(name: object) -> str:
    text = str(name).strip().lower()
    return one_of("heuristic", OTHER_NAMES.get(text, text), CHOICES["heuristic"])


def one_of(name: str, text: str, choices: tuple[str, ...]) -> str:
    if text not in choices:
        raise InputError(
            say("setting.choice", name=label(name), text=quoted(text), choices=[*choices]), name
        )
    return text


def whole_number(name: str, text: str, least: int, most: int) -> int:
    digits = text.replace(",", "").replace("_", "").replace(" ", "")
    if not (digits.isdecimal() and len(digits) < 200 and least <= int(digits) <= most):
        message = say("setting.whole", name=label(name), text=quoted(text), least=least, most=most)
        raise InputError(message, name)
    return int(digits)


def _read_option(name: str, text: str) -> object:
    if name == "heuristic":
        return read_heuristic(text)
    if name in CHOICES:
        return one_of(name, text, CHOICES[name])
    if name == "order":
        return _read_order(text)
    if name == "weight":
        return _read_weight(text)
    return whole_number(name, text, *RANGES[name])


def _read_weight(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= MAX_WEIGHT:
            return float(text)
    raise InputError(say("setting.weight", text=quoted(text), most=MAX_WEIGHT), "weight")


def _read_order(text: str) -> str:
    order = re.sub(r"[\s,;，、>]", "", re.sub("|".join(WAYS), lambda way: WAYS[way[0]], text))
    if order not in BOARD_ORDERS and sorted(order) != sorted(LETTERS):
        raise InputError(say("setting.order", text=quoted(text)), "order")
    return order
