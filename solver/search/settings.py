"""How a search is to be run. docs/definitions.md says what each choice means."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any

from solver.heuristics import HEURISTICS, OWN, Heuristic, estimate_for
from solver.heuristics.estimate import Estimate
from solver.messages import InputError, quoted, say
from solver.puzzle.board import Puzzle
from solver.puzzle.moves import LETTERS

CHOICES: dict[str, tuple[str, ...]] = {
    "heuristic": tuple(HEURISTICS),
    "ties": ("low-h", "oldest", "newest"),
    "goal-test": ("expand", "generate"),
    "repeats": ("reopen", "closed", "ancestors"),
    "visited": ("dict", "cantor"),
}
RANGES = {"depth-limit": (0, 10**6), "max-nodes": (1, 10**12)}
MAX_WEIGHT = 1000


@dataclass(frozen=True)
class Settings:
    algorithm: str = "astar"
    heuristic: str = "manhattan"
    weight: float = 1
    order: str = LETTERS
    ties: str = "low-h"
    goal_test: str = "expand"
    repeats: str = "reopen"
    depth_limit: int | None = None
    visited: str = "dict"
    max_nodes: int | None = None
    own: Heuristic | None = None
    """The user's own heuristic, where `heuristic` names that."""
    is_usual: bool = False
    """Whether no method was named, and a shortest path by any means will do."""

    @property
    def heuristic_row(self) -> Heuristic:
        return self.own or HEURISTICS[self.heuristic]

    def estimate(self, puzzle: Puzzle) -> Estimate:
        _, goal, shape = puzzle
        return (
            self.own.prepare(goal, shape) if self.own else estimate_for(self.heuristic, goal, shape)
        )

    def stated(self, options: Iterable[str]) -> dict[str, object]:
        """The algorithm, and those of the options that have an effect."""
        values = {name: self.option(name) for name in ("algorithm", *options)}
        return {k: v for k, v in values.items() if v is not None and (k, v) != ("weight", 1)}

    def option(self, name: str) -> object:
        return getattr(self, name.replace("-", "_"))


OPTIONS = tuple(field.name.replace("_", "-") for field in fields(Settings)[1:-2])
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
    # Under a depth limit, a board first met too deep must be allowed to come up again.
    if "depth_limit" in values and values.setdefault("repeats", "ancestors") != "ancestors":
        raise InputError(say("setting.limit-implies"), "repeats")
    return Settings(algorithm, **values)


def read_heuristic(name: object) -> str:
    return one_of("heuristic", str(name).strip().lower(), CHOICES["heuristic"])


def one_of(name: str, text: str, choices: tuple[str, ...]) -> str:
    if text not in choices:
        raise InputError(
            say("setting.choice", name=name, text=quoted(text), choices=[*choices]), name
        )
    return text


def whole_number(name: str, text: str, least: int, most: int) -> int:
    digits = text.replace(",", "").replace("_", "").replace(" ", "")
    if not (digits.isdecimal() and len(digits) < 200 and least <= int(digits) <= most):
        message = say("setting.whole", name=name, text=quoted(text), least=least, most=most)
        raise InputError(message, name)
    return int(digits)


def _read_option(name: str, text: str) -> object:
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
    order = "".join(text.replace(",", " ").split())
    if sorted(order) != sorted(LETTERS):
        raise InputError(say("setting.order", text=quoted(text)), "order")
    return order
