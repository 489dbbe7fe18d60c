"""A board as a text mentions it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from solver.puzzle.board import Board
from solver.reviewing.written.reading.tokens import NUMBER, Role

_SLOTS = dict.fromkeys(("d", "level", "深度"), "depth")
_SLOTS |= dict.fromkeys(("w", "p", "heuristic", "启发", "启发值"), "h")
_NUMBER = re.compile(NUMBER)


class Value(NamedTuple):
    slot: str
    """`g`, `h`, `f` or `depth`; `first` or `second` in a sum; or else whatever marks the number."""
    number: float
    is_loose: bool = False
    """Whether it stands so far from the board that it may belong to something else."""


@dataclass(slots=True, eq=False)
class Mention:
    board: Board
    """Empty while it is only a name."""
    line: int
    role: Role | None = None
    group: int = 0
    """Mentions under one label have the same."""
    name: str = ""
    is_written_out: bool = True
    indent: int = 0
    lead: str = ""
    """The first word of its line."""
    opens_line: bool = False
    opens_step: bool = False
    is_cut_short: bool = False
    """Whether dots follow it, for more of the same."""
    values: tuple[Value, ...] = ()

    def add(self, values: list[Value]) -> None:
        """The first number in each slot is its own."""
        by_slot = {value.slot: value for value in reversed((*self.values, *values))}
        self.values = (*by_slot.values(),)[::-1]


def slot_called(word: str) -> str:
    return _SLOTS.get(word, word)


def values_in(slot: str, terms: str) -> list[Value]:
    """From `5`, `1 + 4` or `1 + 4 = 5`."""
    if terms.isdecimal():
        return [Value(slot, int(terms))]
    first, *_, last = [[*map(float, _NUMBER.findall(side))] for side in terms.split("=")] * 2
    is_plain = not {*terms} & {*"×*"}
    values = []
    if len(first) == 2 and is_plain and slot not in ("g", "h"):
        values += [Value("first", first[0]), Value("second", first[1])]
    if len(last) == 1 or (is_plain and not values):
        values.append(Value(slot, sum(last)))
    return values
